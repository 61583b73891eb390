#include <holdfast/fuzz.h>

#define HF_NAME line
#define HF_T int32_t
#define HF_FIXED 16
#include <holdfast/array.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(line));
}

/* It holds ints, and so takes only the item's value. Once it is full it must return false. */
static bool add(void *c, hf_item item)
{
    return line_add(c, (int32_t)hf_item_value(item)) != HF_NONE;
}

/* A borrowed item stands for a value. A stack has `.pop` in place of this. */
static hf_item pop_front(void *c)
{
    int32_t first = *line_at(c, 0);
    line_remove_at(c, 0);
    return hf_item_borrowed((uint32_t)first);
}

HF_FUZZ_QUEUE(my_queue) = {
    /* Required. */
    .create = create,
    .destroy = hf_fuzz_free,
    .add = add,
    .pop_front = pop_front,
    /* Optional. */
    .max_num = 16,
    .when_full = HF_FUZZ_REFUSES,
    .stores_values = true,
};
