/* A string that grows. */
#include "fault.h"

enum { SIZE_WRAPS, SEARCH_MISSES_LAST };

typedef struct text {
    char *bytes;
    size_t num, max; /* neither counts the zero at the end */
} text;

static void *create(void)
{
    text *t = hf_fuzz_calloc(1, sizeof *t);
    t->bytes = hf_fuzz_calloc(1, 1);
    return t;
}

static void destroy(void *c)
{
    hf_fuzz_free(((text *)c)->bytes);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return ((text *)c)->num;
}

static const void *data(void *c)
{
    return ((text *)c)->bytes;
}

static bool reserve(void *c, size_t count)
{
    text *t = c;
    if (count <= t->max)
        return true;
    bool fits = count < SIZE_MAX / 2 || HAS(SIZE_WRAPS);
    char *bytes = fits ? hf_fuzz_realloc(t->bytes, 2 * count + 1) : NULL;
    if (bytes)
        *t = (text){bytes, t->num, 2 * count};
    return bytes != NULL;
}

static bool append(void *c, const void *bytes, size_t count)
{
    text *t = c;
    if (count > SIZE_MAX / 4 || !reserve(t, t->num + count))
        return false;
    memcpy(t->bytes + t->num, bytes, count);
    t->bytes[t->num += count] = '\0';
    return true;
}

static bool find(void *c, size_t from, const void *bytes, size_t count, size_t *index)
{
    const text *t = c;
    for (*index = from; *index + count + HAS(SEARCH_MISSES_LAST) <= t->num; ++*index)
        if (memcmp(t->bytes + *index, bytes, count) == 0)
            return true;
    return false;
}

HF_FUZZ_BYTES(text) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .reserve = reserve,
    .data = data,
    .append = append,
    .find = find,
    .is_terminated = true,
    .count_limit = SIZE_MAX,
    .survives_oom = true,
};
