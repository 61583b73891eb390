/* The seven kinds of adapter. Include <holdfast/fuzz.h>, not this file.

   Each defines the program's one target: HF_FUZZ_MAP(name) = {.create = create, ...};
   Every function takes what `create` gave first, and an operation left null is not run. A call that
   adds returns whether it succeeded, not whether the element was new. docs/adapters.md says more. */
#ifndef HF_FUZZ_ADAPTERS_H
#define HF_FUZZ_ADAPTERS_H

#include "items.h"
#include "target.h"
#include "visits.h"

/* Every kind starts with these. `create`, `destroy` and `num` are required. */
#define HF_FUZZ_FUNCTIONS_                                                  \
    void *(*create)(void);                                                  \
    void (*destroy)(void *c);                                               \
    size_t (*num)(void *c);                                                 \
    bool (*reserve)(void *c, size_t count);                                 \
    void (*clear)(void *c);   /* leaves no elements */                      \
    void (*shrink)(void *c);  /* changes nothing that can be seen */        \
    void *(*copy)(void *c);   /* a new container, or null without memory */ \
    void (*iterate)(void *c); /* gives each element to hf_fuzz_visit */     \
    bool (*is_valid)(void *c) /* the container's own invariant */

/* Every kind ends with these. */
#define HF_FUZZ_TRAITS_                                                                    \
    bool owns_items;   /* it drops, once, each item given to a call that succeeds */       \
    bool survives_oom; /* hf_fuzz_* allocations may fail in a call that reports success */ \
    size_t max_num     /* the most elements that it can hold; 0 is no limit */

/* Vectors, deques and lists. `get` and `add` are required. */
typedef struct hf_fuzz_sequence {
    HF_FUZZ_FUNCTIONS_;
    hf_item (*get)(void *c, size_t index);
    bool (*add)(void *c, hf_item item);
    bool (*insert)(void *c, size_t index, hf_item item);
    void (*remove_at)(void *c, size_t index);
    void (*remove_at_swap)(void *c, size_t index); /* the last element takes its place */
    void (*remove_range)(void *c, size_t index, size_t count);
    void (*remove_if)(void *c);
    void (*set)(void *c, size_t index, hf_item item);
    hf_item (*pop)(void *c); /* hands back the last */
    bool (*add_front)(void *c, hf_item item);
    hf_item (*pop_front)(void *c);
    bool (*append)(void *c, const hf_item *items, size_t count);
    bool (*insert_range)(void *c, size_t index, const hf_item *items, size_t count);
    /* These three pass the container its own elements, by address if it takes one, to be copied. */
    bool (*append_self)(void *c);
    bool (*add_own)(void *c, size_t from);
    bool (*insert_own)(void *c, size_t index, size_t from);
    bool (*resize)(void *c, size_t count, hf_item fill); /* borrows `fill`, and copies it */
    void (*reverse)(void *c);
    void (*sort)(void *c);
    void (*stable_sort)(void *c);
    bool (*find)(void *c, hf_item item, size_t *index); /* the first that is equal */
    HF_FUZZ_TRAITS_;
} hf_fuzz_sequence;

#define HF_FUZZ_SEQUENCE(name) HF_FUZZ_DEFINE(hf_fuzz_sequence, hf_fuzz_sequence_target, #name)
hf_fuzz_target hf_fuzz_sequence_target(const char *name, const hf_fuzz_sequence *definition);

/* Priority queues. `push` and `pop` are required. */
typedef struct hf_fuzz_heap {
    HF_FUZZ_FUNCTIONS_;
    bool (*push)(void *c, hf_item item);
    hf_item (*pop)(void *c);                  /* hands back a least element */
    hf_item (*get)(void *c, size_t index);    /* in any order */
    void (*remove_at)(void *c, size_t index); /* the one that `get` gives */
    void (*remove_if)(void *c);
    hf_item (*top)(void *c);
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
    HF_FUZZ_TRAITS_;
} hf_fuzz_bits;

#define HF_FUZZ_BITS(name) HF_FUZZ_DEFINE(hf_fuzz_bits, hf_fuzz_bits_target, #name)
hf_fuzz_target hf_fuzz_bits_target(const char *name, const hf_fuzz_bits *definition);

/* Sets, hashed or ordered. `add` and `contains` are required. */
typedef struct hf_fuzz_set {
    HF_FUZZ_FUNCTIONS_;
    bool (*add)(void *c, hf_item key); /* of two equal keys, either may stay */
    bool (*contains)(void *c, hf_item key);
    bool (*remove)(void *c, hf_item key); /* whether it was there */
    void (*remove_if)(void *c);
    bool iterates_sorted;
    HF_FUZZ_TRAITS_;
} hf_fuzz_set;

#define HF_FUZZ_SET(name) HF_FUZZ_DEFINE(hf_fuzz_set, hf_fuzz_set_target, #name)
hf_fuzz_target hf_fuzz_set_target(const char *name, const hf_fuzz_set *definition);

/* Maps, hashed or ordered. `put` and `find` are required. */
typedef struct hf_fuzz_map {
    HF_FUZZ_FUNCTIONS_;
    bool (*put)(void *c, hf_item key, hf_item value); /* the new value, and either key, stay */
    bool (*find)(void *c, hf_item key, hf_item *value);
    bool (*remove)(void *c, hf_item key); /* whether it was there */
    void (*remove_if)(void *c);
    bool iterates_sorted;
    HF_FUZZ_TRAITS_;
} hf_fuzz_map;

#define HF_FUZZ_MAP(name) HF_FUZZ_DEFINE(hf_fuzz_map, hf_fuzz_map_target, #name)
hf_fuzz_target hf_fuzz_map_target(const char *name, const hf_fuzz_map *definition);

/* Maps with many values for a key. `add` and `values` are required. `num` counts pairs. It may keep
   a key once, or once for each value. */
typedef struct hf_fuzz_multimap {
    HF_FUZZ_FUNCTIONS_;
    bool (*add)(void *c, hf_item key, hf_item value);
    void (*values)(void *c, hf_item key);   /* visits each of the key's, in any order */
    size_t (*remove)(void *c, hf_item key); /* all of them, and says how many */
    bool (*remove_pair)(void *c, hf_item key, hf_item value); /* any one that is equal */
    void (*remove_if)(void *c);
    size_t (*count)(void *c, hf_item key);
    bool iterates_sorted;
    HF_FUZZ_TRAITS_;
} hf_fuzz_multimap;

#define HF_FUZZ_MULTIMAP(name) HF_FUZZ_DEFINE(hf_fuzz_multimap, hf_fuzz_multimap_target, #name)
hf_fuzz_target hf_fuzz_multimap_target(const char *name, const hf_fuzz_multimap *definition);

/* Slot maps and sparse arrays, which choose an id for each element and never change it. `add` and
   `get` are required. */
typedef struct hf_fuzz_pool {
    HF_FUZZ_FUNCTIONS_;
    bool (*add)(void *c, hf_item item, size_t *id);
    hf_item (*get)(void *c, size_t id);
    void (*remove)(void *c, size_t id);
    void (*remove_if)(void *c);
    bool (*contains)(void *c, size_t id); /* is also asked about ids that were removed */
    HF_FUZZ_TRAITS_;
} hf_fuzz_pool;

#define HF_FUZZ_POOL(name) HF_FUZZ_DEFINE(hf_fuzz_pool, hf_fuzz_pool_target, #name)
hf_fuzz_target hf_fuzz_pool_target(const char *name, const hf_fuzz_pool *definition);

#endif
