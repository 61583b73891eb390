#include "targets/array/fixture.h"

#include "instances/common/poison.h"

#include <string.h>

#define QUERY(f, s, text) HF_FUZZ_IF_WRITING(code_query(f, s, text))

int64_t fixture_apply(const fixture *f, const side *s, array_function function,
                      const array_call *call)
{
    HF_FUZZ_IF_WRITING(code_call(f, s, function, call));
    return f->instance->call(function, s->array, call);
}

int64_t fixture_call(fixture *f, array_function function, array_call call)
{
    hf_fuzz_begin_failures();
    int64_t result = fixture_apply(f, f->a, function, &call);
    hf_fuzz_refusals refused = hf_fuzz_end_failures();
    f->heap = (hf_heap_model){HF_FUZZ_LARGEST_BLOCK, refused.growths > 0, refused.shrinks > 0};
    f->clone_refused = refused.clones > 0;
    return result;
}

int64_t fixture_call_filtered(fixture *f, array_function function, array_call call,
                              int64_t candidates)
{
    call.filter->calls = 0;
    int64_t result = fixture_call(f, function, call);
    if (call.filter->calls > candidates) {
        HF_FUZZ_IF_WRITING(hf_fuzz_write_query("CHECK((FILTER)->calls <= %d)", (int)candidates));
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "predicate_calls", "expected at most %d calls, got %d",
                     (int)candidates, (int)call.filter->calls);
    }
    return result;
}

void fixture_init(const fixture *f, side *s, unsigned allocator)
{
    f->instance->call(fixture_initialiser(allocator), s->array,
                      &(array_call){.allocator = allocator});
    s->model.capacity = (hf_capacity){&f->instance->rules, size_classes[allocator], 0};
    hf_array_model_free(&s->model);
    s->may_have_moved = true;
}

static char *slot_in(const fixture *f, array_view view, int64_t index)
{
    return view.data ? view.data + index * f->instance->rules.element_size : NULL;
}

char *fixture_slot(const fixture *f, int64_t index)
{
    return slot_in(f, f->instance->view(f->a->array), index);
}

const char *fixture_own_elements(const fixture *f, int64_t index)
{
    HF_FUZZ_BIND(ELEMENTS, "subject_data(&a) + %d", (int)index);
    return fixture_slot(f, index);
}

void fixture_store(const fixture *f, int64_t index, int64_t count, const hf_item *items)
{
    HF_FUZZ_IF_WRITING(code_store(f, index, count, items));
    f->instance->write(fixture_slot(f, index), count, items);
}

hf_item fixture_make(fixture *f, int64_t value)
{
    if (f->instance->owns)
        return hf_fuzz_make((uint32_t)value);
    return (hf_item)(++f->serial % f->instance->element->identities) << 32 | (uint32_t)value;
}

void fixture_discard(const fixture *f, hf_item item)
{
    if (f->instance->owns && item != 0)
        hf_fuzz_discard(item);
}

void fixture_make_run(fixture *f, int64_t count, int64_t value)
{
    for (int64_t i = 0; i < count; i++)
        f->items[i] = fixture_make(f, (value + i % 11) % (f->instance->element->highest_value + 1));
}

void fixture_discard_run(const fixture *f, int64_t count)
{
    for (int64_t i = 0; i < count; i++)
        fixture_discard(f, f->items[i]);
}

void fixture_repeat(fixture *f, int64_t count, hf_item item)
{
    for (int64_t i = 0; i < count && count <= MOST_ELEMENTS; i++)
        f->items[i] = item;
}

void fixture_adopt(fixture *f, int64_t index, int64_t count)
{
    static hf_item actual[MOST_ELEMENTS];
    if (!f->instance->owns)
        return;
    QUERY(f, f->a, "subject_num(a)");
    HF_FUZZ_EXPECT("num", num_of(f->a), f->instance->view(f->a->array).num);
    QUERY(f, f->a, "read_every_element(a)");
    f->instance->read(fixture_slot(f, index), count, actual);
    for (int64_t i = 0; i < count; i++) {
        hf_item *expected = &f->a->model.list.items[index + i];
        if (*expected == 0)
            continue;
        if (!hf_item_is_fresh(actual[i], *expected) ||
            hf_item_value(actual[i]) != hf_item_value(*expected)) {
            HF_FUZZ_WRITE("CHECK(hf_item_is_copy(item_in(subject_data(&a)[%d]), %s, %u));",
                          (int)(index + i), hf_fuzz_item_code(*expected), hf_item_earlier_count());
            HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, "fresh_copy",
                         "expected a new copy of %u (item %u) at index %d, got %u (item %u)",
                         hf_item_value(*expected), hf_item_identity(*expected), (int)(index + i),
                         hf_item_value(actual[i]), hf_item_identity(actual[i]));
        }
        *expected = actual[i];
    }
}

void fixture_removed(fixture *f, hf_removal how, int64_t index, int64_t count, bool may_shrink)
{
    hf_item previous = 0;
    for (int64_t i = index; i < index + count && f->instance->owns; i++) {
        uint32_t order = hf_item_drop_order(item_of(f->a, i));
        if (order != 0 && order < hf_item_drop_order(previous)) {
            HF_FUZZ_WRITE("CHECK(hf_item_drop_order(%s) < hf_item_drop_order(%s));",
                          hf_fuzz_item_code(previous), hf_fuzz_item_code(item_of(f->a, i)));
            HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, "drop_order",
                         "expected drops in ascending order, got index %d before a lower one",
                         (int)i);
        }
        previous = order != 0 ? item_of(f->a, i) : previous;
    }
    hf_array_model_remove(&f->a->model, f->heap, how, index, count, may_shrink);
}

static void remember_block(const fixture *f, const side *s)
{
    if (hf_fuzz_reproduces("stable_pointers"))
        hf_fuzz_write("block_of_%s = subject_data(&%s);", code_name(f, s), code_name(f, s));
}

static void settle(const fixture *f, side *s)
{
    QUERY(f, s, "subject_num(a)");
    array_view view = f->instance->view(s->array);
    HF_FUZZ_EXPECT("num", num_of(s), view.num);
    QUERY(f, s, "subject_max(a)");
    HF_FUZZ_EXPECT("capacity", s->model.capacity.max, view.max);
    if (view.data != s->last_seen.data && view.max == s->last_seen.max && !s->may_have_moved) {
        HF_FUZZ_WRITE("CHECK(subject_data(&%s) == block_of_%s);", code_name(f, s), code_name(f, s));
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "stable_pointers",
                     "expected the same block, as the capacity is the same, got another");
    }
    HF_FUZZ_IF_WRITING(remember_block(f, s));
    s->last_seen = view;
    s->may_have_moved = false;
}

void fixture_settle(fixture *f)
{
    settle(f, f->a);
    settle(f, f->other);
}

static void check_storage(const fixture *f, const side *s)
{
    array_view view = s->last_seen;
    if ((view.data == NULL) != (view.max == 0)) {
        QUERY(f, s, "CHECK((subject_data(a) == NULL) == (subject_max(a) == 0))");
        HF_FUZZ_FAIL(HF_FUZZ_INVARIANT, "storage",
                     "expected null data exactly when the capacity is 0, got %s",
                     view.data ? "a block" : "null");
    }
    QUERY(f, s, "(uintptr_t)subject_data(a) % _Alignof(element)");
    HF_FUZZ_EXPECT("alignment", 0, (uintptr_t)view.data % f->instance->element_align);
#ifdef EXPECTS_POISON
    if (view.max > view.num && view.max > f->instance->rules.embedded &&
        !__asan_address_is_poisoned(slot_in(f, view, view.num))) {
        QUERY(f, s, "CHECK(__asan_address_is_poisoned(subject_end(a)))");
        HF_FUZZ_FAIL(HF_FUZZ_INVARIANT, "poison",
                     "expected spare capacity to be poisoned, got a readable slot");
    }
#endif
}

/* Returns how many items the array owns. */
static size_t check_contents(const fixture *f, const side *s)
{
    static hf_item actual[MOST_ELEMENTS];
    int64_t num = num_of(s);
    QUERY(f, s, "read_every_element(a)");
    f->instance->read(s->last_seen.data, num, actual);
    if (memcmp(actual, s->model.list.items, (size_t)num * sizeof *actual) != 0)
        for (int64_t i = 0; i < num; i++) {
            HF_FUZZ_IF_WRITING(code_query_element(f, s, i));
            HF_FUZZ_EXPECT_ITEM("contents", i, item_of(s, i), actual[i]);
        }
    if (!f->instance->owns)
        return 0;
    size_t owned = 0;
    for (int64_t i = 0; i < num; i++)
        if (actual[i] != 0)
            actual[owned++] = actual[i];
    HF_FUZZ_EXPECT_LIVE(owned, actual);
    return owned;
}

void fixture_check(fixture *f)
{
    check_storage(f, f->a);
    check_storage(f, f->other);
    size_t owned = check_contents(f, f->a);
    owned += check_contents(f, f->other);
    HF_FUZZ_EXPECT_LIVE_COUNT(owned);
}

static void show_contents(const fixture *f, const side *s, const char *label)
{
    static hf_item actual[MOST_ELEMENTS];
    array_view view = f->instance->view(s->array);
    int64_t count = view.num < 0 ? 0 : view.num < MOST_ELEMENTS ? view.num : MOST_ELEMENTS;
    f->instance->read(view.data, count, actual);
    hf_fuzz_show_items(label, (size_t)num_of(s), s->model.list.items, (size_t)count, actual);
}

void fixture_show(const fixture *f)
{
    array_view view = f->instance->view(f->a->array);
    hf_fuzz_show_number("num", num_of(f->a), view.num);
    hf_fuzz_show_number("max", f->a->model.capacity.max, view.max);
    show_contents(f, f->a, "a");
    if (num_of(f->other) > 0 || f->instance->view(f->other->array).num != 0)
        show_contents(f, f->other, "b");
}

bool equals_item(uint64_t element, const void *item)
{
    return hf_item_value(element) == hf_item_value(*(const hf_item *)item);
}

bool passes_filter(uint64_t element, const void *filter)
{
    return array_filter_accepts(filter, element);
}
