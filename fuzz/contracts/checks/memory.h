/* Which memory exists, now and in earlier states. */
#ifndef HF_CONTRACTS_MEMORY_H
#define HF_CONTRACTS_MEMORY_H

#include "contracts/plan.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__has_feature)
#if __has_feature(memory_sanitizer)
#define HF_UNDER_MSAN 1
#endif
#endif
#ifndef HF_UNDER_MSAN
#define HF_UNDER_MSAN 0
#endif

/* For a function that looks at memory which the user's code may not touch, or has not set. */
#define HF_UNWATCHED __attribute__((no_sanitize("address", "memory"), no_builtin))

/* For a table of addresses. The search for leaks takes any static variable to keep a block. */
#define HF_KEEPS_NOTHING static _Thread_local

enum { HF_MOST_CALLERS = 16 };

/* Return addresses, innermost first, up to a null. */
typedef struct hf_callers {
    void *at[HF_MOST_CALLERS];
} hf_callers;

hf_callers hf_callers_of(void *const *frame);

typedef struct hf_block {
    uintptr_t start;
    size_t size;
    bool is_draft;   /* It is the generator's own memory, and cannot be freed. */
    bool is_charged; /* The present call must free it, or leave a way to it. */
    bool is_reached;
    unsigned age;       /* its number among this run's blocks */
    hf_callers callers; /* if the present call allocated it */
} hf_block;

hf_block *hf_blocks(size_t *how_many);

/* It may be just past the end. The result is good until the next allocation. */
hf_block *hf_block_at(uintptr_t address);

void hf_add_draft(void *start);
unsigned hf_next_age(void);

/* Frees the blocks from that age on, or only forgets them. */
void hf_drop_blocks(unsigned age, bool frees);

void *hf_contract_calloc(size_t elements, size_t size);

/* Of the present call: how many allocations it has made, and which one fails. */
extern int hf_allocations, hf_refused_allocation;

/* ---- States ---- */

/* Null stands for the present. */
typedef struct hf_snapshot hf_snapshot;

/* The user's part of the stack, as of their last call to the checks. */
extern uintptr_t hf_stack_top, hf_stack_bottom;

/* Whether there is room to recur further. */
bool hf_has_stack(void);

/* It holds the stack from `bottom` up. The caller frees it. */
hf_snapshot *hf_take_snapshot(uintptr_t bottom);
bool hf_is_unchanged(const hf_snapshot *snapshot);

typedef struct hf_region {
    enum { HF_NOWHERE, HF_UNTRACKED, HF_ON_HEAP, HF_ON_STACK, HF_STATIC } kind;
    uintptr_t start, end;
    bool is_writable;
    bool is_exact; /* Otherwise it holds more than one object. */
} hf_region;

hf_region hf_region_at(const hf_snapshot *state, uintptr_t address);

/* Where the bytes that were at `address` are kept; null if they are not. */
const void *hf_as_it_was(const hf_snapshot *state, uintptr_t address, size_t size);

void hf_copy_unwatched(void *to, const void *from, size_t size);
bool hf_are_same_unwatched(const void *a, const void *b, size_t size);
bool hf_is_set(const void *address, size_t size);

/* From there to the end of its block. A function may give a slot for its caller to fill. */
void hf_take_as_set(uintptr_t address);

static inline void *hf_pointer(uintptr_t address)
{
    return (void *)address; /* NOLINT(performance-no-int-to-ptr) */
}

#endif
