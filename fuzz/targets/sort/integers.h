/* The sort of integers under the built-in order, which uses vectors where the processor has them.
   The result is fixed, so the check compares it place by place. */
#include <holdfast/fuzz/variant.h>

#include "models/order.h"
#include "targets/shared/heap.h"

#define HF_NAME subject
#define HF_SCALAR
#include <holdfast/array.h>

enum { MOST_INTEGERS = 2048, BITS = 8 * sizeof(subject_element) };

static subject a;
static hf_list model;

static int64_t rank_of(uint64_t bits)
{
    bool is_signed = (subject_element)-1 < 1;
    return is_signed ? (int64_t)(subject_element)bits : (int64_t)(bits ^ (uint64_t)1 << 63);
}

/* A small number lies round zero, or round a power of two at which a comparison of the wrong sign or
   width goes wrong. */
#define A_CENTRE hf_fuzz_between(0, 3)

static void add(int64_t offset, int centre)
{
    const int powers[] = {0, BITS - 1, BITS / 2, BITS / 2 - 1};
    uint64_t bits = (uint64_t)(subject_element)(((uint64_t)1 << powers[centre]) + (uint64_t)offset);
    int64_t value = (int64_t)bits;
    bool result = HF_FUZZ_TRY(subject_push(&a, (subject_element)value), value);
    if (result)
        hf_list_insert(&model, model.num, 1, &bits);
    else
        HF_FUZZ_EXPECT("result", nothing_was_refused(), result);
}

HF_FUZZ_RULE_IF(12, add_integer, model.num < MOST_INTEGERS,
                (int64_t, offset, hf_fuzz_between(INT16_MIN, INT16_MAX)), (int, centre, A_CENTRE))
{
    add(offset, centre);
}

enum { RISING, FALLING, SCATTERED, ORGAN_PIPE, EVERY_BIT, PATTERNS };

/* The spread is how many different values there may be on each side of the centre; 0 is no limit. */
HF_FUZZ_RULE(13, add_integers, (int64_t, count, hf_fuzz_up_to(MOST_INTEGERS - model.num, 64)),
             (int, pattern, hf_fuzz_between(0, PATTERNS - 1)),
             (int, spread, hf_fuzz_between(0, 255)), (int, centre, A_CENTRE))
{
    for (int64_t i = 0; i < count; i++) {
        uint64_t square = (uint64_t)(model.num * model.num + count);
        int64_t mixed = (int64_t)(square * 0x9E3779B97F4A7C15U), up = i - count / 2;
        int64_t values[PATTERNS] = {up, -up, mixed / ((int64_t)1 << 48), up < 0 ? up : -up, mixed};
        add(spread > 0 ? values[pattern] % spread : values[pattern], centre);
    }
}

HF_FUZZ_RULE(14, sort_integers)
{
    HF_FUZZ_TRY(subject_sort(&a));
    hf_order_stable_sort(&model, rank_of);
}

/* No adversary can watch the built-in order, so this lowers the depth at which the sort gives up. */
HF_FUZZ_RULE(15, sort_to_depth, (int, depth, hf_fuzz_between(0, 4)))
{
    if (subject_less_has_vectors_(NULL, NULL))
        HF_FUZZ_TRY(subject_less_vector_sort_(a.data, 0, a.num, depth, NULL, NULL), depth);
    else
        HF_FUZZ_TRY(subject_less_quick_sort_(a.data, 0, a.num, depth, NULL, NULL), depth);
    hf_order_stable_sort(&model, rank_of);
}

static void begin_reproducer(void)
{
    declare_heap();
    hf_fuzz_copy_lines(__FILE__, "#define HF_");
    hf_fuzz_copy_lines(__BASE_FILE__, "#define HF_");
    hf_fuzz_declare("#include <holdfast/array.h>");
    hf_fuzz_write("subject a = {0};");
}

static void *create(const unsigned *settings)
{
    (void)settings;
    HF_FUZZ_IF_WRITING(begin_reproducer());
    subject_init(&a);
    model.num = 0;
    return &model;
}

static void destroy(void *state)
{
    (void)state;
    HF_FUZZ_TRY(subject_free(&a));
}

static void check(void *state)
{
    (void)state;
    HF_FUZZ_EXPECT("num", model.num, HF_FUZZ_QUERY(subject_num(&a)));
    for (int64_t i = 0; i < model.num; i++)
        if (hf_fuzz_writing || (uint64_t)a.data[i] != model.items[i])
            HF_FUZZ_EXPECT("contents", model.items[i], HF_FUZZ_QUERY(subject_data_const(&a)[i], i));
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)model.num;
}

HF_FUZZ_VARIANT(VARIANT) = {.create = create, .destroy = destroy, .check = check, .size = size};
