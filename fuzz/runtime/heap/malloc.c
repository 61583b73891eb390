/* The C library's allocation functions, in a program that keeps a ledger. The sanitizer tells the
   ledger of each `free`. */
#include "runtime/heap/blocks.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#define HF_ALLOCATE(...) \
    hf_heap_allocate((hf_request){.caller = __builtin_return_address(0), __VA_ARGS__})

HF_UNCHECKED void *malloc(size_t size)
{
    return HF_ALLOCATE(.size = size);
}

HF_UNCHECKED void *calloc(size_t count, size_t size)
{
    return HF_ALLOCATE(.size = hf_total_size(count, size), .is_zeroed = true);
}

HF_UNCHECKED void *realloc(void *block, size_t size)
{
    return HF_ALLOCATE(.size = size, .old = block);
}

void *reallocarray(void *block, size_t count, size_t size)
{
    return HF_ALLOCATE(.size = hf_total_size(count, size), .old = block);
}

void *aligned_alloc(size_t align, size_t size)
{
    return HF_ALLOCATE(.size = size, .align = align);
}

void *memalign(size_t align, size_t size)
{
    return HF_ALLOCATE(.size = size, .align = align);
}

int posix_memalign(void **result, size_t align, size_t size)
{
    if (align < sizeof(void *) || (align & (align - 1)) != 0)
        return EINVAL;
    void *block = HF_ALLOCATE(.size = size, .align = align);
    if (block)
        *result = block;
    return block ? 0 : ENOMEM;
}

void *valloc(size_t size)
{
    return HF_ALLOCATE(.size = size, .align = (size_t)sysconf(_SC_PAGESIZE));
}

void *pvalloc(size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE), pages = size / page + (size % page > 0 || !size);
    return HF_ALLOCATE(.size = hf_total_size(pages, page), .align = page);
}

char *strdup(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = HF_ALLOCATE(.size = size);
    return copy ? memcpy(copy, text, size) : NULL;
}

char *strndup(const char *text, size_t most)
{
    size_t length = 0;
    while (length < most && text[length] != '\0')
        length++;
    char *copy = HF_ALLOCATE(.size = length + 1, .is_zeroed = true);
    return copy ? memcpy(copy, text, length) : NULL;
}

wchar_t *wcsdup(const wchar_t *text)
{
    size_t size = (wcslen(text) + 1) * sizeof *text;
    wchar_t *copy = HF_ALLOCATE(.size = size);
    return copy ? memcpy(copy, text, size) : NULL;
}
