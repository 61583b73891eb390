/* Tests a stateful API that is no container: the file table of file_table.h.

       holdfast fuzz fuzz/examples/file_table.c */
#include "file_table.h"

#include <holdfast/fuzz.h>

static file_table table;

/* The model: what each file should hold, and which file each descriptor is for. */
enum { MAX_FILES = 100, MAX_SIZE = 200 };
typedef struct contents {
    size_t size;
    unsigned char bytes[MAX_SIZE];
} contents;
static contents files[MAX_FILES];
static int file_count;
HF_FUZZ_HANDLES(descriptors, int, contents *);

static bool has_room(void)
{
    return hf_fuzz_handle_count(&descriptors) < FT_MAX_OPEN;
}

static contents *file_of(int fd)
{
    return *HF_FUZZ_MODEL(descriptors, fd);
}

HF_FUZZ_RULE_IF(0, open, has_room() && file_count < MAX_FILES)
{
    int fd = HF_FUZZ_CALL(ft_open(&table));
    files[file_count].size = 0;
    *HF_FUZZ_KEEP(descriptors, fd) = &files[file_count++];
}

HF_FUZZ_RULE(1, close, (int, fd, hf_fuzz_handle(&descriptors)))
{
    HF_FUZZ_CALL(ft_close(&table, fd));
    HF_FUZZ_FORGET(descriptors, fd);
}

HF_FUZZ_RULE_IF(2, dup, has_room(), (int, fd, hf_fuzz_handle(&descriptors)))
{
    contents *file = file_of(fd);
    int copy = HF_FUZZ_CALL(ft_dup(&table, fd));
    *HF_FUZZ_KEEP(descriptors, copy) = file;
}

HF_FUZZ_RULE(3, append, (int, fd, hf_fuzz_handle(&descriptors)),
             (size_t, size, hf_fuzz_between(0, MAX_SIZE - (int64_t)file_of(fd)->size)),
             (const void *, data, hf_fuzz_bytes(size)))
{
    HF_FUZZ_EXPECT("result", true, HF_FUZZ_CALL(ft_append(&table, fd, data, size)));
    memcpy(file_of(fd)->bytes + file_of(fd)->size, data, size);
    file_of(fd)->size += size;
}

HF_FUZZ_RULE(4, read, (int, fd, hf_fuzz_handle(&descriptors)),
             (size_t, offset, hf_fuzz_below((int64_t)file_of(fd)->size)))
{
    HF_FUZZ_EXPECT("result", file_of(fd)->bytes[offset],
                   HF_FUZZ_CALL(ft_byte_at(&table, fd, offset)));
}

static void *create(const unsigned *settings)
{
    (void)settings;
    file_count = 0;
    table = (file_table){0};
    return &table;
}

static void destroy(void *state)
{
    (void)state;
    HF_FUZZ_CALL(ft_close_all(&table));
}

static void check(void *state)
{
    (void)state;
    HF_FUZZ_FOR_EACH_HANDLE (fd, descriptors)
        HF_FUZZ_EXPECT("size", file_of(fd)->size, HF_FUZZ_QUERY(ft_size(&table, fd)));
}

static size_t size(const void *state)
{
    (void)state;
    return hf_fuzz_handle_count(&descriptors);
}

HF_FUZZ_TARGET(file_table) = {.create = create, .destroy = destroy, .check = check, .size = size};
