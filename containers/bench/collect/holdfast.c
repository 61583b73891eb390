#include "../bench.h"

#include <holdfast/object.h>

typedef struct node {
    hf_object object;
    struct node *left, *right;
    uint64_t number;
} node;

static const hf_field fields[] = {{offsetof(node, left), 0}, {offsetof(node, right), 0}};
static const hf_class node_class = {
    .name = "Node", .size = sizeof(node), .fields = fields, .num_fields = 2};
static hf_registry *registry;

static void start(void)
{
    registry = hf_registry_create(NULL, NULL);
    bench_require(registry);
}

static node *new_node(bool is_root)
{
    hf_object_spec spec = {.type = &node_class, .flags = is_root ? HF_MARK_AS_ROOT : 0};
    return (node *)hf_registry_new_object(registry, spec, NULL);
}

static void collect(void)
{
    bench_require(hf_registry_collect(registry, HF_PURGE_ALL));
}

static void stop(void)
{
    bench_require(hf_registry_destroy(registry));
}

#define CONTENDER "holdfast"
#include "workloads.h"
