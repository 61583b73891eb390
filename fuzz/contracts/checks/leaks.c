/* A call has leaked a block if it allocated it, or its precondition said that it is owned, and
   nothing leads to it any more. Any word that looks like a pointer counts as one. */
#include "contracts/checks/checking.h"

extern char __data_start[], _end[];

HF_UNWATCHED static void scan(uintptr_t start, uintptr_t end, bool enters_stack)
{
    for (uintptr_t at = (start + 7) & ~(uintptr_t)7; at + sizeof at <= end; at += sizeof at) {
        uintptr_t word = *(const uintptr_t *)hf_pointer(at);
        hf_block *block = word >> 16 ? hf_block_at(word) : NULL;
        if (block && block->is_charged && !block->is_reached) {
            block->is_reached = true;
            scan(block->start, block->start + block->size, false);
        } else if (!block && enters_stack) {
            hf_region region = hf_region_at(NULL, word);
            if (region.kind == HF_ON_STACK)
                scan(region.start, region.end, false);
        }
    }
}

static void scan_object(const void *address, const hf_type *type, bool enters_stack)
{
    scan((uintptr_t)address, (uintptr_t)address + type->size, enters_stack);
}

static const hf_block *first_lost(void)
{
    size_t count = 0;
    const hf_block *blocks = hf_blocks(&count), *lost = NULL;
    for (size_t i = 0; i < count; i++)
        if (blocks[i].is_charged && !blocks[i].is_reached && (!lost || blocks[i].age < lost->age))
            lost = &blocks[i];
    return lost;
}

static const hf_block *find_leak(const hf_function *function, const hf_scope *scope)
{
    size_t count = 0;
    const hf_block *blocks = hf_blocks(&count);
    for (int i = 0; i < function->parameter_count; i++)
        scan_object(scope->arguments[i], function->parameters[i].type, true);
    scan_object(scope->result, function->result, false);
    for (int i = 0; i < hf_contract_plan.global_count; i++)
        scan_object(hf_contract_plan.globals[i].address, hf_contract_plan.globals[i].type, false);
    for (size_t i = 0; i < count && first_lost(); i++)
        if (!blocks[i].is_charged)
            scan(blocks[i].start, blocks[i].start + blocks[i].size, false);
    if (first_lost() && hf_contract_plan.has_hidden_state)
        scan((uintptr_t)__data_start, (uintptr_t)_end, false);
    return first_lost();
}

void hf_check_leaks(const hf_function *function, const hf_scope *scope)
{
    const hf_block *lost = !HF_UNDER_MSAN && first_lost() ? find_leak(function, scope) : NULL;
    if (lost)
        hf_fail(HF_FAULT_LEAK, function, &lost->callers,
                "nothing points any more to a block of %zu bytes that it %s, and it was not freed",
                lost->size, lost->callers.at[0] ? "allocated" : "was given");
    size_t count = 0;
    hf_block *blocks = hf_blocks(&count);
    for (size_t i = 0; i < count; i++) {
        blocks[i].is_charged = blocks[i].is_reached = false;
        blocks[i].callers.at[0] = NULL;
    }
}
