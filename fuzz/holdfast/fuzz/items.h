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

/* The rest is for custom operations, which make items and check what became of them. */

hf_item hf_item_new(uint32_t value);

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

/* Whether the present operation made `item`: by cloning `original`, or from nothing if that is 0. */
bool hf_item_is_fresh(hf_item item, hf_item original);

/* How many items were made before the present operation. */
uint32_t hf_item_earlier_count(void);

/* 1 for the first item that the trace dropped, 2 for the next; 0 for a live one. */
uint32_t hf_item_drop_order(hf_item item);

#endif
