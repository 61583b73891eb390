/* Tracked elements. Include <holdfast/fuzz.h>, not this file. */
#ifndef HF_FUZZ_ITEMS_H
#define HF_FUZZ_ITEMS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A value in the low 32 bits and an identity in the high 32. Each item must be dropped exactly
   once before its trace ends. Comparing, hashing or cloning a dropped item is a finding, and so is
   using bits that never were an item, such as zero. */
typedef uint64_t hf_item;

/* Whether the values are equal, whatever the identities. */
bool hf_item_equal(hf_item a, hf_item b);

/* Negative, zero or positive. The trace's `compare` setting chooses the magnitude. */
int hf_item_compare(hf_item a, hf_item b);

/* Equal for equal items. The trace's `hash` setting may make it weak. */
uint64_t hf_item_hash(hf_item item);

/* A new item with the same value. */
hf_item hf_item_clone(hf_item item);

/* The same, but the trace may refuse it: then it returns false and leaves `*copy` alone. */
bool hf_item_try_clone(hf_item *copy, hf_item item);

void hf_item_drop(hf_item item);

/* For a map with a destructor for each. It is a finding if one is given the other's item. */
void hf_item_drop_key(hf_item item);
void hf_item_drop_value(hf_item item);

/* What an adapter with `.takes_null` is given for the value 0. It is always live, its clone is itself,
   and dropping it does nothing. */
#define HF_ITEM_NULL ((hf_item)0)

/* The rest is for operations and reproducers, which make items and check what became of them. */

hf_item hf_item_new(uint32_t value);

/* An item that is only lent to a call, as a key to look for is. It equals the others of its value,
   and may be cloned, but not dropped. */
static inline hf_item hf_item_borrowed(uint32_t value)
{
    return (hf_item)UINT32_MAX << 32 | value;
}

/* The n-th item that was made or cloned, from 1; or 0. */
hf_item hf_item_made(uint32_t n);

static inline uint32_t hf_item_value(hf_item item)
{
    return (uint32_t)item;
}

static inline uint32_t hf_item_identity(hf_item item)
{
    return (uint32_t)(item >> 32);
}

/* Whether `item` was made and has not been dropped. */
bool hf_item_is_live(hf_item item);

/* How many items are live. */
size_t hf_item_live_count(void);

/* How many of them have this value. */
size_t hf_item_live_count_of(uint32_t value);

/* Whether the present operation made `item`: by cloning `original`, or from nothing if that is 0. */
bool hf_item_is_fresh(hf_item item, hf_item original);

/* How many items were made before the present operation. */
uint32_t hf_item_earlier_count(void);

/* 1 for the first item that the trace dropped, 2 for the next; 0 for a live one. */
uint32_t hf_item_drop_order(hf_item item);

/* Whether `item` is live, has this value, and came after the first `earlier` items. */
bool hf_item_is_new(hf_item item, uint32_t value, uint32_t earlier);

/* Whether it is also a clone of `original`. A plain number stands for no original. */
bool hf_item_is_copy(hf_item item, hf_item original, uint32_t earlier);

/* A live clone that the present operation made of an item, directly or not; or 0. */
hf_item hf_item_live_clone(hf_item item);

void hf_item_drop_all(void);

/* Until the trace ends, HF_ITEM_NULL is an item. */
void hf_item_allow_null(void);

/* An item has no role until it is given one. A clone has its original's. */
typedef enum hf_item_role { HF_ITEM_NO_ROLE, HF_ITEM_KEY, HF_ITEM_VALUE } hf_item_role;
void hf_item_set_role(hf_item item, hf_item_role role);
hf_item_role hf_item_role_of(hf_item item);

/* Whether this trace has asked for the order of items: by hf_item_compare, or through their text. */
bool hf_item_order_was_used(void);

/* The values of a trace's `hash` setting. */
typedef enum hf_item_hashing {
    HF_ITEM_HASH_GOOD,
    HF_ITEM_HASH_CONSTANT,
    HF_ITEM_HASH_IDENTITY,
    HF_ITEM_HASH_FEW_BITS, /* 0 to 3 */
    HF_ITEM_HASH_TABLE_END /* the four highest values */
} hf_item_hashing;

/* The values of its `compare` setting: what hf_item_compare gives for items that differ. */
typedef enum hf_item_comparing {
    HF_ITEM_COMPARE_UNIT,
    HF_ITEM_COMPARE_DIFFERENCE,
    HF_ITEM_COMPARE_EXTREME /* INT_MIN or INT_MAX */
} hf_item_comparing;

/* A reproducer calls these two in place of those settings. */
void hf_item_use_hash(hf_item_hashing hashing);
void hf_item_use_comparison(hf_item_comparing comparing);

bool hf_item_hash_is_weak(void);

#endif
