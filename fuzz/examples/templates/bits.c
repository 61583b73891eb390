#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#include <holdfast/bit_array.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(hf_bit_array));
}

static void destroy(void *c)
{
    hf_bit_array_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)hf_bit_array_num(c);
}

/* New bits get `fill`. It returns false only if memory was refused. */
static bool resize(void *c, size_t count, bool fill)
{
    return hf_bit_array_set_num(c, (int32_t)count, fill);
}

static bool get(void *c, size_t index)
{
    return hf_bit_array_get(c, (int32_t)index);
}

static void set(void *c, size_t index, bool value)
{
    hf_bit_array_set(c, (int32_t)index, value);
}

/* How many bits are set. */
static size_t count(void *c)
{
    return (size_t)hf_bit_array_count(c);
}

/* Visits the index of each set bit, lowest first. */
static void iterate(void *c)
{
    HF_BIT_ARRAY_FOR_EACH (it, c)
        hf_fuzz_visit((size_t)it.index);
}

/* It takes a second container of the same length, or the same one twice. */
static bool xor_with(void *to, void *from)
{
    hf_bit_array_xor(to, from);
    return true;
}

HF_FUZZ_BITS(my_bits) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .resize = resize,
    .get = get,
    /* Optional. */
    .num = num,
    .set = set,
    .count = count,
    .iterate = iterate,
    .xor_with = xor_with,
    .count_limit = INT32_MAX,
    .survives_oom = true,
};
