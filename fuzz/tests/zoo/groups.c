/* A multimap as a list of groups. It keeps each key once, and its values newest first. */
#include "fault.h"

enum { KEEPS_EMPTY_GROUP };

typedef struct node {
    struct node *next, *values;
    hf_item item;
} node;

typedef struct groups {
    node *first;
    size_t num;
} groups;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(groups));
}

static size_t num(void *c)
{
    return ((groups *)c)->num;
}

static node **link_to(node **link, hf_item item)
{
    while (*link && !hf_item_equal((*link)->item, item))
        link = &(*link)->next;
    return link;
}

static void push(node **link, hf_item item)
{
    node *made = hf_fuzz_malloc(sizeof *made);
    *made = (node){*link, NULL, item};
    *link = made;
}

static void unlink_node(node **link)
{
    node *gone = *link;
    *link = gone->next;
    hf_item_drop(gone->item);
    hf_fuzz_free(gone);
}

static size_t remove_group(groups *g, node **group)
{
    size_t count = 0;
    for (; (*group)->values; count++)
        unlink_node(&(*group)->values);
    unlink_node(group);
    g->num -= count;
    return count;
}

static void destroy(void *c)
{
    groups *g = c;
    while (g->first)
        remove_group(g, &g->first);
    hf_fuzz_free(g);
}

static bool add(void *c, hf_item key, hf_item value)
{
    groups *g = c;
    node **group = link_to(&g->first, key);
    if (*group)
        hf_item_drop(key);
    else
        push(group, key);
    push(&(*group)->values, value);
    g->num++;
    return true;
}

static void values(void *c, hf_item key)
{
    const node *group = *link_to(&((groups *)c)->first, key);
    for (const node *value = group ? group->values : NULL; value; value = value->next)
        hf_fuzz_visit(value->item);
}

static size_t remove_key(void *c, hf_item key)
{
    node **group = link_to(&((groups *)c)->first, key);
    return *group ? remove_group(c, group) : 0;
}

static bool remove_pair(void *c, hf_item key, hf_item value)
{
    groups *g = c;
    node **group = link_to(&g->first, key);
    node **link = *group ? link_to(&(*group)->values, value) : group;
    if (!*link)
        return false;
    unlink_node(link);
    g->num--;
    if (!(*group)->values && !HAS(KEEPS_EMPTY_GROUP))
        unlink_node(group);
    return true;
}

HF_FUZZ_MULTIMAP(groups) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .add = add,
    .values = values,
    .remove = remove_key,
    .remove_pair = remove_pair,
    .owns_items = true,
};
