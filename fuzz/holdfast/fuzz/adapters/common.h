/* The fields that every kind of adapter has. Include <holdfast/fuzz.h>, not this file. */
#ifndef HF_FUZZ_ADAPTERS_COMMON_H
#define HF_FUZZ_ADAPTERS_COMMON_H

#include "../items.h"
#include "../target.h"
#include "../visits.h"

/* What a container does with the items that it is given. */
typedef enum hf_fuzz_holding {
    HF_FUZZ_BORROWED = 1, /* it keeps them, and never drops one */
    HF_FUZZ_OWNED,        /* as .owns_items */
    HF_FUZZ_COPIED,       /* as .copies_items */
    HF_FUZZ_BY_VALUE      /* as .stores_values */
} hf_fuzz_holding;

/* What a container that holds `max_num` elements does when it is given another. */
typedef enum hf_fuzz_fullness {
    HF_FUZZ_REFUSES = 1, /* the call fails, and changes nothing */
    HF_FUZZ_OVERWRITES   /* the element at the far end goes; for sequences and bytes */
} hf_fuzz_fullness;

/* Every kind starts with these. `create` and `destroy` are required. A function that takes two
   containers may be given one twice. */
#define HF_FUZZ_FUNCTIONS_                                                                      \
    void *(*create)(void);                                                                      \
    void (*destroy)(void *c);                                                                   \
    size_t (*num)(void *c);                                                                     \
    bool (*reserve)(void *c, size_t count);                                                     \
    void (*clear)(void *c);                       /* leaves no elements */                      \
    void (*shrink)(void *c);                      /* changes nothing that can be seen */        \
    void *(*copy)(void *c);                       /* a new container, or null without memory */ \
    void (*iterate)(void *c);                     /* gives each element to hf_fuzz_visit */     \
    bool (*is_valid)(void *c);                    /* the container's own invariant */           \
    void *(*create_with)(size_t number);          /* from a capacity, say; null if it fails */  \
    bool (*try_shrink)(void *c);                  /* `shrink`, if it can report a failure */    \
    bool (*rejects_index)(void *c, size_t index); /* whether each checked call refuses it */    \
    void (*iterate_backwards)(void *c);                                                         \
    void (*iterate_until)(void *c);       /* `iterate`, but leaves once hf_fuzz_should_stop */  \
    bool (*assign)(void *to, void *from); /* `to` becomes a copy of `from` */                   \
    void (*move)(void *to, void *from);   /* the same with no copy; `from` is left empty */     \
    void (*swap)(void *a, void *b);                                                             \
    bool (*equals)(void *a, void *b);                                                           \
    bool (*merge)(void *to, void *from) /* moves what `to` can take */

/* Every kind ends with these. */
#define HF_FUZZ_TRAITS_                                                                            \
    size_t count_limit; /* the most that its type of count can carry; huge ones must fail */       \
    bool owns_items;    /* it drops, once, each item given to a call that succeeds */              \
    bool survives_oom;  /* allocations may fail in a call that reports success */                  \
    size_t max_num;     /* the most elements that it can hold; 0 is no limit */                    \
    hf_fuzz_fullness when_full; /* if unset, a full container is given no more */                  \
    bool copies_items;          /* it stores, and later drops, a clone of each item given to it */ \
    bool stores_values; /* it stores a number or a text, and gives back hf_item_borrowed */        \
    bool survives_failed_clones; /* hf_item_try_clone may fail, as an allocation may */            \
    bool pop_drops;              /* `pop` drops the item that it returns */                        \
    bool takes_null;             /* an element or a value may be HF_ITEM_NULL */                   \
    uint32_t max_value;          /* the highest value that an item may have; 0 is no limit */      \
    bool forbids_self            /* no function may be given one container twice */

/* A reproducer for a huge count has this line, so that AddressSanitizer refuses what the harness's
   programs do. */
#ifdef __cplusplus
#define HF_FUZZ_C_LINKAGE_ extern "C"
#else
#define HF_FUZZ_C_LINKAGE_
#endif
#define HF_FUZZ_REFUSE_HUGE_BLOCKS                                      \
    HF_FUZZ_C_LINKAGE_ const char *__asan_default_options(void)         \
    {                                                                   \
        return "allocator_may_return_null=1:max_allocation_size_mb=65"; \
    }

#endif
