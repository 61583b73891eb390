/* The `bit_array` target: every public function of <holdfast/bit_array.h> against its model. */
#include "targets/bit_array/fixture.h"

/* More bits than the largest tracked block holds. */
#define REFUSED ((int64_t)HF_FUZZ_LARGEST_BLOCK * 8 + 1)

hf_fuzz_operations bit_operations;
hf_bit_array a, b;
hf_bits_model model, model_of_b;

const hf_bit_array *choose_source(int64_t which)
{
    HF_FUZZ_BIND(source, which ? "&b" : "&a");
    return which ? &b : &a;
}

const hf_bits_model *model_of(const hf_bit_array *array)
{
    return array == &a ? &model : &model_of_b;
}

static hf_fuzz_range marked(int64_t high, int64_t mark)
{
    return (hf_fuzz_range){.high = high, .mark = mark};
}

HF_FUZZ_ARGUMENT(a_value, "value")
{
    return hf_fuzz_between(0, 1);
}

HF_FUZZ_ARGUMENT(a_source, "source")
{
    return hf_fuzz_between(0, 1);
}

/* Each mark is the edge of a word, or of the block. */
HF_FUZZ_ARGUMENT(an_index, "index")
{
    return marked(model.num - 1, model.num / 128 * 64 + 63);
}

HF_FUZZ_ARGUMENT(a_position, "index")
{
    return marked(model.num, model.num / 128 * 64 + 63);
}

HF_FUZZ_ARGUMENT(a_length, "count")
{
    return marked(model.num - earlier[0], 63 - earlier[0] % 64);
}

HF_FUZZ_ARGUMENT(an_addition, "count")
{
    return (hf_fuzz_range){0, HF_BITS_CAPACITY - model.num, 63 - model.num % 64, REFUSED,
                           INT32_MAX};
}

HF_FUZZ_ARGUMENT(a_size, "count")
{
    return (hf_fuzz_range){0, HF_BITS_CAPACITY, hf_bits_max(&model), REFUSED, INT32_MAX};
}

static void begin_reproducer(void)
{
    declare_heap();
    hf_fuzz_declare("#include <holdfast/bit_array.h>");
    hf_fuzz_borrow("targets/bit_array/shared_code.h");
    hf_fuzz_write("hf_bit_array a = {0}, b = {0};");
}

static void *create(const unsigned *settings)
{
    unsigned allocator = settings[0];
    HF_FUZZ_IF_WRITING(begin_reproducer());
    HF_FUZZ_BIND(allocator, "%u", allocator);
    a = (hf_bit_array){0};
    memset(&b, 0xA5, sizeof b);
    hf_bit_array_init(&b);
    if (allocator > 0)
        HF_FUZZ_CALL(hf_bit_array_init_with(&a, tracked_allocator(allocator)));
    hf_bits_init(&model, size_classes[allocator]);
    hf_bits_init(&model_of_b, NULL);
    return &model;
}

static void destroy(void *state)
{
    (void)state;
    HF_FUZZ_CALL(hf_bit_array_free(&a));
    HF_FUZZ_CALL(hf_bit_array_free(&b));
}

static void check_array(const hf_bit_array *source)
{
    const hf_bits_model *m = model_of(source);
    HF_FUZZ_EXPECT("num", m->num, HF_FUZZ_QUERY(hf_bit_array_num(source)));
    HF_FUZZ_EXPECT("capacity", hf_bits_max(m), HF_FUZZ_QUERY(hf_bit_array_max(source)));
    for (int32_t i = 0; i < m->num; i++) {
        HF_FUZZ_BIND(i, "%d", i);
        HF_FUZZ_EXPECT("contents", m->bits[i], HF_FUZZ_QUERY(hf_bit_array_get(source, i)));
    }
    int32_t last = (int32_t)m->num / 64, used = (int32_t)m->num % 64;
    if (used > 0 && source->words[last] >> used != 0) {
        HF_FUZZ_WRITE("CHECK(%s.words[%d] >> %d == 0);", source == &a ? "a" : "b", last, used);
        HF_FUZZ_FAIL(HF_FUZZ_INVARIANT, "slack", "expected no bit set past %d, got some",
                     (int)m->num);
    }
}

static void check(void *state)
{
    (void)state;
    check_array(choose_source(0));
    check_array(choose_source(1));
}

static void show(void *state)
{
    static hf_item expected[HF_BITS_CAPACITY], actual[HF_BITS_CAPACITY];
    size_t expected_count = 0, actual_count = 0;
    (void)state;
    for (int32_t i = 0; i < HF_BITS_CAPACITY; i++) {
        if (hf_bits_get(&model, i))
            expected[expected_count++] = (hf_item)i;
        if (i < a.num && hf_bit_array_get(&a, i))
            actual[actual_count++] = (hf_item)i;
    }
    hf_fuzz_show_number("num", model.num, a.num);
    hf_fuzz_show_number("max", hf_bits_max(&model), a.max);
    hf_fuzz_show_items("set", expected_count, expected, actual_count, actual);
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)(model.num + model_of_b.num);
}

static const hf_fuzz_setting allocator_setting = {"allocator", allocator_names};

HF_FUZZ_TARGET(bit_array) = {
    .operations = &bit_operations,
    .create = create,
    .destroy = destroy,
    .check = check,
    .size = size,
    .show = show,
    .settings = {&allocator_setting},
    .fails_allocations = true,
};
