/* A singly linked queue that stores a copy of each item, and whose pop destroys it. */
#include "fault.h"

enum { ASSIGN_KEEPS_OLD, MOVED_FROM_TAIL, MERGES_WITH_ITSELF, POP_LEAKS_LAST };

typedef struct cell {
    struct cell *next;
    hf_item item;
} cell;

typedef struct chain {
    cell *first, *last;
    size_t num;
} chain;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(chain));
}

static size_t num(void *c)
{
    return ((chain *)c)->num;
}

static void link_cells(chain *to, chain cells)
{
    *(to->last ? &to->last->next : &to->first) = cells.first;
    to->last = cells.last;
    to->num += cells.num;
}

static bool add(void *c, hf_item item)
{
    cell *made = hf_fuzz_malloc(sizeof *made);
    *made = (cell){NULL, hf_item_clone(item)};
    link_cells(c, (chain){made, made, 1});
    return true;
}

static hf_item take_first(chain *list)
{
    cell *gone = list->first;
    hf_item item = gone->item;
    list->first = gone->next;
    list->last = --list->num > 0 ? list->last : NULL;
    hf_fuzz_free(gone);
    return item;
}

static hf_item pop_front(void *c)
{
    hf_item item = take_first(c);
    if (num(c) > 0 || !HAS(POP_LEAKS_LAST))
        hf_item_drop(item);
    return item;
}

static void clear(void *c)
{
    while (num(c) > 0)
        hf_item_drop(take_first(c));
}

static void destroy(void *c)
{
    clear(c);
    hf_fuzz_free(c);
}

static void iterate(void *c)
{
    for (const cell *each = ((chain *)c)->first; each; each = each->next)
        hf_fuzz_visit(each->item);
}

static bool assign(void *to, void *from)
{
    if (to == from)
        return true;
    if (!HAS(ASSIGN_KEEPS_OLD))
        clear(to);
    for (const cell *each = ((chain *)from)->first; each; each = each->next)
        add(to, each->item);
    return true;
}

static void move(void *to, void *from)
{
    chain *source = from;
    if (to == from)
        return;
    clear(to);
    *(chain *)to = *source;
    *source = (chain){.last = HAS(MOVED_FROM_TAIL) ? source->last : NULL};
}

static bool merge(void *to, void *from)
{
    if (num(from) == 0 || (to == from && !HAS(MERGES_WITH_ITSELF)))
        return true;
    link_cells(to, *(chain *)from);
    *(chain *)from = (chain){0};
    return true;
}

HF_FUZZ_QUEUE(chain) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .clear = clear,
    .iterate = iterate,
    .assign = assign,
    .move = move,
    .merge = merge,
    .add = add,
    .pop_front = pop_front,
    .copies_items = true,
    .pop_drops = true,
};
