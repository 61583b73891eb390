/* Part of variant.h: searches and comparison. */

#ifdef COMPARES
HF_FUZZ_RULE(66, find, (element, value, A_BORROWED_ELEMENT))
{
    HF_FUZZ_EXPECT("result", first_leaving(0, value_of(value)),
                   HF_FUZZ_TRY(subject_find(&a, value)));
}

HF_FUZZ_RULE(67, find_last, (element, value, A_BORROWED_ELEMENT))
{
    HF_FUZZ_EXPECT("result", last_leaving(0, value_of(value)),
                   HF_FUZZ_TRY(subject_find_last(&a, value)));
}

HF_FUZZ_RULE(68, contains, (element, value, A_BORROWED_ELEMENT))
{
    HF_FUZZ_EXPECT("result", first_leaving(0, value_of(value)) >= 0,
                   HF_FUZZ_TRY(subject_contains(&a, value)));
}

HF_FUZZ_RULE(69, index_of_by_key, (element, value, A_BORROWED_ELEMENT))
{
    HF_FUZZ_EXPECT("result", first_leaving(0, value_of(value)),
                   HF_FUZZ_TRY(subject_index_of_by_key(&a, KEY_OF(value))));
}

HF_FUZZ_RULE(70, find_by_key, (element, value, A_BORROWED_ELEMENT))
{
    int64_t index = first_leaving(0, value_of(value));
    HF_FUZZ_EXPECT("result", index,
                   HF_FUZZ_TRY(position(&a, subject_find_by_key(&a, KEY_OF(value)))));
    HF_FUZZ_EXPECT("const_result", index,
                   HF_FUZZ_TRY(position(&a, subject_find_by_key_const(&a, KEY_OF(value)))));
}

HF_FUZZ_RULE(75, equals, (subject *, source, A_SOURCE))
{
    HF_FUZZ_EXPECT("result", has_equal_values(side_of(source)),
                   HF_FUZZ_TRY(subject_equals(&a, source)));
}
#endif

static void expect_found(const char *check, int64_t expected, int64_t result)
{
    HF_FUZZ_EXPECT(check, expected, result);
    expect_filtered(num());
}

HF_FUZZ_RULE(71, index_of_by_predicate, A_FILTER)
{
    expect_found(
        "result", first_leaving(modulus, remainder),
        HF_FUZZ_TRY(subject_index_of_by_predicate(&a, accepts, filter_by(modulus, remainder))));
}

HF_FUZZ_RULE(72, find_last_by_predicate, A_FILTER)
{
    expect_found(
        "result", last_leaving(modulus, remainder),
        HF_FUZZ_TRY(subject_find_last_by_predicate(&a, accepts, filter_by(modulus, remainder))));
}

HF_FUZZ_RULE(73, contains_by_predicate, A_FILTER)
{
    expect_found(
        "result", first_leaving(modulus, remainder) >= 0,
        HF_FUZZ_TRY(subject_contains_by_predicate(&a, accepts, filter_by(modulus, remainder))));
}

HF_FUZZ_RULE(74, find_by_predicate, A_FILTER)
{
    int64_t index = first_leaving(modulus, remainder);
    expect_found("result", index,
                 HF_FUZZ_TRY(position(
                     &a, subject_find_by_predicate(&a, accepts, filter_by(modulus, remainder)))));
    expect_found("const_result", index,
                 HF_FUZZ_TRY(position(&a, subject_find_by_predicate_const(
                                              &a, accepts, filter_by(modulus, remainder)))));
}
