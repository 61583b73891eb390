/* The `bit_array` target: every public function of <holdfast/bit_array.h> against its model. */
#include "targets/bit_array/fixture.h"

hf_bit_array a, b;
hf_bits_model model, model_of_b;

static void begin_reproducer(void)
{
    declare_heap();
    hf_fuzz_declare("#include <holdfast/bit_array.h>");
    hf_fuzz_write("hf_bit_array a = {0};\nhf_bit_array b = {0};");
    HF_FUZZ_NAME(&a);
    HF_FUZZ_NAME(&b);
}

static void *create(const unsigned *settings)
{
    unsigned allocator = settings[0];
    HF_FUZZ_IF_WRITING(begin_reproducer());
    a = (hf_bit_array){0};
    memset(&b, 0xA5, sizeof b);
    hf_bit_array_init(&b);
    if (allocator > 0)
        HF_FUZZ_CALL(hf_bit_array_init_with(&a, tracked_allocator(allocator)), allocator);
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

static void check_array(const hf_bit_array *s)
{
    const hf_bits_model *m = model_of(s);
    HF_FUZZ_EXPECT("num", m->num, HF_FUZZ_QUERY(hf_bit_array_num(s), s));
    HF_FUZZ_EXPECT("capacity", hf_bits_max(m), HF_FUZZ_QUERY(hf_bit_array_max(s), s));
    for (int32_t i = 0; i < m->num; i++)
        HF_FUZZ_EXPECT("contents", m->bits[i], HF_FUZZ_QUERY(hf_bit_array_get(s, i), s, i));
    int32_t last = (int32_t)m->num / 64, used = (int32_t)m->num % 64;
    if (used > 0)
        HF_FUZZ_ASSERT(HF_FUZZ_QUERY((s)->words[last] >> used == 0, s, last, used),
                       HF_FUZZ_INVARIANT, "slack", "expected no bit set past %d, got some",
                       (int)m->num);
}

static void check(void *state)
{
    (void)state;
    check_array(&a);
    check_array(&b);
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
    .create = create,
    .destroy = destroy,
    .check = check,
    .size = size,
    .show = show,
    .settings = {&allocator_setting},
    .fails_allocations = true,
};
