/* The `map` target, and the operations that only a map has. */
#include "instances/table/fixture.h"

const table_kind kind = {.header = "map.h", .has_values = true};

HF_FUZZ_TARGET(map) = TABLE_TARGET;

/* plain.c has an HF_DEFAULT. */
static hf_item default_value(void)
{
    return instance->owns ? 0 : 9;
}

/* A new key is then given `value`, because zero is no item. */
OPERATION(40, find_or_add, has_room, &a_key, &a_value)
{
    hf_entry entry = {.key = new_part(arguments[0])};
    int64_t id = hf_table_find(model, entry.key);
    int64_t result = RUN(MAP_FIND_OR_ADD, .key = entry.key);
    HF_FUZZ_EXPECT("result", id >= 0 || nothing_was_refused(), result);
    if (!result) {
        give_up(entry.key);
        return;
    }
    HF_FUZZ_EXPECT_ITEM("value", id, id < 0 ? default_value() : model->entries[id].value,
                        (hf_item)RUN(MAP_PLACE, .count = 0));
    if (id < 0) {
        entry.value = new_part(arguments[1]);
        RUN(MAP_WRITE_PLACE, .value = entry.value);
        hf_table_add(model, entry);
    }
}

OPERATION(41, find_ref, NULL, &a_key)
{
    hf_item key = new_part(arguments[0]);
    int64_t id = hf_table_find(model, key);
    HF_FUZZ_EXPECT_ITEM("result", id, id < 0 ? default_value() : model->entries[id].value,
                        (hf_item)RUN(MAP_FIND_REF, .key = key));
    give_up(key);
}

OPERATION(42, find_checked, NULL, &an_id)
{
    if (hf_table_has(model, arguments[0]))
        expect_found(arguments[0], RUN(MAP_FIND_CHECKED, .key = model->entries[arguments[0]].key));
    else
        skip_step();
}

OPERATION(43, remove_and_copy_value, NULL, &a_key)
{
    hf_item key = new_part(arguments[0]);
    int64_t id = hf_table_find(model, key);
    HF_FUZZ_EXPECT("result", id >= 0, RUN(MAP_REMOVE_AND_COPY_VALUE, .key = key));
    give_up(key);
    if (id < 0)
        return;
    hf_item value = model->entries[id].value;
    HF_FUZZ_EXPECT_ITEM("value", id, value, (hf_item)RUN(TABLE_VALUE_OUT, .index = 0));
    give_up(value);
    hf_table_remove(model, id);
}

/* The keys count up from the second argument. */
OPERATION(44, find_many, NULL, &a_length, &a_key)
{
    hf_item keys[HF_TABLE_IDS];
    int64_t count = arguments[0], present = 0;
    for (int64_t i = 0; i < count; i++) {
        keys[i] = new_part(arguments[1] + i);
        present += hf_table_find(model, keys[i]) >= 0;
        RUN(MAP_WRITE_KEY_IN, .index = i, .key = keys[i]);
    }
    HF_FUZZ_EXPECT("result", present, RUN(MAP_FIND_MANY, .count = count));
    for (int64_t i = 0; i < count; i++) {
        int64_t id = hf_table_find(model, keys[i]);
        HF_FUZZ_EXPECT_ITEM("value", i, id < 0 ? NO_ITEM : model->entries[id].value,
                            (hf_item)RUN(MAP_PLACE_OUT, .index = i));
        give_up(keys[i]);
    }
}

static int64_t rank_by_value(const hf_entry *entry)
{
    return hf_item_value(entry->value);
}

OPERATION(45, key_sort, NULL, NULL)
{
    sort_with(TABLE_KEY_SORT, rank_by_key, false);
}

OPERATION(46, key_stable_sort, NULL, NULL)
{
    sort_with(TABLE_KEY_STABLE_SORT, rank_by_key, true);
}

OPERATION(47, value_sort, NULL, NULL)
{
    sort_with(MAP_VALUE_SORT, rank_by_value, false);
}

OPERATION(48, value_stable_sort, NULL, NULL)
{
    sort_with(MAP_VALUE_STABLE_SORT, rank_by_value, true);
}

OPERATION(49, sort_by, NULL, NULL)
{
    sort_with(TABLE_SORT_BY, rank_by_remainder, false);
}

OPERATION(50, stable_sort_by, NULL, NULL)
{
    sort_with(TABLE_STABLE_SORT_BY, rank_by_remainder, true);
}
