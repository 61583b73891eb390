/* The live blocks that a trace allocated. Any thread may free one. */
#ifndef HF_HEAP_LEDGER_H
#define HF_HEAP_LEDGER_H

#include "runtime/heap/blocks.h"

#include <stdatomic.h>

typedef struct hf_heap_block {
    unsigned char *start;
    size_t size, guard_size, align;
    hf_family family;
} hf_heap_block;

enum { HF_MOST_BLOCKS = 1 << 16 };

static struct {
    hf_heap_block blocks[HF_MOST_BLOCKS];
    size_t count;
    atomic_bool is_locked;
} hf_ledger;

static _Thread_local volatile bool hf_holds_ledger;

/* False if this thread has it already: a signal's handler may allocate as it reports a hang. */
HF_UNCHECKED static bool hf_lock_ledger(void)
{
    if (hf_holds_ledger)
        return false;
    hf_holds_ledger = true;
    while (atomic_exchange(&hf_ledger.is_locked, true))
        continue;
    return true;
}

HF_UNCHECKED static void hf_unlock_ledger(void)
{
    atomic_store(&hf_ledger.is_locked, false);
    hf_holds_ledger = false;
}

/* A block that finds no room goes unchecked. */
HF_UNCHECKED static void hf_enter_block(hf_heap_block block)
{
    if (!hf_lock_ledger())
        return;
    if (hf_ledger.count < HF_MOST_BLOCKS)
        hf_ledger.blocks[hf_ledger.count++] = block;
    hf_unlock_ledger();
}

/* Gives a null `start` if there is none. It searches from the newest, the likeliest to go next. */
HF_UNCHECKED static hf_heap_block hf_find_block(const volatile void *start, bool removes)
{
    hf_heap_block found = {0};
    if (!hf_lock_ledger())
        return found;
    size_t after = hf_ledger.count;
    while (after > 0 && hf_ledger.blocks[after - 1].start != start)
        after--;
    if (after > 0)
        found = hf_ledger.blocks[after - 1];
    if (after > 0 && removes)
        hf_ledger.blocks[after - 1] = hf_ledger.blocks[--hf_ledger.count];
    hf_unlock_ledger();
    return found;
}

#endif
