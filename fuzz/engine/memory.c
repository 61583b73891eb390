/* Tracked allocation. Each block is one of the C library's, with its record kept apart, so that
   AddressSanitizer's red zones lie right against it. */
#include "engine/tracking.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

enum { JUNK = 0xA5, MALLOC_ALIGN = _Alignof(max_align_t) };

typedef struct record {
    void *block, *owner;
    size_t size, align;
} record;

static struct {
    record *records;
    size_t count, capacity;
} heap;

/* A test of the engine has no definition of a target. */
#pragma weak hf_fuzz_shares_heap_

static bool is_shared(void)
{
    return &hf_fuzz_shares_heap_ && hf_fuzz_shares_heap_;
}

void hf_memory_reset(void)
{
    while (heap.count > 0)
        hf_fuzz_free(heap.records[heap.count - 1].block);
}

void hf_memory_expect_none(void)
{
    if (heap.count == 0)
        return;
    HF_FUZZ_WRITE("CHECK(hf_heap_ledger.count == 0);");
    HF_FUZZ_FAIL(HF_FUZZ_LEAK, "leaked_block",
                 "expected every block to be freed, got %zu left, one of %zu bytes", heap.count,
                 heap.records[0].size);
}

/* Gives the count if it is not there. It searches from the newest, the likeliest to go next. */
static size_t search(const volatile void *block)
{
    for (size_t i = heap.count; i-- > 0;)
        if (heap.records[i].block == block)
            return i;
    return heap.count;
}

static size_t find(const void *block)
{
    size_t index = search(block);
    if (index == heap.count)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "unknown_block", "expected a live block, got %s",
                     block ? "one that was freed already or never allocated here" : "null");
    return index;
}

static void track(record block)
{
    heap.records = hf_table_grow(heap.records, heap.count, &heap.capacity, sizeof(record));
    heap.records[heap.count++] = block;
}

/* If the heap is shared, a live block that the C library allocated, as for strdup, will do too. */
static size_t find_or_adopt(void *block)
{
    if (is_shared() && search(block) == heap.count &&
        (!__sanitizer_get_ownership || __sanitizer_get_ownership(block)))
        track((record){block, NULL, malloc_usable_size(block), MALLOC_ALIGN});
    return find(block);
}

void hf_memory_note_free(const volatile void *block)
{
    if (!is_shared() || hf_allocates_for_itself)
        return;
    size_t index = search(block);
    if (index < heap.count)
        heap.records[index] = heap.records[--heap.count];
}

static void expect_same(const char *check, size_t expected, size_t actual)
{
    if (expected != actual)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, check, "expected %zu, as when allocated, got %zu", expected,
                     actual);
}

static void expect_block(const void *owner, const void *block, size_t size, size_t align)
{
    size_t index = find(block);
    if (heap.records[index].owner != owner)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "block_owner",
                     "expected the block's own allocator, got another");
    expect_same("block_size", heap.records[index].size, size);
    expect_same("block_alignment", heap.records[index].align, align);
}

static void *allocate(void *owner, size_t size, size_t align)
{
    void *block = HF_OWN_ALLOCATION(align <= MALLOC_ALIGN
                                        ? malloc(size > 0 ? size : 1)
                                        : aligned_alloc(align, (size + align - 1) / align * align));
    if (!block)
        hf_give_up("no memory for a block of %zu bytes", size);
    track((record){block, owner, size, align});
    return memset(block, JUNK, size);
}

static void *move(void *owner, void *block, size_t old_size, size_t new_size, size_t align)
{
    if (hf_faults_refuse_allocation(new_size, !block || new_size > old_size)) {
        errno = ENOMEM;
        return NULL;
    }
    void *moved = allocate(owner, new_size, align);
    if (block)
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
    hf_fuzz_free(block);
    return moved;
}

void *hf_fuzz_malloc(size_t size)
{
    return move(NULL, NULL, 0, size, MALLOC_ALIGN);
}

void *hf_fuzz_calloc(size_t count, size_t size)
{
    size_t total = size != 0 && count > SIZE_MAX / size ? SIZE_MAX : count * size;
    void *block = hf_fuzz_malloc(total);
    return block ? memset(block, 0, total) : NULL;
}

void *hf_fuzz_realloc(void *block, size_t size)
{
    if (!block)
        return hf_fuzz_malloc(size);
    size_t index = find_or_adopt(block);
    return move(NULL, block, heap.records[index].size, size, MALLOC_ALIGN);
}

void hf_fuzz_free(void *block)
{
    if (!block)
        return;
    size_t index = find_or_adopt(block);
    heap.records[index] = heap.records[--heap.count];
    hf_allocates_for_itself = true; /* Or hf_memory_note_free would search for it again. */
    free(block);
    hf_allocates_for_itself = false;
}

void *hf_fuzz_reallocate(void *owner, void *block, size_t old_size, size_t new_size, size_t align)
{
    if (new_size == 0)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "empty_request", "expected a size above 0, got 0");
    if (align == 0 || (align & (align - 1)) != 0)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "block_alignment", "expected a power of two, got %zu",
                     align);
    if (block)
        expect_block(owner, block, old_size, align);
    else if (old_size != 0)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "block_size", "expected 0 for a new block, got %zu",
                     old_size);
    return move(owner, block, old_size, new_size, align);
}

void hf_fuzz_release(void *owner, void *block, size_t size, size_t align)
{
    expect_block(owner, block, size, align);
    hf_fuzz_free(block);
}
