/* The harness's own memory, and its way out when it cannot work. */
#include "runtime/runtime.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

_Thread_local volatile bool hf_in_trace, hf_allocates_for_itself;

_Thread_local volatile long hf_malloc_balance;

void hf_fuzz_give_up(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs(HF_GAVE_UP_PREFIX, stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    exit(2);
}

void *hf_table_grow(void *table, size_t count, size_t *capacity, size_t entry_size)
{
    if (count < *capacity)
        return table;
    *capacity = 2 * count + 1024;
    long balance = hf_malloc_balance;
    void *grown = HF_OWN_ALLOCATION(realloc(table, *capacity * entry_size));
    if (!grown)
        hf_fuzz_give_up("no memory to track %zu items, blocks or handles", count);
    hf_malloc_balance = balance;
    return grown;
}
