/* Searches and comparison. */
#include "targets/array/fixture.h"

static int64_t seek(fixture *f, array_function function, int64_t value)
{
    hf_item item = fixture_make(f, value);
    int64_t result = fixture_call(f, function, (array_call){.item = item});
    fixture_discard(f, item);
    return result;
}

static int64_t first_equal(const fixture *f, int64_t value)
{
    return hf_array_model_find(&f->a->model, equals_item, &(hf_item){(hf_item)value});
}

OPERATION(66, find, can_compare, &a_value)
{
    HF_FUZZ_EXPECT("result", first_equal(f, arguments[0]), seek(f, ARRAY_FIND, arguments[0]));
}

OPERATION(67, find_last, can_compare, &a_value)
{
    int64_t expected =
        hf_array_model_find_last(&f->a->model, equals_item, &(hf_item){(hf_item)arguments[0]});
    HF_FUZZ_EXPECT("result", expected, seek(f, ARRAY_FIND_LAST, arguments[0]));
}

OPERATION(68, contains, can_compare, &a_value)
{
    HF_FUZZ_EXPECT("result", first_equal(f, arguments[0]) >= 0,
                   seek(f, ARRAY_CONTAINS, arguments[0]));
}

OPERATION(69, index_of_by_key, can_compare, &a_value)
{
    HF_FUZZ_EXPECT("result", first_equal(f, arguments[0]),
                   seek(f, ARRAY_INDEX_OF_BY_KEY, arguments[0]));
}

OPERATION(70, find_by_key, can_compare, &a_value)
{
    int64_t expected = first_equal(f, arguments[0]);
    HF_FUZZ_EXPECT("result", expected, seek(f, ARRAY_FIND_BY_KEY, arguments[0]));
    HF_FUZZ_EXPECT("const_result", expected, seek(f, ARRAY_FIND_BY_KEY_CONST, arguments[0]));
}

static int64_t seek_accepted(fixture *f, array_function function, const int64_t *arguments)
{
    array_filter filter = filter_of(arguments);
    return fixture_call_filtered(f, function, (array_call){.filter = &filter}, num_of(f->a));
}

static int64_t first_accepted(const fixture *f, const int64_t *arguments)
{
    array_filter filter = filter_of(arguments);
    return hf_array_model_find(&f->a->model, passes_filter, &filter);
}

OPERATION(71, index_of_by_predicate, NULL, &a_modulus, &a_remainder)
{
    HF_FUZZ_EXPECT("result", first_accepted(f, arguments),
                   seek_accepted(f, ARRAY_INDEX_OF_BY_PREDICATE, arguments));
}

OPERATION(72, find_last_by_predicate, NULL, &a_modulus, &a_remainder)
{
    array_filter filter = filter_of(arguments);
    int64_t expected = hf_array_model_find_last(&f->a->model, passes_filter, &filter);
    HF_FUZZ_EXPECT("result", expected, seek_accepted(f, ARRAY_FIND_LAST_BY_PREDICATE, arguments));
}

OPERATION(73, contains_by_predicate, NULL, &a_modulus, &a_remainder)
{
    HF_FUZZ_EXPECT("result", first_accepted(f, arguments) >= 0,
                   seek_accepted(f, ARRAY_CONTAINS_BY_PREDICATE, arguments));
}

OPERATION(74, find_by_predicate, NULL, &a_modulus, &a_remainder)
{
    int64_t expected = first_accepted(f, arguments);
    HF_FUZZ_EXPECT("result", expected, seek_accepted(f, ARRAY_FIND_BY_PREDICATE, arguments));
    HF_FUZZ_EXPECT("const_result", expected,
                   seek_accepted(f, ARRAY_FIND_BY_PREDICATE_CONST, arguments));
}

OPERATION(75, equals, can_compare, &a_source)
{
    const side *source = source_of(f, arguments[0]);
    bool expected = num_of(f->a) == num_of(source);
    for (int64_t i = 0; expected && i < num_of(source); i++)
        expected = hf_item_value(item_of(f->a, i)) == hf_item_value(item_of(source, i));
    HF_FUZZ_EXPECT("result", expected,
                   fixture_call(f, ARRAY_EQUALS, (array_call){.source = source->array}));
}
