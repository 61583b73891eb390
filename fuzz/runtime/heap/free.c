/* The C library's functions that take a block back, or measure it, where blocks may be shifted. */
#include "runtime/heap/shifting.h"

HF_UNCHECKED void free(void *block)
{
    hf_shifting_free(block);
}

#ifndef HF_HEAP_GUARDS
HF_UNCHECKED size_t malloc_usable_size(void *block)
{
    return hf_shifting_usable_size(block);
}
#endif
