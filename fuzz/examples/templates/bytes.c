#include <holdfast/fuzz.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#define HF_NAME buffer
#define HF_T unsigned char
#include <holdfast/array.h>

static void *create(void)
{
    return hf_fuzz_calloc(1, sizeof(buffer));
}

static void destroy(void *c)
{
    buffer_free(c);
    hf_fuzz_free(c);
}

static size_t num(void *c)
{
    return (size_t)buffer_num(c);
}

/* For a string, add `.is_terminated`, and `.is_text` if it cannot hold a zero byte. A ring has `get`,
   `peek` or `read` in place of this. */
static const void *data(void *c)
{
    return buffer_data(c);
}

/* It takes them all, or returns false. A ring has `write`, which takes as many as fit in `.max_num`. */
static bool append(void *c, const void *bytes, size_t count)
{
    return buffer_append_range(c, (int32_t)count, bytes);
}

static bool insert(void *c, size_t index, const void *bytes, size_t count)
{
    return buffer_insert_range(c, (int32_t)index, (int32_t)count, bytes);
}

static void remove_range(void *c, size_t index, size_t count)
{
    buffer_remove_range(c, (int32_t)index, (int32_t)count, HF_SHRINK);
}

HF_FUZZ_BYTES(my_bytes) = {
    /* Required. */
    .create = create,
    .destroy = destroy,
    .data = data,
    .append = append,
    /* Optional. */
    .num = num,
    .insert = insert,
    .remove_range = remove_range,
    .count_limit = INT32_MAX,
    .survives_oom = true,
};
