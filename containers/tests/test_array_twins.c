/* The proofs read plain loops where users run memmove and memset. The two must agree. */
#include "support.h"

/* An odd size, without padding, so that a wrong multiplication shows. */
typedef struct {
    uint8_t bytes[7];
} cell;

#define HF_NAME leaves
#define HF_T cell
#define HF_INLINE 5
#include <holdfast/array.h>

#define HF_PLAIN_C
#define HF_NAME loops
#define HF_T cell
#define HF_INLINE 5
#include <holdfast/array.h>

static uint64_t seed;

/* A number from 0 to `most`. */
static int32_t up_to(int32_t most)
{
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((seed >> 33) % ((uint64_t)most + 1));
}

static cell any_cell(void)
{
    cell made;
    for (size_t i = 0; i < sizeof made.bytes; i++)
        made.bytes[i] = (uint8_t)up_to(255);
    return made;
}

#define BOTH(name, ...) ((void)leaves_##name(a, __VA_ARGS__), (void)loops_##name(b, __VA_ARGS__))

static void step(leaves *a, loops *b)
{
    int32_t num = leaves_num(a), index = up_to(num), count = up_to(num - index), few = up_to(9);
    int32_t position = up_to(num);
    cell value = any_cell();
    switch (num > 300 ? 0 : up_to(11)) {
    case 0:
        BOTH(remove_range, index, count, HF_SHRINK);
        break;
    case 1:
        BOTH(remove_range_swap, index, count, HF_SHRINK);
        break;
    case 2:
        BOTH(insert_zeroed, index, few);
        break;
    case 3:
        BOTH(insert_defaulted, index, few);
        break;
    case 4:
        assert_true(leaves_insert_range(a, position, count, leaves_data(a) + index));
        assert_true(loops_insert_range(b, position, count, loops_data(b) + index));
        break;
    case 5:
        assert_true(leaves_from_array(a, count, leaves_data(a) + index));
        assert_true(loops_from_array(b, count, loops_data(b) + index));
        break;
    case 6:
        assert_true(leaves_copy(a, a, few) && loops_copy(b, b, few));
        break;
    default:
        while (few-- > 0) {
            BOTH(insert, index, value);
            value = any_cell();
        }
    }
}

TEST(the_loops_agree_with_the_leaves)
{
    for (uint64_t run = 1; run <= 200; run++) {
        leaves a = {0};
        loops b = {0};
        seed = run;
        for (int i = 0; i < 200; i++) {
            step(&a, &b);
            assert_int_equal(leaves_num(&a), loops_num(&b));
            assert_int_equal(leaves_max(&a), loops_max(&b));
            assert_memory_equal(leaves_data(&a), loops_data(&b), (size_t)a.num * sizeof(cell));
        }
        leaves_free(&a);
        loops_free(&b);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_loops_agree_with_the_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
