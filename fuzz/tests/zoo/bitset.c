/* A bit set that relies on every bit past its end being clear. */
#include "fault.h"

enum { STALE_WORD };

typedef struct bitset {
    uint64_t *words;
    size_t num, max_words;
} bitset;

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(bitset));
}

static void destroy(void *c)
{
    hf_fuzz_free(((bitset *)c)->words);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return ((bitset *)c)->num;
}

static bool get(void *c, size_t index)
{
    return ((bitset *)c)->words[index / 64] >> index % 64 & 1;
}

static void set(void *c, size_t index, bool value)
{
    uint64_t *word = &((bitset *)c)->words[index / 64], bit = UINT64_C(1) << index % 64;
    *word = value ? *word | bit : *word & ~bit;
}

static bool resize(void *c, size_t count, bool fill)
{
    bitset *b = c;
    size_t needed = (count + 63) / 64;
    if (needed > b->max_words) {
        uint64_t *words = hf_fuzz_realloc(b->words, needed * sizeof *words);
        if (!words)
            return false;
        for (b->words = words; b->max_words < needed; b->max_words++)
            words[b->max_words] = 0;
    }
    for (; b->num > count; b->num--)
        set(b, b->num - 1, false);
    for (; b->num < count; b->num++)
        if (fill)
            set(b, b->num, true);
    return true;
}

static void clear(void *c)
{
    bitset *b = c;
    /* The fault misses the last word if it is exactly full. */
    size_t used = HAS(STALE_WORD) && b->num == 64 ? 0 : (b->num + 63) / 64;
    while (used > 0)
        b->words[--used] = 0;
    b->num = 0;
}

static size_t count(void *c)
{
    const bitset *b = c;
    size_t ones = 0;
    for (size_t i = 0; i < (b->num + 63) / 64; i++)
        ones += (size_t)__builtin_popcountll(b->words[i]);
    return ones;
}

HF_FUZZ_BITS(bitset) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .clear = clear,
    .resize = resize,
    .get = get,
    .set = set,
    .count = count,
    .survives_oom = true,
};
