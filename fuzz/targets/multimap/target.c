/* The `multimap` target, and the operations that only a multimap has. */
#include "instances/table/fixture.h"

const table_kind kind = {.header = "multimap.h", .has_values = true, .keeps_duplicates = true};

HF_FUZZ_TARGET(multimap) = TABLE_TARGET;

static hf_entry new_pair(const int64_t *numbers)
{
    hf_entry pair = {.key = new_part(numbers[0])};
    pair.value = new_part(numbers[1]);
    return pair;
}

static void give_up_pair(hf_entry pair)
{
    give_up(pair.key);
    give_up(pair.value);
}

static int64_t run_on(table_function function, hf_entry pair)
{
    return RUN(function, .key = pair.key, .value = pair.value);
}

OPERATION(40, add_unique, has_room, &a_key, &a_value)
{
    hf_entry pair = new_pair(arguments);
    int64_t id = hf_table_find_pair(model, pair.key, pair.value);
    int64_t result = run_on(MULTIMAP_ADD_UNIQUE, pair);
    if (id >= 0)
        HF_FUZZ_EXPECT("result", id, result);
    else
        expect_added(result, pair);
}

static int64_t num_for_key(hf_item key)
{
    int64_t num = 0;
    for (int64_t id = hf_table_find(model, key); id >= 0; id = hf_table_next_for_key(model, id))
        num++;
    return num;
}

OPERATION(41, num_for_key, NULL, &a_key)
{
    hf_item key = new_part(arguments[0]);
    HF_FUZZ_EXPECT("result", num_for_key(key), RUN(MULTIMAP_NUM_FOR_KEY, .key = key));
    give_up(key);
}

OPERATION(42, multi_find, NULL, &a_key, &a_length)
{
    hf_item key = new_part(arguments[0]);
    int64_t num = num_for_key(key), id = hf_table_find(model, key);
    int64_t result = RUN(MULTIMAP_MULTI_FIND, .key = key, .count = arguments[1]);
    HF_FUZZ_EXPECT("result",
                   !nothing_was_refused() ? -1
                   : num < arguments[1]   ? num
                                          : arguments[1],
                   result);
    for (int64_t i = 0; i < result; i++, id = hf_table_next_for_key(model, id))
        expect_exported(TABLE_VALUE_OUT, i, model->entries[id].value);
    give_up(key);
}

OPERATION(43, find_pair, NULL, &a_key, &a_value)
{
    hf_entry pair = new_pair(arguments);
    int64_t id = hf_table_find_pair(model, pair.key, pair.value);
    HF_FUZZ_EXPECT("result", id, run_on(MULTIMAP_FIND_PAIR_ID, pair));
    expect_found(id, run_on(MULTIMAP_FIND_PAIR, pair));
    expect_found(id, run_on(MULTIMAP_FIND_PAIR_CONST, pair));
    give_up_pair(pair);
}

static void remove_with(table_function function, hf_entry pair)
{
    int64_t result = run_on(function, pair), removed = 0;
    for (; removed == 0 || function == MULTIMAP_REMOVE_PAIR; removed++) {
        int64_t id = hf_table_find_pair(model, pair.key, pair.value);
        if (id < 0)
            break;
        hf_table_remove(model, id);
    }
    HF_FUZZ_EXPECT("result", removed, result);
}

OPERATION(44, remove_pair, NULL, &a_key, &a_value)
{
    hf_entry pair = new_pair(arguments);
    remove_with(MULTIMAP_REMOVE_PAIR, pair);
    give_up_pair(pair);
}

OPERATION(45, remove_single, NULL, &a_key, &a_value)
{
    hf_entry pair = new_pair(arguments);
    remove_with(MULTIMAP_REMOVE_SINGLE, pair);
    give_up_pair(pair);
}

/* The arguments are the very key and value that the multimap holds, and drops. */
OPERATION(46, remove_own_pair, NULL, &an_id)
{
    if (hf_table_has(model, arguments[0]))
        remove_with(MULTIMAP_REMOVE_PAIR, model->entries[arguments[0]]);
    else
        skip_step();
}

/* As HF_MULTIMAP_FOR_KEY does. It removes every so many pairs as it comes to them, or none for
 * 0. */
OPERATION(47, walk_key, NULL, &a_key, &a_period)
{
    hf_item key = new_part(arguments[0]);
    int64_t id = hf_table_find(model, key);
    HF_FUZZ_EXPECT("result", id, RUN(TABLE_FIND_ID, .key = key));
    for (int64_t visited = 1; id >= 0; visited++) {
        int64_t next = hf_table_next_for_key(model, id);
        HF_FUZZ_EXPECT("chain", next, RUN(MULTIMAP_NEXT_FOR_KEY, .index = id));
        if (arguments[1] > 0 && visited % arguments[1] == 0)
            remove_by_id(id);
        id = next;
    }
    give_up(key);
}
