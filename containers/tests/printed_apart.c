/* Declared instances, for test_gdb.py to print. It is built twice, once with IMPLEMENTS. */

typedef struct node node;

#define HF_NAME nodes
#define HF_T node
#define HF_DECLARE
#include <holdfast/array.h>

#define HF_NAME pool
#define HF_T node
#define HF_DECLARE
#include <holdfast/sparse_array.h>

#define HF_NAME sizes
#define HF_OWNED_STRING
#define HF_VALUE int
#define HF_DECLARE
#include <holdfast/map.h>

struct node {
    nodes kids;
};

#ifdef IMPLEMENTS
#define HF_NAME nodes
#define HF_T node
#define HF_IMPLEMENT
#include <holdfast/array.h>

#define HF_NAME pool
#define HF_T node
#define HF_IMPLEMENT
#include <holdfast/sparse_array.h>

#define HF_NAME sizes
#define HF_OWNED_STRING
#define HF_VALUE int
#define HF_IMPLEMENT
#include <holdfast/map.h>
#else
#include <stdlib.h>

node leaf, root;
pool slots;
sizes size_of;

int main(void)
{
    nodes_add(&root.kids, leaf);
    pool_add(&slots, leaf);
    sizes_add(&size_of, "one", 1);
    abort(); /* gdb stops here */
}
#endif
