/* The kinds of adapter that have no keys. Include <holdfast/fuzz.h>, not this file. */
#ifndef HF_FUZZ_ADAPTERS_LISTS_H
#define HF_FUZZ_ADAPTERS_LISTS_H

#include "common.h"

/* Vectors, deques and lists. `get` and `add` are required. */
typedef struct hf_fuzz_sequence {
    HF_FUZZ_FUNCTIONS_;
    hf_item (*get)(void *c, size_t index);
    bool (*add)(void *c, hf_item item);
    bool (*insert)(void *c, size_t index, hf_item item);
    void (*remove_at)(void *c, size_t index);
    void (*remove_at_swap)(void *c, size_t index); /* the last element takes its place */
    void (*remove_range)(void *c, size_t index, size_t count);
    void (*remove_if)(void *c); /* erases those that hf_fuzz_should_remove */
    void (*set)(void *c, size_t index, hf_item item);
    hf_item (*pop)(void *c); /* hands back the last */
    bool (*add_front)(void *c, hf_item item);
    hf_item (*pop_front)(void *c);
    bool (*append)(void *c, const hf_item *items, size_t count);
    bool (*insert_range)(void *c, size_t index, const hf_item *items, size_t count);
    bool (*append_self)(void *c);          /* appends a copy of each of its elements */
    bool (*add_own)(void *c, size_t from); /* is given its own element, by address */
    bool (*insert_own)(void *c, size_t index, size_t from); /* likewise */
    bool (*resize)(void *c, size_t count, hf_item fill);    /* borrows `fill`, and copies it */
    void (*reverse)(void *c);
    void (*sort)(void *c);
    void (*stable_sort)(void *c);
    bool (*find)(void *c, hf_item item, size_t *index); /* the first that is equal */
    bool (*remove)(void *c, hf_item item);  /* the first that is equal; whether there was one */
    bool (*set_num)(void *c, size_t count); /* a resize with no fill; `set` fills what is new */
    void (*swap_at)(void *c, size_t i, size_t j);
    void (*rotate)(void *c, size_t count);               /* moves the first `count` to the end */
    void *(*slice)(void *c, size_t index, size_t count); /* `copy`, of those elements alone */
    bool (*append_from)(void *to, void *from);           /* copies another's elements */
    bool (*insert_from)(void *to, size_t index, void *from); /* likewise */
    bool (*splice)(void *to, size_t index, void *from);      /* moves all of another's elements */
    bool (*split)(void *from, size_t index, void *to);       /* moves the tail to an empty one */
    HF_FUZZ_TRAITS_;
} hf_fuzz_sequence;

#define HF_FUZZ_SEQUENCE(name) HF_FUZZ_DEFINE(hf_fuzz_sequence, hf_fuzz_sequence_target, #name)
hf_fuzz_target hf_fuzz_sequence_target(const char *name, const hf_fuzz_sequence *definition);

/* Queues and stacks: sequences that need no `get`. `add`, and `pop` or `pop_front`, are required. */
#define HF_FUZZ_QUEUE(name) HF_FUZZ_DEFINE(hf_fuzz_sequence, hf_fuzz_queue_target, #name)
hf_fuzz_target hf_fuzz_queue_target(const char *name, const hf_fuzz_sequence *definition);

/* Priority queues and sorted lists. `push` and `pop` are required. */
typedef struct hf_fuzz_heap {
    HF_FUZZ_FUNCTIONS_;
    bool (*push)(void *c, hf_item item);
    hf_item (*pop)(void *c);                  /* hands back a least element */
    hf_item (*get)(void *c, size_t index);    /* in any order */
    void (*remove_at)(void *c, size_t index); /* the one that `get` gives */
    void (*remove_if)(void *c);               /* erases those that hf_fuzz_should_remove */
    hf_item (*top)(void *c);
    void (*remove)(void *c, hf_item item);              /* that very element */
    void (*change)(void *c, hf_item old, hf_item item); /* puts `item` in place of `old` */
    bool pops_greatest;                                 /* it is a max-heap */
    HF_FUZZ_TRAITS_;
} hf_fuzz_heap;

#define HF_FUZZ_HEAP(name) HF_FUZZ_DEFINE(hf_fuzz_heap, hf_fuzz_heap_target, #name)
hf_fuzz_target hf_fuzz_heap_target(const char *name, const hf_fuzz_heap *definition);

/* Bit arrays. `resize` and `get` are required. `num` counts bits, and `iterate` visits the index of
   each that is set, lowest first. */
typedef struct hf_fuzz_bits {
    HF_FUZZ_FUNCTIONS_;
    bool (*resize)(void *c, size_t count, bool fill);
    bool (*get)(void *c, size_t index);
    void (*set)(void *c, size_t index, bool value);
    size_t (*count)(void *c); /* of the bits that are set */
    bool (*add)(void *c, bool value);
    bool (*insert)(void *c, size_t index, bool value);
    void (*remove_at)(void *c, size_t index);
    void (*flip)(void *c, size_t index);
    void (*flip_all)(void *c);
    void (*set_range)(void *c, size_t index, size_t count, bool value);
    bool (*find)(void *c, size_t from, bool value, size_t *index); /* `from` may be `num` */
    bool (*union_with)(void *to, void *from);                      /* or */
    bool (*intersect_with)(void *to, void *from);                  /* and */
    bool (*subtract)(void *to, void *from);                        /* and not */
    bool (*xor_with)(void *to, void *from);
    bool (*is_subset)(void *a, void *b); /* whether `b` has every bit that `a` has */
    bool (*is_disjoint)(void *a, void *b);
    bool mixes_lengths; /* those six take two lengths, and missing bits count as clear */
    HF_FUZZ_TRAITS_;
} hf_fuzz_bits;

#define HF_FUZZ_BITS(name) HF_FUZZ_DEFINE(hf_fuzz_bits, hf_fuzz_bits_target, #name)
hf_fuzz_target hf_fuzz_bits_target(const char *name, const hf_fuzz_bits *definition);

/* Slot maps and sparse arrays, which choose an id for each element and never change it. `add` and
   `get` are required. */
typedef struct hf_fuzz_pool {
    HF_FUZZ_FUNCTIONS_;
    bool (*add)(void *c, hf_item item, size_t *id);
    hf_item (*get)(void *c, size_t id);
    void (*remove)(void *c, size_t id);
    void (*remove_if)(void *c);           /* erases those that hf_fuzz_should_remove */
    bool (*contains)(void *c, size_t id); /* is also asked about ids that were removed */
    HF_FUZZ_TRAITS_;
} hf_fuzz_pool;

#define HF_FUZZ_POOL(name) HF_FUZZ_DEFINE(hf_fuzz_pool, hf_fuzz_pool_target, #name)
hf_fuzz_target hf_fuzz_pool_target(const char *name, const hf_fuzz_pool *definition);

#endif
