/* The conditions and arguments that operations share. */
#include "targets/array/fixture.h"

bool has_room(const void *state)
{
    const fixture *f = state;
    return num_of(f->a) < MOST_ELEMENTS;
}

bool has_elements(const void *state)
{
    const fixture *f = state;
    return num_of(f->a) > 0;
}

bool can_compare(const void *state)
{
    const fixture *f = state;
    return f->instance->compares;
}

bool can_copy(const void *state)
{
    const fixture *f = state;
    return f->instance->clones || !f->instance->owns;
}

bool can_zero(const void *state)
{
    const fixture *f = state;
    return f->instance->element->zero_is_valid;
}

static hf_fuzz_range up_to(int64_t high, int64_t mark)
{
    hf_fuzz_range range = hf_fuzz_between(0, high);
    range.mark = mark;
    return range;
}

/* `count`, or a little past the limit if that is lower. */
static int64_t near_limit(const fixture *f, int64_t count)
{
    return count - 2 > f->instance->rules.limit ? f->instance->rules.limit + 2 : count;
}

/* The highest `num` that one operation may ask for. */
static int64_t highest_total(const fixture *f)
{
    int64_t total = num_of(f->a) + MOST_AT_ONCE;
    return near_limit(f, total < MOST_ELEMENTS ? total : MOST_ELEMENTS);
}

/* Counts to put on top of `base` elements. The mark is the one that fills the block. */
static hf_fuzz_range counts_above(const fixture *f, int64_t base)
{
    return up_to(highest_total(f) - base, f->a->model.capacity.max - base);
}

static hf_fuzz_range or_refused(const fixture *f, hf_fuzz_range range)
{
    range.far_low = f->instance->refused_count;
    range.far_high = f->instance->highest_index;
    return range;
}

/* The mark is a value that the array holds. */
HF_FUZZ_ARGUMENT(a_value, "value")
{
    const fixture *f = state;
    int64_t num = num_of(f->a);
    return up_to(f->instance->element->highest_value,
                 num > 0 ? hf_item_value(item_of(f->a, num / 2)) : 0);
}

HF_FUZZ_ARGUMENT(an_index, "index")
{
    const fixture *f = state;
    return up_to(num_of(f->a) - 1, num_of(f->a) / 2);
}

/* An index, or the end. */
HF_FUZZ_ARGUMENT(a_gap, "index")
{
    const fixture *f = state;
    return up_to(num_of(f->a), num_of(f->a) / 2);
}

HF_FUZZ_ARGUMENT(a_source, "source")
{
    return hf_fuzz_between(0, 1);
}

HF_FUZZ_ARGUMENT(a_shrink, "shrink")
{
    return hf_fuzz_between(0, 1);
}

HF_FUZZ_ARGUMENT(a_count_to_add, "count")
{
    const fixture *f = state;
    return or_refused(f, counts_above(f, num_of(f->a)));
}

/* As many items must exist as are counted, so there are no huge counts. */
HF_FUZZ_ARGUMENT(a_count_of_items, "count")
{
    const fixture *f = state;
    return counts_above(f, num_of(f->a));
}

/* Follows an index. The mark leaves the most elements at which the block may shrink. */
HF_FUZZ_ARGUMENT(a_count_from_index, "count")
{
    const fixture *f = state;
    return up_to(num_of(f->a) - earlier[0], num_of(f->a) - (f->a->model.capacity.max - 1) / 4);
}

HF_FUZZ_ARGUMENT(a_total, "count")
{
    return or_refused(state, counts_above(state, 0));
}

HF_FUZZ_ARGUMENT(a_total_of_items, "count")
{
    return counts_above(state, 0);
}

HF_FUZZ_ARGUMENT(a_capacity, "count")
{
    const fixture *f = state;
    return or_refused(f, up_to(near_limit(f, MOST_RESERVED), f->a->model.capacity.max));
}

HF_FUZZ_ARGUMENT(a_modulus, "modulus")
{
    return hf_fuzz_between(1, 8);
}

/* Follows the modulus. Equal to it, it accepts nothing. */
HF_FUZZ_ARGUMENT(a_remainder, "remainder")
{
    return hf_fuzz_between(0, earlier[0]);
}
