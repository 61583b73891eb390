#include <holdfast/fuzz.h>
#include <shop/stack.h>

#include <stdlib.h>

static void *create(void)
{
    return calloc(1, sizeof(stack));
}

static void destroy(void *s)
{
    stack_free(s);
    free(s);
}

static size_t num(void *s)
{
    return ((stack *)s)->count;
}

static hf_item get(void *s, size_t index)
{
    return ((stack *)s)->items[index];
}

static bool add(void *s, hf_item item)
{
    return stack_push(s, item);
}

static void remove_at(void *s, size_t index)
{
    stack_remove(s, index);
}

HF_FUZZ_SEQUENCE(stack) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .get = get,
    .add = add,
    .remove_at = remove_at,
};
