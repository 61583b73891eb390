/* Snapshots of the user's memory, and the object that an address lies in. */
#include "contracts/checks/checking.h"
#include "contracts/checks/memory.h"
#include "runtime/runtime.h"

#include <stdlib.h>
#include <sys/resource.h>

enum {
    BYTES_IN_A_STEP = 32,
    PIECES_IN_A_STEP = 16,
    ZERO_PAGE = 4096,
    LONGEST_SCAN = 1 << 16,
    USUAL_STACK = 8 << 20
};

extern char __executable_start[], __data_start[], _end[];
extern void *__libc_stack_end;
__attribute__((weak)) int __asan_address_is_poisoned(const volatile void *address);
__attribute__((weak)) intptr_t __msan_test_shadow(const volatile void *address, size_t size);
__attribute__((weak)) void __msan_unpoison(const volatile void *address, size_t size);

uintptr_t hf_stack_top, hf_stack_bottom;

static uintptr_t lowest_frame;

__attribute__((constructor)) static void find_the_stack(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_STACK, &limit);
    hf_stack_bottom = hf_stack_top = (uintptr_t)__libc_stack_end;
    lowest_frame = hf_stack_top - (limit.rlim_cur < USUAL_STACK ? limit.rlim_cur : USUAL_STACK) / 2;
}

bool hf_has_stack(void)
{
    return (uintptr_t)__builtin_frame_address(0) > lowest_frame;
}

typedef struct piece {
    hf_region region;
    unsigned char *copy;
} piece;

struct hf_snapshot {
    size_t count;
    piece pieces[];
};

HF_UNWATCHED void hf_copy_unwatched(void *to, const void *from, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)to)[i] = ((const unsigned char *)from)[i];
}

HF_UNWATCHED bool hf_are_same_unwatched(const void *a, const void *b, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (((const unsigned char *)a)[i] != ((const unsigned char *)b)[i])
            return false;
    return true;
}

/* Every source is compiled with frame pointers, each of which has a return address beside it. */
HF_UNWATCHED hf_callers hf_callers_of(void *const *frame)
{
    hf_callers callers = {{0}};
    for (int i = 0; i < HF_MOST_CALLERS && (uintptr_t)frame < hf_stack_top; i++) {
        callers.at[i] = frame[1];
        if ((uintptr_t)frame[0] <= (uintptr_t)frame)
            break;
        frame = frame[0];
    }
    return callers;
}

bool hf_is_set(const void *address, size_t size)
{
    return !HF_UNDER_MSAN || __msan_test_shadow(address, size) < 0;
}

void hf_take_as_set(uintptr_t address)
{
    const hf_block *block = HF_UNDER_MSAN ? hf_block_at(address) : NULL;
    if (block)
        __msan_unpoison(hf_pointer(address), block->start + block->size - address);
}

static hf_region of_block(const hf_block *block)
{
    return (hf_region){HF_ON_HEAP, block->start, block->start + block->size, true, true};
}

static hf_region of_global(const hf_variable *global)
{
    uintptr_t start = (uintptr_t)global->address;
    return (hf_region){HF_STATIC, start, start + global->type->size, global->is_writable, true};
}

/* The stack comes first, then the blocks, then the globals. */
static hf_region piece_of_memory(size_t index, uintptr_t bottom)
{
    size_t count = 0;
    const hf_block *blocks = hf_blocks(&count);
    if (index-- == 0)
        return (hf_region){HF_ON_STACK, bottom, hf_stack_top, true, false};
    return index < count ? of_block(&blocks[index])
                         : of_global(&hf_contract_plan.globals[index - count]);
}

hf_snapshot *hf_take_snapshot(uintptr_t bottom)
{
    size_t count = 0, bytes = 0;
    hf_blocks(&count);
    count += 1 + (size_t)hf_contract_plan.global_count;
    for (size_t i = 0; i < count; i++) {
        hf_region region = piece_of_memory(i, bottom);
        bytes += region.is_writable ? region.end - region.start : 0;
    }
    hf_snapshot *snapshot = malloc(sizeof *snapshot + count * sizeof(piece) + bytes);
    if (!snapshot)
        hf_fuzz_give_up("no memory for a copy of %zu bytes", bytes);
    unsigned char *copy = (unsigned char *)&snapshot->pieces[count];
    snapshot->count = 0;
    for (size_t i = 0; i < count; i++) {
        hf_region region = piece_of_memory(i, bottom);
        if (!region.is_writable)
            continue;
        hf_copy_unwatched(copy, hf_pointer(region.start), region.end - region.start);
        snapshot->pieces[snapshot->count++] = (piece){region, copy};
        copy += region.end - region.start;
    }
    hf_checker.steps += (long)(count + bytes / BYTES_IN_A_STEP);
    return snapshot;
}

bool hf_is_unchanged(const hf_snapshot *snapshot)
{
    for (const piece *each = snapshot->pieces; each < snapshot->pieces + snapshot->count; each++) {
        hf_region region = each->region;
        if ((region.kind == HF_ON_HEAP && !hf_block_at(region.start)) ||
            !hf_are_same_unwatched(hf_pointer(region.start), each->copy, region.end - region.start))
            return false;
    }
    return true;
}

static const piece *piece_at(const hf_snapshot *state, uintptr_t address)
{
    const piece *just_past = NULL;
    hf_checker.steps += (long)state->count / PIECES_IN_A_STEP;
    for (const piece *each = state->pieces; each < state->pieces + state->count; each++) {
        if (each->region.start <= address && address < each->region.end)
            return each;
        just_past = address == each->region.end ? each : just_past;
    }
    return just_past;
}

static bool is_poisoned(uintptr_t address)
{
    return __asan_address_is_poisoned && __asan_address_is_poisoned(hf_pointer(address));
}

/* AddressSanitizer's red zones show where a local or a literal ends. */
static hf_region narrowed(hf_region whole, uintptr_t address)
{
    if (!__asan_address_is_poisoned)
        return whole;
    if (is_poisoned(address) && is_poisoned(--address))
        return (hf_region){HF_NOWHERE, 0, 0, false, true};
    uintptr_t start = address, end = address;
    while (start > whole.start && address - start < LONGEST_SCAN && !is_poisoned(start - 1))
        start--;
    while (end < whole.end && end - address < LONGEST_SCAN && !is_poisoned(end))
        end++;
    hf_checker.steps += (long)(end - start) / 8;
    if (address - start == LONGEST_SCAN || end - address == LONGEST_SCAN)
        return whole;
    return (hf_region){whole.kind, start, end, whole.is_writable, true};
}

static hf_region in_program(uintptr_t address)
{
    static uintptr_t last_address;
    static hf_region last;
    uintptr_t data = (uintptr_t)__data_start;
    hf_region code = {HF_STATIC, (uintptr_t)__executable_start, data, false, false};
    hf_region variables = {HF_STATIC, data, (uintptr_t)_end, true, false};
    if (address != last_address)
        last = narrowed(address < data ? code : variables, address);
    last_address = address;
    return last;
}

hf_region hf_region_at(const hf_snapshot *state, uintptr_t address)
{
    const hf_block *block = hf_block_at(address);
    const piece *old = state ? piece_at(state, address) : NULL;
    if (old && old->region.is_exact)
        return old->region;
    if (block && !state)
        return of_block(block);
    for (int i = 0; i < hf_contract_plan.global_count; i++) {
        hf_region region = of_global(&hf_contract_plan.globals[i]);
        if (region.start <= address && address < region.end)
            return region;
    }
    uintptr_t bottom = hf_stack_bottom;
    if (lowest_frame <= address && address < bottom) /* Its function has returned. */
        return (hf_region){HF_NOWHERE, 0, 0, false, true};
    if (bottom <= address && address < hf_stack_top)
        return narrowed((hf_region){HF_ON_STACK, bottom, hf_stack_top, true, false}, address);
    if ((uintptr_t)__executable_start <= address && address < (uintptr_t)_end)
        return in_program(address);
    /* The sanitizer can be asked only about the addresses that a program may have. */
    bool is_heap = address >> 44 == 6;
    bool is_nowhere =
        block || address < ZERO_PAGE || address >> 47 || (is_heap && is_poisoned(address));
    return (hf_region){is_nowhere ? HF_NOWHERE : HF_UNTRACKED, 0, 0, false, is_nowhere};
}

const void *hf_as_it_was(const hf_snapshot *state, uintptr_t address, size_t size)
{
    if (!state)
        return hf_pointer(address);
    const piece *old = piece_at(state, address);
    if (old && address + size <= old->region.end)
        return old->copy + (address - old->region.start);
    hf_region region = hf_region_at(state, address);
    return region.kind == HF_STATIC && !region.is_writable ? hf_pointer(address) : NULL;
}
