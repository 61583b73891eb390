/* The replaced allocation functions of a program that only shifts blocks. While least alignment is
   off, each is the sanitizer's own, with all of its checks. */
#include "runtime/heap/blocks.h"
#include "runtime/heap/shifting.h"

#include <errno.h>

void *__interceptor_reallocarray(void *block, size_t count, size_t size);
void *__interceptor_aligned_alloc(size_t align, size_t size);
int __interceptor_posix_memalign(void **result, size_t align, size_t size);

HF_UNCHECKED void *malloc(size_t size)
{
    return hf_shifting_malloc(size, 0, false);
}

HF_UNCHECKED void *calloc(size_t count, size_t size)
{
    return hf_shifts_plain_blocks() ? hf_shifting_malloc(hf_total_size(count, size), 0, true)
                                    : HF_NEXT(calloc)(count, size);
}

HF_UNCHECKED void *realloc(void *block, size_t size)
{
    return hf_shifting_realloc(block, size);
}

HF_UNCHECKED void *reallocarray(void *block, size_t count, size_t size)
{
    size_t total = hf_total_size(count, size);
    return total < SIZE_MAX ? hf_shifting_realloc(block, total)
                            : __interceptor_reallocarray(hf_base_of(block), count, size);
}

HF_UNCHECKED void *memalign(size_t align, size_t size)
{
    return hf_shifting_malloc(size, align, false);
}

/* In these two, a request that the sanitizer holds to be invalid is left to it. */
HF_UNCHECKED void *aligned_alloc(size_t align, size_t size)
{
    return hf_shifts_plain_blocks() && align > 0 && size % align == 0
               ? hf_shifting_malloc(size, align, false)
               : __interceptor_aligned_alloc(align, size);
}

int posix_memalign(void **result, size_t align, size_t size)
{
    if (!hf_shifts_plain_blocks() || align < sizeof(void *) || (align & (align - 1)) != 0)
        return __interceptor_posix_memalign(result, align, size);
    void *block = hf_shifting_malloc(size, align, false);
    if (block)
        *result = block;
    return block ? 0 : ENOMEM;
}
