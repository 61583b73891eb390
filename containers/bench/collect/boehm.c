#include "../bench.h"

#include <gc.h>

typedef struct node {
    struct node *left, *right;
    uint64_t number;
} node;

/* The nodes are listed only in memory that it does not scan until they are linked. */
static void start(void)
{
    GC_INIT();
    GC_disable();
}

/* It finds the root in static data. */
static node *new_node(bool is_root)
{
    (void)is_root;
    return GC_MALLOC(sizeof(node));
}

static void collect(void)
{
    if (GC_is_disabled())
        GC_enable();
    GC_gcollect();
}

static void stop(void)
{
    GC_gcollect();
}

#define CONTENDER "Boehm GC"
#include "workloads.h"
