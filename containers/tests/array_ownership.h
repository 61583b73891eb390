/* Who drops and who clones. Include this after an array of tokens, with ARRAY as its name. */

static ARRAY A(of)(int count)
{
    ARRAY a = {0};
    for (int value = 0; value < count; value++)
        assert_true(A(push)(&a, make(value % 4)));
    return a;
}

TEST(A(drops_what_it_removes))
{
    ARRAY a = A(of)(24);
    token one = make(1), three = make(3);
    A(remove_at)(&a, 0);
    A(remove_at_swap)(&a, 3);
    A(remove_range)(&a, 0, 2, HF_SHRINK);
    A(remove_range_swap)(&a, 4, 2, HF_NO_SHRINK);
    assert_true(A(remove_single)(&a, one) && A(remove_single_swap)(&a, three));
    assert_true(A(set_num)(&a, 15, HF_SHRINK));
    assert_int_equal(live, 15 + 2);
    assert_true(A(remove)(&a, one) > 0 && A(remove_swap)(&a, three) > 0);
    assert_int_equal(live, A(num)(&a) + 2);
    assert_true(A(remove_all)(&a, has_value, &(int){0}) > 0);
    assert_true(A(remove_all_swap)(&a, has_value, &(int){2}) > 0);
    assert_int_equal(live, 2);
    assert_true(A(push)(&a, one) && A(reset)(&a, 0) && live == 1);
    assert_true(A(push)(&a, three) && A(empty)(&a, 0) && live == 0);
    A(free)(&a);
}

TEST(A(hands_back_or_drops_as_promised))
{
    ARRAY a = A(of)(4), b = A(of)(3);
    token popped = A(pop)(&a), forgotten = *A(top)(&a);
    A(set_num_unsafe)(&a, 2);
    assert_int_equal(live, 7);
    drop(&popped);
    drop(&forgotten);
    assert_int_equal(A(add_unique)(&a, make(1)), 1);
    assert_int_equal(live, 5);
    A(move)(&a, &b);
    assert_int_equal(live, 3);
    assert_int_equal(A(add_zeroed)(&a, 2), 3);
    A(free)(&a);
    assert_int_equal(live, 0);
}

TEST(A(may_borrow_its_own_element))
{
    ARRAY a = A(of)(12);
    assert_int_equal(A(remove)(&a, *A(at)(&a, 0)), 3);
    assert_int_equal(A(remove_swap)(&a, *A(at)(&a, 0)), 3);
    assert_true(A(fill)(&a, 9, *A(at)(&a, 0)));
    assert_int_equal(live, 9);
    assert_int_equal(**A(top)(&a), 3);
    A(free)(&a);
}

/* Each of these clones three elements. */
static bool A(copies)(int operation, ARRAY *a, const ARRAY *source)
{
    switch (operation) {
    case 0:
        return A(append)(a, source);
    case 1:
        return A(insert_range)(a, 1, 3, A(data_const)(source));
    case 2:
        return A(copy)(a, source, 5);
    case 3:
        return A(from_array)(a, 3, A(data_const)(source));
    case 4:
        return A(fill)(a, 3, *A(top_const)(source));
    default:
        return A(filter_by_predicate)(a, source, is_any, NULL);
    }
}

static void A(copies_with_clones)(int operation, int clones, int room, bool aliased)
{
    ARRAY a = A(of)(3), b = A(of)(3);
    assert_true(A(reserve)(&a, room));
    const token *block = A(data)(&a), before[] = {block[0], block[1], block[2]};
    int max = A(max)(&a);
    clones_left = clones;
    assert_int_equal(A(copies)(operation, &a, aliased ? &a : &b), clones == 3);
    assert_int_equal(clones_left, 0);
    assert_int_equal(live, A(num)(&a) + 3);
    if (clones < 3) {
        assert_true(A(num)(&a) == 3 && A(max)(&a) == max && A(data)(&a) == block);
        assert_memory_equal(block, before, sizeof before);
    }
    A(free)(&a);
    A(free)(&b);
    assert_int_equal(live, 0);
}

TEST(A(undoes_its_clones_when_one_fails))
{
    for (int operation = 0; operation < 6; operation++)
        for (int clones = 0; clones <= 3; clones++)
            for (int room = 3; room <= 9; room += 3) {
                A(copies_with_clones)(operation, clones, room, false);
                A(copies_with_clones)(operation, clones, room, true);
            }
    clones_left = INT32_MAX;
}

#undef ARRAY
