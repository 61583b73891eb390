/* The operations that the map and the multimap both have. */
#include "instances/table/fixture.h"

OPERATION(0, add, has_room, &a_key, &a_value)
{
    add_entry(arguments[0], arguments[1]);
}

OPERATION(30, find_key, NULL, &a_value)
{
    int64_t id = hf_table_first_from(model, 0);
    while (id >= 0 && hf_item_value(model->entries[id].value) != arguments[0])
        id = hf_table_first_from(model, id + 1);
    hf_item value = new_part(arguments[0]);
    HF_FUZZ_EXPECT_ITEM("result", id, id < 0 ? NO_ITEM : model->entries[id].key,
                        (hf_item)RUN(TABLE_FIND_KEY, .value = value));
    give_up(value);
}

OPERATION(31, generate_key_array, NULL, &a_length)
{
    export_keys(arguments[0]);
}

OPERATION(32, generate_value_array, NULL, &a_length)
{
    int64_t n = arguments[0] < hf_table_num(model) ? arguments[0] : hf_table_num(model);
    int64_t result = RUN(TABLE_VALUES_TO_ARRAY, .count = arguments[0]);
    HF_FUZZ_EXPECT("result", nothing_was_refused() ? n : -1, result);
    for (int64_t i = 0, id = -1; i < result; i++) {
        id = hf_table_first_from(model, id + 1);
        expect_exported(TABLE_VALUE_OUT, i, model->entries[id].value);
    }
}
