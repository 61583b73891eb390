/* A call has leaked a block if it allocated it, or its precondition said that it is owned, and
   nothing leads to it any more. Any word that looks like a pointer counts as one. */
#include "contracts/checks/checking.h"

extern char __data_start[], _end[];

/* A packed struct has its pointers anywhere. Few have, so that is tried only if a block is missed. */
static uintptr_t stride;

static void scan(uintptr_t start, uintptr_t end, bool enters_stack)
{
    for (uintptr_t at = (start + stride - 1) & -stride; at + sizeof at <= end; at += stride) {
        uintptr_t word = 0;
        hf_copy_unwatched(&word, hf_pointer(at), sizeof word);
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

static const hf_block *find_leak(const hf_function *function, const hf_scope *scope, size_t step)
{
    size_t count = 0;
    hf_block *blocks = hf_blocks(&count);
    stride = step;
    for (size_t i = 0; i < count; i++)
        blocks[i].is_reached = false;
    for (int i = 0; i < function->parameter_count; i++)
        scan_object(scope->arguments[i], function->parameters[i].type, true);
    scan_object(scope->result, function->result, false);
    for (int i = 0; i < hf_contract_plan.global_count; i++)
        scan_object(hf_contract_plan.globals[i].address, hf_contract_plan.globals[i].type, false);
    for (size_t i = 0; i < count && first_lost(); i++)
        if (!blocks[i].is_charged)
            scan(blocks[i].start, blocks[i].start + blocks[i].size, false);
    if (first_lost() && hf_contract_plan.has_hidden_state) {
        stride = sizeof(void *);
        scan((uintptr_t)__data_start, (uintptr_t)_end, false);
    }
    return first_lost();
}

void hf_check_leaks(const hf_function *function, const hf_scope *scope)
{
    bool may_leak = !HF_UNDER_MSAN && first_lost() && find_leak(function, scope, sizeof(void *));
    const hf_block *lost = may_leak ? find_leak(function, scope, 1) : NULL;
    if (lost)
        hf_fail(HF_FAULT_LEAK, function, &lost->callers,
                "when %s returns, nothing points to a block of %zu bytes that it %s, and that was "
                "not freed",
                function->name, lost->size, lost->callers.at[0] ? "allocated" : "was given");
    size_t count = 0;
    hf_block *blocks = hf_blocks(&count);
    for (size_t i = 0; i < count; i++) {
        blocks[i].is_charged = blocks[i].is_reached = false;
        blocks[i].callers.at[0] = NULL;
    }
}
