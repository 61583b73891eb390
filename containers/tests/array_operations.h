/* What each operation does to the elements, which no storage option may change. Include this after
 * an array of int32_t, with ARRAY defined as its name. */
#ifndef TESTS_ARRAY_OPERATIONS_H
#define TESTS_ARRAY_OPERATIONS_H

#define A(name) HF_PASTE(ARRAY, _##name)
#define HOLDS(a, ...) ASSERT_HOLDS(ARRAY, a, __VA_ARGS__)
#define LOAD(a, ...) assert_true(A(from_array)(a, INTS(__VA_ARGS__)))

#define OPERATION_TESTS(type)                                                                \
    cmocka_unit_test(type##_starts_empty), cmocka_unit_test(type##_gives_access),            \
        cmocka_unit_test(type##_adds), cmocka_unit_test(type##_adds_in_bulk),                \
        cmocka_unit_test(type##_resizes), cmocka_unit_test(type##_replaces_its_contents),    \
        cmocka_unit_test(type##_removes_in_order), cmocka_unit_test(type##_removes_by_swap), \
        cmocka_unit_test(type##_searches), cmocka_unit_test(type##_reorders),                \
        cmocka_unit_test(type##_takes_itself_as_an_argument),                                \
        cmocka_unit_test(type##_inserts_any_of_its_own_ranges)

static bool is_multiple(const int32_t *element, void *divisor)
{
    return *element % *(int *)divisor == 0;
}

#endif

TEST(A(starts_empty))
{
    ARRAY zeroed = {0}, a;
    memset(&a, 0xA5, sizeof a);
    A(init)(&a);
    assert_true(A(is_empty)(&a) && A(equals)(&a, &zeroed));
    assert_int_equal(A(allocated_size)(&a), 0);
    assert_false(A(is_valid_index)(&a, 0));
    assert_int_equal(A(find)(&a, 0), HF_NONE);
    assert_ptr_equal(A(data)(&a), A(end)(&a));
    assert_true(A(append_range)(&a, 0, NULL) && A(append)(&a, &a) && A(copy)(&a, &zeroed, 0));
    assert_int_equal(A(add_zeroed)(&a, 0), 0);
    assert_int_equal(A(remove)(&a, 0), 0);
    A(remove_range_swap)(&a, 0, 0, HF_SHRINK);
    A(reverse)(&a);
    A(free)(&a);
    assert_int_equal(A(add)(&a, 1), 0);
    A(free)(&a);
    assert_true(A(is_empty)(&a));
}

TEST(A(gives_access))
{
    ARRAY a = {0};
    LOAD(&a, 1, 2, 3);
    int32_t *data = A(data)(&a);
    assert_false(A(is_empty)(&a));
    assert_int_equal(A(slack)(&a), A(max)(&a) - 3);
    assert_true(A(is_valid_index)(&a, 0) && A(is_valid_index)(&a, 2));
    assert_false(A(is_valid_index)(&a, -1) || A(is_valid_index)(&a, 3));
    assert_true(A(data_const)(&a) == data);
    assert_true(A(at)(&a, 1) == data + 1 && A(at_const)(&a, 1) == data + 1);
    assert_true(A(top)(&a) == data + 2 && A(top_const)(&a) == data + 2);
    assert_true(A(last)(&a, 0) == data + 2 && A(last_const)(&a, 2) == data);
    assert_true(A(end)(&a) == data + 3 && A(end_const)(&a) == data + 3);
    A(free)(&a);
}

TEST(A(adds))
{
    ARRAY a = {0}, b = {0};
    assert_int_equal(A(add)(&a, 1), 0);
    assert_true(A(push)(&a, 2));
    assert_int_equal(A(add_unique)(&a, 3), 2);
    assert_int_equal(A(add_unique)(&a, 2), 1);
    assert_true(A(insert)(&a, 0, 4) && A(insert)(&a, 4, 5) && A(insert)(&a, 2, 6));
    HOLDS(&a, 4, 1, 6, 2, 3, 5);
    *A(emplace)(&a) = 7;
    *A(emplace_at)(&a, 1) = 8;
    HOLDS(&a, 4, 8, 1, 6, 2, 3, 5, 7);
    assert_true(A(append_range)(&b, INTS(10, 11)) && A(insert_range)(&b, 1, INTS(12, 13, 14)));
    assert_true(A(append)(&b, &a));
    HOLDS(&b, 10, 12, 13, 14, 11, 4, 8, 1, 6, 2, 3, 5, 7);
    A(free)(&a);
    A(free)(&b);
}

TEST(A(adds_in_bulk))
{
    ARRAY a = {0};
    LOAD(&a, 1, 2);
    assert_int_equal(A(add_zeroed)(&a, 2), 2);
    assert_int_equal(A(add_defaulted)(&a, 1), 4);
    assert_int_equal(A(add_uninitialized)(&a, 1), 5);
    *A(top)(&a) = 3;
    HOLDS(&a, 1, 2, 0, 0, DEFAULT, 3);
    assert_true(A(insert_zeroed)(&a, 1, 1) && A(insert_defaulted)(&a, 0, 2));
    assert_true(A(insert_uninitialized)(&a, 3, 1));
    *A(at)(&a, 3) = 4;
    HOLDS(&a, DEFAULT, DEFAULT, 1, 4, 0, 2, 0, 0, DEFAULT, 3);
    A(free)(&a);
}

TEST(A(resizes))
{
    ARRAY a = {0};
    LOAD(&a, 1, 2, 3, 4, 5, 6);
    assert_true(A(set_num)(&a, 5, HF_SHRINK) && A(set_num_zeroed)(&a, 4, HF_NO_SHRINK));
    assert_true(A(set_num_uninitialized)(&a, 3, HF_SHRINK));
    A(set_num_unsafe)(&a, 2);
    HOLDS(&a, 1, 2);
    assert_true(A(set_num)(&a, 3, HF_SHRINK) && A(set_num_zeroed)(&a, 5, HF_SHRINK));
    assert_true(A(set_num_uninitialized)(&a, 6, HF_SHRINK));
    *A(top)(&a) = 7;
    assert_true(A(reserve)(&a, 20));
    A(shrink)(&a);
    HOLDS(&a, 1, 2, DEFAULT, 0, 0, 7);
    assert_true(A(reset)(&a, 0) && A(is_empty)(&a));
    assert_true(A(push)(&a, 1) && A(empty)(&a, 0) && A(is_empty)(&a));
    A(free)(&a);
}

TEST(A(replaces_its_contents))
{
    ARRAY a = {0}, b = {0};
    LOAD(&a, 1, 2, 3, 4, 5, 6);
    assert_true(A(fill)(&b, 3, 9));
    HOLDS(&b, 9, 9, 9);
    assert_true(A(copy)(&b, &a, 2) && A(equals)(&a, &b));
    *A(top)(&b) = 7;
    assert_false(A(equals)(&a, &b));
    (void)A(pop)(&b);
    assert_false(A(equals)(&a, &b) || A(equals)(&b, &a));
    assert_true(A(filter_by_predicate)(&b, &a, is_multiple, &(int){2}));
    HOLDS(&b, 2, 4, 6);
    A(move)(&a, &b);
    HOLDS(&a, 2, 4, 6);
    assert_true(A(is_empty)(&b));
    A(free)(&a);
}

TEST(A(removes_in_order))
{
    ARRAY a = {0};
    LOAD(&a, 0, 1, 2, 3, 4, 5, 6, 7, 8);
    assert_int_equal(A(pop)(&a), 8);
    assert_int_equal(A(pop_no_shrink)(&a), 7);
    A(remove_at)(&a, 0);
    A(remove_range)(&a, 1, 2, HF_SHRINK);
    HOLDS(&a, 1, 4, 5, 6);
    LOAD(&a, 7, 1, 7, 7, 2, 3, 4, 7, 5);
    assert_true(A(remove_single)(&a, 7));
    assert_false(A(remove_single)(&a, 9));
    HOLDS(&a, 1, 7, 7, 2, 3, 4, 7, 5);
    assert_int_equal(A(remove)(&a, 7), 3);
    HOLDS(&a, 1, 2, 3, 4, 5);
    assert_int_equal(A(remove_all)(&a, is_multiple, &(int){2}), 2);
    HOLDS(&a, 1, 3, 5);
    A(free)(&a);
}

TEST(A(removes_by_swap))
{
    ARRAY a = {0};
    LOAD(&a, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    A(remove_range_swap)(&a, 1, 3, HF_SHRINK);
    HOLDS(&a, 0, 7, 8, 9, 4, 5, 6);
    A(remove_range_swap)(&a, 2, 3, HF_SHRINK); /* fewer follow than go */
    HOLDS(&a, 0, 7, 5, 6);
    A(remove_at_swap)(&a, 0);
    A(remove_at_swap)(&a, 2);
    HOLDS(&a, 6, 7);
    LOAD(&a, 7, 1, 7, 2, 3, 7, 4);
    assert_true(A(remove_single_swap)(&a, 7));
    assert_false(A(remove_single_swap)(&a, 9));
    HOLDS(&a, 4, 1, 7, 2, 3, 7);
    assert_int_equal(A(remove_swap)(&a, 7), 2); /* the element moved in goes too */
    HOLDS(&a, 4, 1, 3, 2);
    assert_int_equal(A(remove_all_swap)(&a, is_multiple, &(int){2}), 2);
    HOLDS(&a, 3, 1);
    A(free)(&a);
}

TEST(A(searches))
{
    ARRAY a = {0};
    int three = 3, seven = 7;
    LOAD(&a, 1, 6, 5, 9, 5, 2);
    assert_int_equal(A(find)(&a, 5), 2);
    assert_int_equal(A(find_last)(&a, 5), 4);
    assert_int_equal(A(find_last)(&a, 1), 0);
    assert_int_equal(A(index_of_by_key)(&a, 2), 5);
    assert_true(A(contains)(&a, 1) && !A(contains)(&a, 7));
    assert_true(A(find)(&a, 7) == HF_NONE && A(find_last)(&a, 7) == HF_NONE);
    assert_ptr_equal(A(find_by_key)(&a, 5), A(at)(&a, 2));
    assert_ptr_equal(A(find_by_key_const)(&a, 5), A(at)(&a, 2));
    assert_null(A(find_by_key)(&a, 7));
    assert_int_equal(A(index_of_by_predicate)(&a, is_multiple, &three), 1);
    assert_int_equal(A(find_last_by_predicate)(&a, is_multiple, &three), 3);
    assert_ptr_equal(A(find_by_predicate)(&a, is_multiple, &three), A(at)(&a, 1));
    assert_ptr_equal(A(find_by_predicate_const)(&a, is_multiple, &three), A(at)(&a, 1));
    assert_true(A(contains_by_predicate)(&a, is_multiple, &three));
    assert_int_equal(A(index_of_by_predicate)(&a, is_multiple, &seven), HF_NONE);
    assert_int_equal(A(find_last_by_predicate)(&a, is_multiple, &seven), HF_NONE);
    assert_null(A(find_by_predicate)(&a, is_multiple, &seven));
    assert_false(A(contains_by_predicate)(&a, is_multiple, &seven));
    A(free)(&a);
}

TEST(A(reorders))
{
    ARRAY a = {0};
    LOAD(&a, 1, 2, 3, 4, 5);
    A(swap)(&a, 0, 3);
    A(swap)(&a, 2, 2);
    A(swap_memory)(&a, 4, 1);
    HOLDS(&a, 4, 5, 3, 1, 2);
    A(reverse)(&a);
    HOLDS(&a, 2, 1, 3, 5, 4);
    (void)A(pop)(&a);
    A(reverse)(&a);
    HOLDS(&a, 5, 3, 1, 2);
    A(free)(&a);
}

TEST(A(takes_itself_as_an_argument))
{
    ARRAY a = {0};
    LOAD(&a, 1, 2, 3);
    assert_true(A(append)(&a, &a) && A(push)(&a, *A(at)(&a, 1)));
    A(move)(&a, &a);
    assert_true(A(copy)(&a, &a, 20) && A(equals)(&a, &a));
    HOLDS(&a, 1, 2, 3, 1, 2, 3, 2);
    assert_true(A(from_array)(&a, 5, A(at)(&a, 1)));
    HOLDS(&a, 2, 3, 1, 2, 3);
    assert_int_equal(A(remove)(&a, *A(at)(&a, 0)), 2);
    assert_true(A(filter_by_predicate)(&a, &a, is_multiple, &(int){3}));
    HOLDS(&a, 3, 3);
    assert_true(A(fill)(&a, 5, *A(top)(&a)));
    HOLDS(&a, 3, 3, 3, 3, 3);
    A(free)(&a);
}

TEST(A(inserts_any_of_its_own_ranges))
{
    enum { NUM = 4 };
    for (int slack = 0; slack <= 2 * NUM; slack++)
        for (int index = 0; index <= NUM; index++)
            for (int from = 0; from < NUM; from++)
                for (int count = 0; from + count <= NUM; count++) {
                    ARRAY a = {0};
                    LOAD(&a, 0, 1, 2, 3);
                    assert_true(A(reserve)(&a, NUM + slack));
                    assert_true(A(insert_range)(&a, index, count, A(at)(&a, from)));
                    assert_int_equal(A(num)(&a), NUM + count);
                    for (int i = 0; i < NUM; i++)
                        assert_int_equal(*A(at)(&a, i < index ? i : i + count), i);
                    for (int i = 0; i < count; i++)
                        assert_int_equal(*A(at)(&a, index + i), from + i);
                    A(free)(&a);
                }
}

#undef ARRAY
#undef DEFAULT
