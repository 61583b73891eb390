/* The kinds of adapter that have keys. Include <holdfast/fuzz.h>, not this file. */
#ifndef HF_FUZZ_ADAPTERS_TABLES_H
#define HF_FUZZ_ADAPTERS_TABLES_H

#include "common.h"

/* Sets, maps and multimaps have these. All but the first two are for those that sort their keys. */
#define HF_FUZZ_TABLE_FUNCTIONS_                                                              \
    void (*remove_range)(void *c, size_t index, size_t count); /* as `iterate` counts them */ \
    void (*remove_own)(void *c, hf_item key); /* `remove`, given its own key by address */    \
    bool (*below)(void *c, hf_item key, hf_item *found); /* the nearest key on that side */   \
    bool (*at_most)(void *c, hf_item key, hf_item *found);                                    \
    bool (*at_least)(void *c, hf_item key, hf_item *found);                                   \
    bool (*above)(void *c, hf_item key, hf_item *found);                                      \
    bool (*first)(void *c, hf_item *found); /* the least key; false if it is empty */         \
    bool (*last)(void *c, hf_item *found);                                                    \
    hf_item (*key_at)(void *c, size_t index);    /* counting from the least */                \
    size_t (*count_below)(void *c, hf_item key); /* its rank */                               \
    void (*iterate_from)(void *c, hf_item key);  /* `iterate`, from the key `at_least` */     \
    void (*remove_first)(void *c);                                                            \
    void (*remove_last)(void *c);                                                             \
    void (*remove_between)(void *c, hf_item low, hf_item high) /* low <= key < high */

/* Those that have values too may hold them in another way than their keys. */
#define HF_FUZZ_PAIR_TRAITS_                                                    \
    hf_fuzz_holding holds_keys; /* if unset, as .owns_items and its like say */ \
    hf_fuzz_holding holds_values;                                               \
    bool takes_null_keys /* a key may be HF_ITEM_NULL */

/* Sets and multisets, hashed or ordered. `add` and `contains` are required. */
typedef struct hf_fuzz_set {
    HF_FUZZ_FUNCTIONS_;
    bool (*add)(void *c, hf_item key); /* of two equal keys, either may stay */
    bool (*contains)(void *c, hf_item key);
    bool (*remove)(void *c, hf_item key); /* one; whether it was there */
    void (*remove_if)(void *c);           /* erases those that hf_fuzz_should_remove */
    bool (*find_or_add)(void *c, hf_item key, bool *was_there); /* then it need not take `key` */
    bool (*add_own)(void *c, hf_item key); /* `add` of a copy, given its own key by address */
    size_t (*count)(void *c, hf_item key);
    size_t (*remove_all)(void *c, hf_item key); /* and says how many */
    bool (*union_with)(void *to, void *from);   /* copies the keys that `to` lacks */
    bool (*intersect_with)(void *to, void *from);
    bool (*subtract)(void *to, void *from);
    bool (*xor_with)(void *to, void *from); /* leaves the keys that only one had */
    bool (*is_subset)(void *a, void *b);    /* whether `b` has every key that `a` has */
    bool (*is_disjoint)(void *a, void *b);
    HF_FUZZ_TABLE_FUNCTIONS_;
    bool keeps_duplicates; /* it is a multiset */
    bool iterates_sorted;
    HF_FUZZ_TRAITS_;
} hf_fuzz_set;

#define HF_FUZZ_SET(name) HF_FUZZ_DEFINE(hf_fuzz_set, hf_fuzz_set_target, #name)
hf_fuzz_target hf_fuzz_set_target(const char *name, const hf_fuzz_set *definition);

/* Maps, hashed or ordered, and tries. `find`, and `put` or `find_or_put`, are required. */
typedef struct hf_fuzz_map {
    HF_FUZZ_FUNCTIONS_;
    bool (*put)(void *c, hf_item key, hf_item value); /* the new value, and either key, stay */
    bool (*find)(void *c, hf_item key, hf_item *value);
    bool (*remove)(void *c, hf_item key); /* whether it was there */
    void (*remove_if)(void *c);           /* erases the keys that hf_fuzz_should_remove */
    bool (*find_or_put)(void *c, hf_item key, hf_item value, hf_item *found); /* the value after */
    bool (*put_own)(void *c, hf_item key, hf_item from); /* a copy of `from`'s value, by address */
    bool (*put_all)(void *to, void *from); /* puts a copy of each of another's pairs */
    HF_FUZZ_TABLE_FUNCTIONS_;
    HF_FUZZ_PAIR_TRAITS_;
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
    void (*remove_if)(void *c); /* erases the values that hf_fuzz_should_remove */
    size_t (*count)(void *c, hf_item key);
    bool (*add_own)(void *c, hf_item key); /* a copy of any pair with that key, by address */
    HF_FUZZ_TABLE_FUNCTIONS_;
    HF_FUZZ_PAIR_TRAITS_;
    bool iterates_sorted;
    HF_FUZZ_TRAITS_;
} hf_fuzz_multimap;

#define HF_FUZZ_MULTIMAP(name) HF_FUZZ_DEFINE(hf_fuzz_multimap, hf_fuzz_multimap_target, #name)
hf_fuzz_target hf_fuzz_multimap_target(const char *name, const hf_fuzz_multimap *definition);

/* Which entry a full cache gives up for a new key. */
typedef enum hf_fuzz_eviction {
    HF_FUZZ_EVICTS_LEAST_RECENT, /* `put` and `find` are uses */
    HF_FUZZ_EVICTS_OLDEST,       /* a new value may make an entry young again, or not */
    HF_FUZZ_EVICTS_ANY
} hf_fuzz_eviction;

/* Maps that evict. `put`, `find` and `max_num` are required. */
typedef struct hf_fuzz_cache {
    HF_FUZZ_FUNCTIONS_;
    bool (*put)(void *c, hf_item key, hf_item value);   /* the new value, and either key, stay */
    bool (*find)(void *c, hf_item key, hf_item *value); /* counts as a use */
    bool (*remove)(void *c, hf_item key);               /* whether it was there */
    bool (*peek)(void *c, hf_item key, hf_item *value); /* `find`, but it is no use */
    hf_fuzz_eviction evicts;
    HF_FUZZ_PAIR_TRAITS_;
    HF_FUZZ_TRAITS_;
} hf_fuzz_cache;

#define HF_FUZZ_CACHE(name) HF_FUZZ_DEFINE(hf_fuzz_cache, hf_fuzz_cache_target, #name)
hf_fuzz_target hf_fuzz_cache_target(const char *name, const hf_fuzz_cache *definition);

#endif
