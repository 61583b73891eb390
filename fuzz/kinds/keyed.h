/* What the set, the map and the multimap share: the table model, and the keys' ownership. */
#ifndef HF_KINDS_KEYED_H
#define HF_KINDS_KEYED_H

#include "kinds/kind.h"
#include "models/table.h"

/* An entry's key is a plain value, since which of equal keys stays is the container's to choose. A
   set's values are 0. */
extern hf_table_model hf_entries;

#define HF_FOR_EACH_ENTRY(id)                                       \
    for (int64_t id = hf_table_first_from(&hf_entries, 0); id >= 0; \
         id = hf_table_first_from(&hf_entries, id + 1))

/* An item to add, and one that is lent to look for. */
hf_fuzz_domain hf_a_new_key(void);
hf_fuzz_domain hf_a_key(void);

/* Ends a call that adds a pair, or a key alone if `value` is 0. */
void hf_keyed_finish_adding(hf_item key, hf_item value, bool succeeded);
/* Ends a call that may have removed entries with this key, once the model has lost them. */
void hf_keyed_finish_removing(hf_item key);
/* Ends a `remove`, and a `remove_if`. */
void hf_keyed_finish_remove(hf_item key, size_t removed);
void hf_keyed_finish_remove_if(uint32_t modulus, uint32_t remainder);

/* Every entry's key and value, by rising key. */
void hf_keyed_list(hf_list *keys, hf_list *values);

typedef struct hf_keyed {
    const hf_offers *offers;
    bool has_values, keeps_duplicates, iterates_sorted;
    const char *reader; /* the adapter's function that `check` calls */
    void (*check)(void);
    void (*show)(void);
} hf_keyed;

hf_fuzz_target hf_adapt_keyed(const char *name, hf_keyed keyed, hf_common common);

#endif
