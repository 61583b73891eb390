/* What the set, the map and the multimap share: the table model, and the keys' ownership. */
#ifndef HF_ADAPTERS_KEYED_H
#define HF_ADAPTERS_KEYED_H

#include "engine/adapters/common.h"
#include "models/table.h"

/* An entry's key is a plain value, since which of equal keys stays is the container's to choose. A
   set's values are 0. */
extern hf_table_model hf_entries;

#define HF_FOR_EACH_ENTRY(id)                                       \
    for (int64_t id = hf_table_first_from(&hf_entries, 0); id >= 0; \
         id = hf_table_first_from(&hf_entries, id + 1))

/* A key to add, whose mark is a fresh one; and a key to look for, whose mark is one that is there. */
extern const hf_fuzz_argument hf_a_new_key, hf_a_key;

/* Ends a call that adds a pair, or a key alone if `value` is 0. */
void hf_keyed_finish_adding(hf_item key, hf_item value, bool succeeded);
void hf_keyed_forget(int64_t id);
/* Ends a call that may have removed entries with this key, once they are forgotten. */
void hf_keyed_finish_removing(int64_t key);
/* Ends a `remove`, and a `remove_if`. */
void hf_keyed_finish_remove(int64_t key, size_t removed);
void hf_keyed_finish_remove_if(const int64_t *arguments);

/* Takes the answer of a query for `key`. */
void hf_keyed_expect_presence(uint64_t key, bool expected, bool found);

/* Every entry's key and value, by rising key. */
void hf_keyed_list(hf_list *keys, hf_list *values);

typedef struct hf_keyed {
    const char *type, *variables;
    const hf_offer *offers;
    bool has_values, keeps_duplicates, iterates_sorted;
    const char *reader; /* the adapter's function that `check` calls */
    void (*check)(void);
    void (*show)(void);
} hf_keyed;

hf_fuzz_target hf_adapt_keyed(const char *name, hf_keyed keyed, hf_common common);

#endif
