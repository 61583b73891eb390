/* The operations of every kind that add, find, remove and walk single elements. */
#include "instances/table/fixture.h"

HF_FUZZ_ARGUMENT(a_key, "key")
{
    int64_t id = hf_table_first_from(model, 0);
    return (hf_fuzz_range){.high = 255, .mark = id < 0 ? 0 : hf_item_value(model->entries[id].key)};
}

HF_FUZZ_ARGUMENT(a_value, "value")
{
    return hf_fuzz_between(0, 7);
}

/* Any id is legal. An operation does nothing if no element has it. */
HF_FUZZ_ARGUMENT(an_id, "id")
{
    return (hf_fuzz_range){.high = model->ids.end - 1, .mark = 63};
}

hf_item new_part(int64_t number)
{
    return instance->owns ? hf_fuzz_make((uint32_t)number) : (hf_item)number;
}

void give_up(hf_item part)
{
    if (instance->owns)
        hf_fuzz_discard(part);
}

bool has_room(const void *state)
{
    (void)state;
    return hf_table_num(model) < HF_TABLE_IDS;
}

bool nothing_was_refused(void)
{
    return !last_heap.refuses_growth && !last_clone_refused;
}

void expect_added(int64_t result, hf_entry entry)
{
    if (nothing_was_refused()) {
        HF_FUZZ_EXPECT("result", hf_table_add(model, entry), result);
        return;
    }
    HF_FUZZ_EXPECT("result", -1, result);
    HF_FUZZ_EXPECT("needless_growth", hf_table_num(model), RUN(TABLE_MAX, .count = 0));
    give_up(entry.key);
    if (kind.has_values)
        give_up(entry.value);
}

void add_entry(int64_t key, int64_t value)
{
    hf_entry entry = {.key = new_part(key)};
    entry.value = kind.has_values ? new_part(value) : 0;
    int64_t groups = RUN(TABLE_GROUPS, .count = 0);
    expect_added(RUN(TABLE_ADD, .key = entry.key, .value = entry.value), entry);
    /* Adding takes amortised constant time only if the index grows by a factor. */
    HF_FUZZ_EXPECT("capacity", true, RUN(TABLE_KEPT_OR_DOUBLED_GROUPS, .count = groups));
}

static void remove_with(table_function function, int64_t number)
{
    hf_item key = new_part(number);
    int64_t result = RUN(function, .key = key);
    HF_FUZZ_EXPECT("result", hf_table_remove_key(model, key), result);
    give_up(key);
}

OPERATION(1, remove, NULL, &a_key)
{
    remove_with(TABLE_REMOVE, arguments[0]);
}

OPERATION(2, remove_by_hash, NULL, &a_key)
{
    remove_with(TABLE_REMOVE_BY_HASH, arguments[0]);
}

void remove_by_id(int64_t id)
{
    RUN(TABLE_REMOVE_BY_ID, .index = id);
    hf_table_remove(model, id);
}

OPERATION(3, remove_by_id, NULL, &an_id)
{
    if (hf_table_has(model, arguments[0]))
        remove_by_id(arguments[0]);
    else
        skip_step();
}

/* The argument is the very key that the table holds, and drops. */
OPERATION(4, remove_own_key, NULL, &an_id)
{
    if (!hf_table_has(model, arguments[0])) {
        skip_step();
        return;
    }
    hf_item key = model->entries[arguments[0]].key;
    int64_t result = RUN(TABLE_REMOVE, .key = key);
    HF_FUZZ_EXPECT("result", hf_table_remove_key(model, key), result);
}

void expect_found(int64_t id, int64_t result)
{
    hf_item expected = NO_ITEM;
    if (id >= 0)
        expected = kind.has_values ? model->entries[id].value : model->entries[id].key;
    HF_FUZZ_EXPECT_ITEM("result", id, expected, (hf_item)result);
}

static void find_with(int64_t number, bool by_hash)
{
    hf_item key = new_part(number);
    int64_t id = hf_table_find(model, key);
    HF_FUZZ_EXPECT("result", id, RUN(by_hash ? TABLE_FIND_ID_BY_HASH : TABLE_FIND_ID, .key = key));
    HF_FUZZ_EXPECT("result", id >= 0,
                   RUN(by_hash ? TABLE_CONTAINS_BY_HASH : TABLE_CONTAINS, .key = key));
    expect_found(id, RUN(by_hash ? TABLE_FIND_BY_HASH : TABLE_FIND, .key = key));
    expect_found(id, RUN(by_hash ? TABLE_FIND_BY_HASH_CONST : TABLE_FIND_CONST, .key = key));
    give_up(key);
}

OPERATION(5, find, NULL, &a_key)
{
    find_with(arguments[0], false);
}

OPERATION(6, find_by_hash, NULL, &a_key)
{
    find_with(arguments[0], true);
}

HF_FUZZ_ARGUMENT(a_start, "from")
{
    return (hf_fuzz_range){.high = model->ids.end + 1, .mark = 63};
}

HF_FUZZ_ARGUMENT(a_period, "remove_every")
{
    return hf_fuzz_between(0, 4);
}

/* It removes every so many elements as it comes to them, or none for 0. */
OPERATION(7, walk, NULL, &a_start, &a_period)
{
    int64_t id = hf_table_first_from(model, arguments[0]);
    HF_FUZZ_EXPECT("result", id, RUN(TABLE_FIRST, .index = arguments[0]));
    for (int64_t visited = 1; id >= 0; visited++) {
        if (arguments[1] > 0 && visited % arguments[1] == 0)
            remove_by_id(id);
        id = hf_table_first_from(model, id + 1);
        HF_FUZZ_EXPECT("result", id, RUN(TABLE_NEXT, .count = 0));
    }
}

HF_FUZZ_ARGUMENT(a_distance, "distance")
{
    return (hf_fuzz_range){.low = 1, .high = 70, .mark = 1};
}

/* At each element, it removes the one so many ids further on, which the walk has not come to. */
OPERATION(23, walk_removing_ahead, NULL, &a_distance)
{
    int64_t id = hf_table_first_from(model, 0);
    HF_FUZZ_EXPECT("result", id, RUN(TABLE_FIRST, .index = 0));
    while (id >= 0) {
        if (hf_table_has(model, id + arguments[0]))
            remove_by_id(id + arguments[0]);
        id = hf_table_first_from(model, id + 1);
        HF_FUZZ_EXPECT("result", id, RUN(TABLE_NEXT, .count = 0));
    }
}

HF_FUZZ_ARGUMENT(a_number_to_add, "count")
{
    return (hf_fuzz_range){.high = HF_TABLE_IDS - hf_table_num(model), .mark = 13};
}

HF_FUZZ_ARGUMENT(a_step, "step")
{
    return (hf_fuzz_range){.high = 4, .mark = 1};
}

/* Not one of the table's own: many adds, of keys that are a step apart. */
OPERATION(8, add_run, NULL, &a_number_to_add, &a_key, &a_step)
{
    HF_FUZZ_WRITE("/* A run of %d. */", (int)arguments[0]);
    for (int64_t i = 0; i < arguments[0]; i++)
        add_entry((arguments[1] + i * arguments[2]) % 256, i * i % 5);
}

HF_FUZZ_ARGUMENT(a_length, "count")
{
    return (hf_fuzz_range){.high = HF_TABLE_IDS, .mark = hf_table_num(model)};
}

/* Nor is this: it replaces one element after another with a new key, which leaves overflow
 * flags. */
OPERATION(9, churn, NULL, &a_length)
{
    HF_FUZZ_WRITE("/* A churn of %d. */", (int)arguments[0]);
    for (int64_t i = 0; i < arguments[0] && hf_table_num(model) > 0; i++) {
        int64_t id = hf_table_first_from(model, i % model->ids.end);
        remove_by_id(id < 0 ? hf_table_first_from(model, 0) : id);
        add_entry(256 + model->adds, 0);
    }
}
