/* What the calls to an adapter need beside items, in the engine and in a reproducer alike. */
#ifndef HF_ADAPTERS_HELPERS_H
#define HF_ADAPTERS_HELPERS_H

#include "engine/weakness.h"

#include <holdfast/fuzz.h>

/* An item that is only lent for a call: it equals others of its value, and cannot be dropped. */
#define LENT(value) ((hf_item)HF_LENT_IDENTITY << 32 | (uint32_t)(value))

enum { HF_MOST_VISITS = 1 << 13 };

/* What hf_fuzz_visit and hf_fuzz_visit_pair were given. `second` is 0 after the former. */
typedef struct hf_visit_log {
    size_t count;
    uint64_t first[HF_MOST_VISITS], second[HF_MOST_VISITS];
} hf_visit_log;

extern hf_visit_log hf_visits;

void hf_visit_by_index(hf_item (*get)(void *c, size_t index), void *c, size_t count);
size_t hf_times_visited(uint64_t first, uint64_t second);
/* Leaves only the value of each key. Returns how many of them were not live. */
size_t hf_strip_visited_keys(void);

/* hf_fuzz_should_remove is true of the values that leave this remainder. */
void hf_choose_values(uint32_t modulus, uint32_t remainder);

/* Whether `item` is live, has this value, and came after the first `earlier` items. */
bool hf_is_new_item(hf_item item, uint32_t value, uint32_t earlier);

/* Items with the values from `first` up, in a block from malloc that just holds them. */
hf_item *hf_new_items(size_t count, uint32_t first);
void hf_drop_items(const hf_item *items, size_t count);

#endif
