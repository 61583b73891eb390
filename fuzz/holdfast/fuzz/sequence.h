/* The adapter for containers that keep elements in order. Include <holdfast/fuzz.h>, not this file. */
#ifndef HF_FUZZ_SEQUENCE_H
#define HF_FUZZ_SEQUENCE_H

#include "items.h"
#include "target.h"

/* `create`, `destroy`, `num`, `get` and `add` are required. An operation left null is not run. */
typedef struct hf_fuzz_sequence {
    void *(*create)(void);
    void (*destroy)(void *container);
    size_t (*num)(void *container);
    bool (*reserve)(void *container, size_t count);
    void (*clear)(void *container);
    void (*shrink)(void *container);
    hf_item (*get)(void *container, size_t index);
    bool (*add)(void *container, hf_item item);
    bool (*insert)(void *container, size_t index, hf_item item);
    void (*remove_at)(void *container, size_t index);
    /* An item given to a call that succeeds is the container's to drop, exactly once. */
    bool owns_items;
    /* hf_fuzz_* allocations may fail inside any call that returns a bool. The call then returns
       false with the contents unchanged, or recovers and succeeds. */
    bool survives_oom;
} hf_fuzz_sequence;

/* Defines the program's one target: HF_FUZZ_SEQUENCE(name) = {.create = create, ...}; */
#define HF_FUZZ_SEQUENCE(name) HF_FUZZ_DEFINE_(hf_fuzz_sequence, hf_fuzz_sequence_target, #name)

/* What the macro calls. The target lasts until the next call. It is weak so that an adapter also
   links with a reproducer, which has no engine. */
__attribute__((weak)) hf_fuzz_target hf_fuzz_sequence_target(const char *name,
                                                             const hf_fuzz_sequence *definition);

#endif
