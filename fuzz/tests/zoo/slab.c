/* A stack of large elements that need more alignment than malloc promises. */
#include "fault.h"

#include <stdalign.h>
#include <stdlib.h>

enum { PLAIN_MALLOC };

typedef struct element {
    alignas(32) hf_item item;
    struct element *below;
    char rest[240];
} element;

static void *create(void)
{
    return calloc(1, sizeof(element *));
}

static bool add(void *c, hf_item item)
{
    element *made =
        HAS(PLAIN_MALLOC) ? malloc(sizeof *made) : aligned_alloc(alignof(element), sizeof *made);
    if (!made)
        return false;
    made->item = item;
    made->below = *(element **)c;
    *(element **)c = made;
    return true;
}

static hf_item pop(void *c)
{
    element *top = *(element **)c;
    hf_item item = top->item;
    *(element **)c = top->below;
    free(top);
    return item;
}

static void destroy(void *c)
{
    while (*(element **)c)
        pop(c);
    free(c);
}

HF_FUZZ_QUEUE(slab) = {.create = create, .destroy = destroy, .add = add, .pop = pop};
