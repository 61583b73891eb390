/* The `set` target, and the operations that only a set has. */
#include "instances/table/fixture.h"

const table_kind kind = {.header = "set.h"};

HF_FUZZ_TARGET(set) = TABLE_TARGET;

OPERATION(0, add, has_room, &a_key)
{
    add_entry(arguments[0], 0);
}

OPERATION(30, includes, NULL, &a_source)
{
    HF_FUZZ_EXPECT("result", hf_table_includes(model, model_of(arguments[0])),
                   RUN(SET_INCLUDES, .from_b = arguments[0]));
}

OPERATION(31, to_array, NULL, &a_length)
{
    export_keys(arguments[0]);
}

static void combine_with(table_function function, const int64_t *sources)
{
    static hf_table_model first, second;
    hf_table_assign(&first, model_of(sources[0]));
    hf_table_assign(&second, model_of(sources[1]));
    if (function == SET_UNION && hf_table_num(&first) + hf_table_num(&second) > HF_TABLE_IDS) {
        skip_step();
        return;
    }
    int64_t result = RUN(function, .from_b = sources[0], .with_b = sources[1]);
    HF_FUZZ_EXPECT("result", nothing_was_refused(), result);
    if (!result)
        return;
    hf_table_clear(model);
    add_copies(&first, function == SET_UNION ? NULL : &second, function == SET_INTERSECT);
    if (function == SET_UNION)
        add_copies(&second, NULL, true);
    adopt_copies();
}

OPERATION(32, union, NULL, &a_source, &a_source)
{
    combine_with(SET_UNION, arguments);
}

OPERATION(33, intersect, NULL, &a_source, &a_source)
{
    combine_with(SET_INTERSECT, arguments);
}

OPERATION(34, difference, NULL, &a_source, &a_source)
{
    combine_with(SET_DIFFERENCE, arguments);
}

OPERATION(35, sort, NULL, NULL)
{
    sort_with(TABLE_KEY_SORT, rank_by_key, false);
}

OPERATION(36, stable_sort, NULL, NULL)
{
    sort_with(TABLE_KEY_STABLE_SORT, rank_by_key, true);
}

OPERATION(37, sort_by, NULL, NULL)
{
    sort_with(TABLE_SORT_BY, rank_by_remainder, false);
}

OPERATION(38, stable_sort_by, NULL, NULL)
{
    sort_with(TABLE_STABLE_SORT_BY, rank_by_remainder, true);
}
