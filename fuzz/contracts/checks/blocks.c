/* The user's calls to the allocator, which redirect.h sends here. */
#include "contracts/checks/checking.h"
#include "contracts/checks/memory.h"
#include "runtime/runtime.h"

#include <stdlib.h>
#include <string.h>

/* A run with more would take too long to copy for each state. */
enum { MOST_BLOCKS = 2000, BYTES_IN_A_STEP = 16, BLOCKS_IN_A_STEP = 16, LARGEST_BLOCK = 64 << 20 };

void __asan_poison_memory_region(const volatile void *start, size_t size);

#if HF_UNDER_MSAN
/* One text serves both builds, and it was preprocessed for AddressSanitizer. */
void __asan_poison_memory_region(const volatile void *start, size_t size)
{
    (void)start, (void)size;
}

void __asan_unpoison_memory_region(const volatile void *start, size_t size)
{
    (void)start, (void)size;
}
#endif

int hf_allocations, hf_refused_allocation;

static hf_block *table;
static size_t count, capacity;
static unsigned next_age;

hf_block *hf_blocks(size_t *how_many)
{
    *how_many = count;
    return table;
}

hf_block *hf_block_at(uintptr_t address)
{
    static size_t last;
    if (last < count && address - table[last].start <= table[last].size)
        return &table[last];
    hf_checker.steps += (long)count / BLOCKS_IN_A_STEP;
    for (size_t i = count; i-- > 0;)
        if (address - table[i].start <= table[i].size)
            return &table[last = i];
    return NULL;
}

unsigned hf_next_age(void)
{
    return next_age;
}

static hf_block *enter(void *start, size_t size)
{
    table = hf_table_grow(table, count, &capacity, sizeof *table);
    table[count] = (hf_block){.start = (uintptr_t)start, .size = size, .age = next_age++};
    return &table[count++];
}

void hf_add_draft(void *start)
{
    enter(start, 0)->is_draft = true;
}

void hf_drop_blocks(unsigned age, bool frees)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (table[i].age < age)
            table[kept++] = table[i];
        else if (frees && !table[i].is_draft)
            free(hf_pointer(table[i].start));
    }
    count = kept;
    next_age = age;
}

static bool is_granted(size_t size)
{
    if (hf_call_depth() > 0 && ++hf_allocations == hf_refused_allocation)
        return false;
    if (hf_checker.escape && (size > LARGEST_BLOCK || count > MOST_BLOCKS))
        hf_abandon("it takes too much memory");
    hf_checker.steps += (long)(size / BYTES_IN_A_STEP);
    return true;
}

static void *tracked(void *start, size_t size, void *const *frame)
{
    if (!start)
        return NULL;
    hf_block *block = enter(start, size);
    block->is_charged = hf_call_depth() > 0;
    if (block->is_charged)
        block->callers = hf_callers_of(frame);
    if (size == 0 && !HF_UNDER_MSAN) /* It would let one byte be used. */
        __asan_poison_memory_region(start, 1);
    return start;
}

/* MemorySanitizer puts blocks side by side, and the end of one must not be the next one's start. */
#define PADDED(size) ((size) + (HF_UNDER_MSAN && (size) < SIZE_MAX))
#define TRACKED(call, size) \
    (is_granted(size) ? tracked(call, size, __builtin_frame_address(0)) : NULL)

void *hf_contract_malloc(size_t size)
{
    return TRACKED(malloc(PADDED(size)), size);
}

void *hf_contract_calloc(size_t elements, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(elements, size, &bytes))
        return NULL;
    return TRACKED(calloc(PADDED(bytes), 1), bytes);
}

void *hf_contract_aligned_alloc(size_t align, size_t size)
{
    return TRACKED(aligned_alloc(align, size + HF_UNDER_MSAN * align), size);
}

char *hf_contract_strndup(const char *text, size_t most)
{
    size_t length = 0;
    while (length < most && text[length])
        length++;
    char *copy = TRACKED(calloc(PADDED(length + 1), 1), length + 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

char *hf_contract_strdup(const char *text)
{
    return hf_contract_strndup(text, strlen(text));
}

/* Says whether the allocator should hear of it. It reports a pointer that it did not give. */
static bool forget(void *start)
{
    hf_block *block = hf_block_at((uintptr_t)start);
    if (block && block->is_draft)
        return false;
    if (block && block->start == (uintptr_t)start)
        *block = table[--count];
    return true;
}

void hf_contract_free(void *start)
{
    if (start && forget(start))
        free(start);
}

void *hf_contract_realloc(void *start, size_t size)
{
    if (!is_granted(size))
        return NULL;
    if (start && !forget(start))
        hf_abandon("a hook reallocates its element");
    void *moved = realloc(start, start && size == 0 ? 0 : PADDED(size));
    return tracked(moved, size, __builtin_frame_address(0));
}

void hf_contract_abort(void)
{
    if (hf_checker.escape && hf_refused_allocation && hf_allocations >= hf_refused_allocation)
        hf_abandon("it aborts when it has no memory");
    abort();
}
