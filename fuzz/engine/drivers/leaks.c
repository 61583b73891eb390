#include "engine/drivers/leaks.h"

#include "runtime/runtime.h"

#include <string.h>

__attribute__((weak)) size_t __asan_get_alloc_stack(void *block, void **frames, size_t most,
                                                    int *thread);

enum { REMEMBERED = 1 << 18 };

/* The latest allocations, whether or not they have been freed. */
static const volatile void *allocated[REMEMBERED];
static size_t allocations;

static struct {
    hf_stack *stacks;
    size_t count, most;
} found;

static void add_stack_of(const volatile void *block)
{
    if (found.count == found.most)
        return;
    hf_stack stack = {0};
    int thread = 0;
    stack.count = (int)__asan_get_alloc_stack((void *)block, stack.frames, HF_STACK_DEPTH, &thread);
    for (size_t i = 0; i < found.count; i++)
        if (memcmp(found.stacks[i].frames, stack.frames, sizeof stack.frames) == 0)
            return;
    found.stacks[found.count++] = stack;
}

static void on_malloc(const volatile void *block, size_t size)
{
    (void)size;
    if (hf_in_trace)
        allocated[allocations++ % REMEMBERED] = block;
}

void hf_leaks_watch(void)
{
    if (__asan_get_alloc_stack)
        __sanitizer_install_malloc_and_free_hooks(on_malloc, add_stack_of);
}

void hf_leaks_forget(void)
{
    allocations = 0;
}

size_t hf_leaks_find(const char *check, hf_stack *stacks, size_t most)
{
    if (!__asan_get_alloc_stack)
        return 0;
    found.stacks = stacks;
    found.count = 0;
    found.most = most;
    /* The hook sees each tracked block go, and so none of the harness's own tables. */
    if (strcmp(check, "leaked_block") == 0)
        hf_memory_reset();
    if (strcmp(check, "leaked_malloc") == 0)
        for (size_t i = allocations; i-- > 0 && allocations - i <= REMEMBERED;)
            if (__sanitizer_get_ownership(allocated[i % REMEMBERED]))
                add_stack_of(allocated[i % REMEMBERED]);
    found.most = found.count;
    return found.count;
}
