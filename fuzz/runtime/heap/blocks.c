/* What every replaced allocation function does: refuse the request, or pass it on and record it. */
#include "runtime/heap/guards.h"
#include "runtime/heap/shifting.h"

#include <errno.h>
#include <link.h>
#include <stdlib.h>

#ifdef HF_HEAP_GUARDS
enum { HF_GUARDS = true };
#else
enum { HF_GUARDS = false };
#endif

size_t malloc_usable_size(void *block);

static bool hf_sees_frees;
/* Saves searching the whole ledger for a block that has just left it. */
static _Thread_local volatile bool hf_is_deleting;

/* These libraries allocate on first use, as for a stream's buffer. Counting that would give
   `fail_alloc 2` another meaning in another process. A library's code lies before `l_ld`. */
HF_UNCHECKED static bool hf_is_system_code(const void *address)
{
    static const char *const names[] = {"/libc.so", "/ld-linux", "/libstdc++.so", "/libc++abi.so"};
    for (const struct link_map *each = _r_debug.r_map; each; each = each->l_next)
        if (each->l_addr <= (uintptr_t)address && (uintptr_t)address < (uintptr_t)each->l_ld)
            for (size_t i = 0; i < sizeof names / sizeof *names; i++)
                if (strstr(each->l_name, names[i]))
                    return true;
    return false;
}

HF_UNCHECKED static bool hf_is_refused(hf_request request)
{
    if (!HF_MALLOC_MAY_BE_REFUSED || hf_allocates_for_itself || !hf_faults_are_allowed() ||
        hf_is_system_code(request.caller))
        return false;
    /* A block that is not live goes on to the sanitizer, which reports it. */
    if (request.old && __sanitizer_get_ownership &&
        !__sanitizer_get_ownership(hf_base_of(request.old)))
        return false;
    bool grows = !request.old || request.size > malloc_usable_size(request.old);
    return hf_faults_refuse_allocation(request.size, grows);
}

HF_UNCHECKED static void *hf_pass_on(hf_request request, size_t size)
{
    return request.old ? hf_shifting_realloc(request.old, size)
                       : hf_shifting_malloc(size, request.align, request.is_zeroed);
}

HF_UNCHECKED void *hf_heap_allocate(hf_request request)
{
    /* realloc to a size of 0 frees the block, so it is no request for memory. */
    if (!hf_in_trace || (request.old && request.size == 0))
        return hf_pass_on(request, request.size);
    if (hf_is_refused(request)) {
        errno = ENOMEM;
        return NULL;
    }
    bool is_guarded = HF_GUARDS && hf_sees_frees && request.size <= HF_FUZZ_LARGEST_BLOCK;
    size_t guard_size = is_guarded ? hf_guard_size_for(request.size) : 0;
    hf_heap_block block = {hf_pass_on(request, request.size + guard_size), request.size, guard_size,
                           request.align, request.family};
    if (block.start && is_guarded)
        hf_set_guard(block);
    if (block.start && hf_sees_frees)
        hf_enter_block(block);
    return block.start;
}

/* The sanitizer takes every block for malloc's, so its checks of the family are made here. */
static void hf_retire(const volatile void *start, hf_family family, size_t size, size_t align)
{
    static const char *const makers[] = {"malloc", "new", "new[]"};
    static const char *const enders[] = {"free or realloc", "delete", "delete[]"};
    hf_heap_block block = hf_find_block(start, true);
    if (!block.start)
        return;
    hf_expect_guard(block);
    if (block.family != family)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "block_owner", "expected %s for a block from %s, got %s",
                     enders[block.family], makers[block.family], enders[family]);
    if (size != 0 && size != block.size)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "block_size", "expected %zu, as when allocated, got %zu",
                     block.size, size);
    if (family != HF_FROM_MALLOC && align != block.align)
        HF_FUZZ_FAIL(HF_FUZZ_ALLOCATOR, "block_alignment",
                     "expected %zu, as when allocated, got %zu", block.align, align);
}

void hf_heap_delete(void *block, hf_family family, size_t size, size_t align)
{
    hf_retire(block, family, size, align);
    hf_is_deleting = true;
    free(block);
    hf_is_deleting = false;
}

static void hf_on_malloc(const volatile void *block, size_t size)
{
    (void)block;
    (void)size;
}

static void hf_on_free(const volatile void *block)
{
    if (!hf_is_deleting)
        hf_retire(hf_block_being_freed(block), HF_FROM_MALLOC, 0, 0);
}

__attribute__((constructor)) static void hf_watch_frees(void)
{
    /* UBSan alone accepts the hooks too, but has no allocator that would call them. MemorySanitizer
       calls none for a block that it resizes in place. */
    hf_sees_frees = __interceptor_malloc && !__msan_unpoison &&
                    __sanitizer_install_malloc_and_free_hooks &&
                    __sanitizer_install_malloc_and_free_hooks(hf_on_malloc, hf_on_free);
}

#ifdef HF_HEAP_GUARDS
void hf_fuzz_check_guards(void)
{
    if (!hf_lock_ledger())
        return;
    hf_heap_block damaged = {0};
    for (size_t i = 0; i < hf_ledger.count && !damaged.start; i++)
        if (hf_whole_guard_bytes(hf_ledger.blocks[i]) < hf_ledger.blocks[i].guard_size)
            damaged = hf_ledger.blocks[i];
    hf_unlock_ledger();
    hf_expect_guard(damaged);
}

/* A library may use all that this gives, so it leaves out the guard. */
size_t malloc_usable_size(void *block)
{
    hf_heap_block found = hf_find_block(block, false);
    return found.start ? found.size : hf_shifting_usable_size(block);
}
#endif
