/* A vector that tells its allocator the size of each block. */
#include "fault.h"

enum {
    READS_PAST_BLOCK,
    EMPTY_APPEND,
    REVERSE_OF_TWO,
    FAILED_GROWTH,
    SELF_APPEND,
    WRONG_SIZE,
    THOUSAND_ELEMENTS
};

typedef struct vector {
    hf_item *items;
    size_t num, max;
} vector;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(vector));
}

static size_t num(void *c)
{
    return ((vector *)c)->num;
}

static hf_item get(void *c, size_t index)
{
    return ((vector *)c)->items[index];
}

static bool set_max(vector *v, size_t max)
{
    size_t old_size = (HAS(WRONG_SIZE) ? v->num : v->max) * sizeof(hf_item);
    hf_item *items = hf_fuzz_reallocate(NULL, v->items, old_size, max * sizeof(hf_item), 8);
    if (!items)
        return false;
    v->items = items;
    v->max = max;
    return true;
}

static bool make_room(vector *v, size_t extra)
{
    if (v->num + extra <= v->max)
        return true;
    return set_max(v, v->num + (extra > v->num + 4 ? extra : v->num + 4));
}

static void shrink(void *c)
{
    vector *v = c;
    if (v->num > 0)
        set_max(v, v->num);
}

static bool add(void *c, hf_item item)
{
    vector *v = c;
    if (!make_room(v, 1) && !HAS(FAILED_GROWTH))
        return false;
    v->items[HAS(THOUSAND_ELEMENTS) ? v->num % 999 : v->num] = item;
    v->num++;
    return true;
}

static bool append(void *c, const hf_item *items, size_t count)
{
    vector *v = c;
    if (count == 0 && !HAS(EMPTY_APPEND))
        return true;
    if (!make_room(v, count))
        return false;
    memcpy(v->items + v->num, items, count * sizeof *items);
    v->num += count;
    return true;
}

static bool append_self(void *c)
{
    vector *v = c;
    const hf_item *source = v->items; /* NOLINT(clang-analyzer-deadcode.DeadStores) */
    if (!make_room(v, v->num))
        return false;
    if (!HAS(SELF_APPEND))
        source = v->items;
    for (size_t i = 0; i < v->num; i++)
        v->items[v->num + i] = hf_item_clone(source[i]);
    v->num *= 2;
    return true;
}

static void remove_at(void *c, size_t index)
{
    vector *v = c;
    hf_item_drop(v->items[index]);
    size_t after = v->num - index - (HAS(READS_PAST_BLOCK) ? 0 : 1);
    memmove(v->items + index, v->items + index + 1, after * sizeof(hf_item));
    v->num--;
}

static void reverse(void *c)
{
    vector *v = c;
    if (v->num < (HAS(REVERSE_OF_TWO) ? 3 : 2))
        return;
    for (size_t i = 0, j = v->num - 1; i < j; i++, j--) {
        hf_item item = v->items[i];
        v->items[i] = v->items[j];
        v->items[j] = item;
    }
}

static void destroy(void *c)
{
    vector *v = c;
    for (size_t i = 0; i < v->num; i++)
        hf_item_drop(v->items[i]);
    if (v->items)
        hf_fuzz_release(NULL, v->items, v->max * sizeof(hf_item), 8);
    hf_fuzz_free(v);
}

HF_FUZZ_SEQUENCE(vector) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .shrink = shrink,
    .get = get,
    .add = add,
    .remove_at = remove_at,
    .append = append,
    .append_self = append_self,
    .reverse = reverse,
    .owns_items = true,
    .survives_oom = true,
};
