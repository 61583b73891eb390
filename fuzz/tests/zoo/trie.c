/* A trie from bytes to pointers, which may be null. A node's children are a list. */
#include "fault.h"

#include <stdlib.h>

enum { PRUNES_NULL_VALUE, LENGTH_IN_A_BYTE, STOPS_AT_ZERO };

typedef struct node {
    struct node *child, *sibling;
    hf_item value;
    unsigned char byte;
    bool is_key;
} node;

static void *create(void)
{
    return calloc(1, sizeof(node));
}

static void destroy(void *c) // NOLINT(misc-no-recursion)
{
    for (node *n = c, *next; n; n = next) {
        next = n->sibling;
        destroy(n->child);
        free(n);
    }
}

static node **link_to(node *parent, unsigned char byte)
{
    node **link = &parent->child;
    while (*link && (*link)->byte != byte)
        link = &(*link)->sibling;
    return link;
}

static bool put(void *c, hf_item key, hf_item value)
{
    size_t size = 0;
    const unsigned char *bytes = hf_item_bytes(key, &size);
    node *n = c;
    for (size_t i = 0; i < (HAS(LENGTH_IN_A_BYTE) ? size % 256 : size); i++) {
        node **link = link_to(n, bytes[i]);
        n = *link = *link ? *link : create();
        n->byte = bytes[i];
    }
    n->value = value;
    n->is_key = true;
    return true;
}

static bool find(void *c, hf_item key, hf_item *value)
{
    size_t size = 0;
    const unsigned char *bytes = hf_item_bytes(key, &size);
    node *n = c;
    for (size_t i = 0; n && i < size && (bytes[i] != 0 || !HAS(STOPS_AT_ZERO)); i++)
        n = *link_to(n, bytes[i]);
    *value = n ? n->value : 0;
    return n && n->is_key;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool remove_under(node *n, const unsigned char *bytes, size_t size)
{
    if (size == 0) {
        bool was_key = n->is_key;
        *n = (node){n->child, n->sibling, .byte = n->byte};
        return was_key;
    }
    node **link = link_to(n, bytes[0]), *child = *link;
    if (!child || !remove_under(child, bytes + 1, size - 1))
        return false;
    if (!child->child && !(HAS(PRUNES_NULL_VALUE) ? child->value != 0 : child->is_key)) {
        *link = child->sibling;
        free(child);
    }
    return true;
}

static bool remove_key(void *c, hf_item key)
{
    size_t size = 0;
    const unsigned char *bytes = hf_item_bytes(key, &size);
    return remove_under(c, bytes, size);
}

HF_FUZZ_MAP(trie) = {
    .create = create,
    .destroy = destroy,
    .put = put,
    .find = find,
    .remove = remove_key,
    .holds_keys = HF_FUZZ_BY_VALUE,
    .takes_null = true,
};
