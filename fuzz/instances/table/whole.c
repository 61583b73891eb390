/* The operations of every kind on a whole table: its capacity, its ids, copying and comparing. */
#include "instances/table/fixture.h"

/* Even the index for this many elements is more than the largest tracked block holds. */
#define REFUSED ((int64_t)HF_FUZZ_LARGEST_BLOCK / 8)

HF_FUZZ_ARGUMENT(a_size, "count")
{
    return (hf_fuzz_range){0, HF_TABLE_IDS, model->ids.end, REFUSED, INT32_MAX};
}

static int64_t capacity(void)
{
    return RUN(TABLE_MAX, .count = 0);
}

/* Calls a function that makes room for `count`, and returns whether it did. */
static bool make_room_with(table_function function, int64_t count)
{
    bool had_room = count <= capacity();
    int64_t result = RUN(function, .count = count);
    HF_FUZZ_EXPECT("result", had_room || (count < REFUSED && nothing_was_refused()), result);
    HF_FUZZ_EXPECT("capacity", result, RUN(TABLE_HAS_ROOM, .count = count));
    return result;
}

OPERATION(10, reserve, NULL, &a_size)
{
    if (make_room_with(TABLE_RESERVE, arguments[0]))
        hf_table_reserve(model, arguments[0]);
}

OPERATION(11, reset, NULL, &a_size)
{
    int64_t before = capacity();
    if (make_room_with(TABLE_RESET, arguments[0]))
        hf_table_clear(model);
    if (arguments[0] <= before)
        HF_FUZZ_EXPECT("capacity", before, capacity());
}

static void expect_fitted(int64_t count)
{
    if (!last_heap.refuses_shrink)
        HF_FUZZ_EXPECT("capacity", count, capacity());
}

OPERATION(12, empty, NULL, &a_size)
{
    bool lowers = arguments[0] <= capacity();
    if (make_room_with(TABLE_EMPTY, arguments[0]))
        hf_table_clear(model);
    if (lowers)
        expect_fitted(arguments[0]);
}

OPERATION(13, shrink, NULL, NULL)
{
    RUN(TABLE_SHRINK, .count = 0);
    hf_sparse_trim(&model->ids);
    expect_fitted(model->ids.end);
}

OPERATION(14, compact, NULL, NULL)
{
    RUN(TABLE_COMPACT, .count = 0);
    hf_table_compact(model);
}

OPERATION(15, compact_stable, NULL, NULL)
{
    RUN(TABLE_COMPACT_STABLE, .count = 0);
    hf_table_sort(model, NULL);
}

OPERATION(16, free, NULL, NULL)
{
    RUN(TABLE_FREE, .count = 0);
    hf_table_clear(model);
    HF_FUZZ_EXPECT("capacity", 0, capacity());
}

static void exchange(void)
{
    RUN(TABLE_EXCHANGE, .count = 0);
    hf_table_model *held = model;
    model = model_of_b;
    model_of_b = held;
}

OPERATION(17, exchange, NULL, NULL)
{
    exchange();
}

/* 0 is `a` and 1 is `b`. */
HF_FUZZ_ARGUMENT(a_source, "source")
{
    return hf_fuzz_between(0, 1);
}

const hf_table_model *model_of(int64_t source)
{
    return source ? model_of_b : model;
}

void add_copies(const hf_table_model *source, const hf_table_model *filter, bool wanted)
{
    for (int64_t id = 0; id < source->ids.end; id++) {
        hf_entry entry = source->entries[id];
        entry.is_copy = true;
        if (hf_table_has(source, id) &&
            (!filter || (hf_table_find(filter, entry.key) >= 0) == wanted))
            hf_table_add(model, entry);
    }
}

void adopt_copies(void)
{
    for (int64_t id = 0; id < model->ids.end; id++) {
        hf_entry *entry = &model->entries[id];
        if (hf_table_has(model, id) && entry->is_copy && instance->owns) {
            HF_FUZZ_EXPECT("id", true, RUN(TABLE_IS_VALID_ID, .index = id));
            entry->key = fresh_copy((hf_item)RUN(TABLE_KEY_AT, .index = id), entry->key,
                                    "ITEM_AT(subject_at(&a, %d))", id);
            if (kind.has_values)
                entry->value = fresh_copy((hf_item)RUN(TABLE_VALUE_AT, .index = id), entry->value,
                                          "subject_at(&a, %d)->value", id);
        }
        entry->is_copy = false;
    }
}

OPERATION(18, append, NULL, &a_source)
{
    static hf_table_model source;
    hf_table_assign(&source, model_of(arguments[0]));
    if (hf_table_num(model) + hf_table_num(&source) > HF_TABLE_IDS) {
        skip_step();
        return;
    }
    int64_t result = RUN(TABLE_APPEND, .from_b = arguments[0]);
    HF_FUZZ_EXPECT("result", nothing_was_refused(), result);
    if (result)
        add_copies(&source, NULL, true);
    adopt_copies();
}

static void copy_from(int64_t source)
{
    int64_t result = RUN(TABLE_COPY, .from_b = source);
    HF_FUZZ_EXPECT("result", nothing_was_refused(), result);
    if (!result)
        return;
    if (source)
        hf_table_assign(model, model_of_b);
    for (int64_t id = 0; id < model->ids.end; id++)
        model->entries[id].is_copy = true;
    adopt_copies();
}

OPERATION(19, copy, NULL, &a_source)
{
    copy_from(arguments[0]);
}

OPERATION(20, move, NULL, &a_source)
{
    RUN(TABLE_MOVE, .from_b = arguments[0]);
    if (arguments[0]) {
        hf_table_assign(model, model_of_b);
        hf_table_clear(model_of_b);
    }
}

static void compare_with(int64_t source)
{
    const hf_table_model *other = model_of(source);
    HF_FUZZ_EXPECT("result", hf_table_includes(model, other) && hf_table_includes(other, model),
                   RUN(TABLE_EQUALS, .from_b = source));
}

OPERATION(21, equals, NULL, &a_source)
{
    compare_with(arguments[0]);
}

/* Not one of the table's own: chance seldom makes two tables that differ in one element alone. */
OPERATION(22, equals_but_for, NULL, &an_id, &a_key, &a_value)
{
    exchange();
    copy_from(1);
    if (hf_table_has(model, arguments[0])) {
        remove_by_id(arguments[0]);
        add_entry(arguments[1], arguments[2]);
    }
    compare_with(1);
}

void expect_exported(table_function array, int64_t n, hf_item original)
{
    hf_item item = (hf_item)RUN(array, .index = n);
    if (!instance->owns)
        HF_FUZZ_EXPECT_ITEM("array", n, original, item);
    else
        give_up(fresh_copy(item, original,
                           array == TABLE_KEY_OUT ? "keys_out[%d]" : "values_out[%d]", n));
}

void export_keys(int64_t count)
{
    hf_item keys[HF_TABLE_IDS];
    int64_t n = 0;
    for (int64_t id = 0; id < model->ids.end && n < count; id++)
        if (hf_table_has(model, id) && hf_table_find(model, model->entries[id].key) == id)
            keys[n++] = model->entries[id].key;
    int64_t result = RUN(TABLE_KEYS_TO_ARRAY, .count = count);
    HF_FUZZ_EXPECT("result", nothing_was_refused() ? n : -1, result);
    for (int64_t i = 0; i < n && result >= 0; i++)
        expect_exported(TABLE_KEY_OUT, i, keys[i]);
}
