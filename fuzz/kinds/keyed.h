/* What the set, the map, the multimap and the cache share: the table model, and the keys' ownership. */
#ifndef HF_KINDS_KEYED_H
#define HF_KINDS_KEYED_H

#include "kinds/kind.h"
#include "models/table.h"

/* An entry's key is a plain value, since which of equal keys stays is the container's to choose. A
   set's values are 0. */
extern hf_table_model *hf_entries, *hf_other_entries;

#define HF_FOR_EACH_ENTRY_OF(table, entry)                 \
    for (hf_entry *entry = hf_entry_from(table, 0); entry; \
         entry = hf_entry_from(table, entry - (table)->entries + 1))
#define HF_FOR_EACH_ENTRY(entry) HF_FOR_EACH_ENTRY_OF (hf_entries, entry)

/* The `first_age` of an entry that a merge brought. */
enum { HF_AGE_UNKNOWN = -1 };

/* Each may be null. */
hf_entry *hf_entry_from(hf_table_model *table, int64_t id);
hf_entry *hf_entry_for(hf_table_model *table, uint64_t key);

typedef struct hf_keyed {
    bool has_values, keeps_duplicates, iterates_sorted, needs_other, evicts;
    const char *reader;  /* the adapter's function that `check` calls */
    void (*start)(void); /* it may be null */
    void (*check)(void);
    void (*show)(void);
    /* Asks the container how many entries have this key. */
    size_t (*count)(hf_item key);
    /* Which of a key's entries the container has lost; null if they cannot be told apart. */
    hf_entry *(*lost_entry)(hf_item key);
} hf_keyed;

extern hf_keyed hf_the_table;

/* keyed.c */

#define HF_HOLD_PAIRS(name, d)                                                    \
    (hf_choose_holding(name, HF_ITEM_KEY, (d)->holds_keys, (d)->takes_null_keys), \
     hf_choose_holding(name, HF_ITEM_VALUE, (d)->holds_values, (d)->takes_null))
hf_fuzz_target hf_adapt_keyed(const char *name, hf_keyed keyed);

/* An item to add; one that is lent to look for; and one that is lent and is there. A trace names the
   last by its place, from the least. */
hf_fuzz_domain hf_a_new_key(void);
hf_fuzz_domain hf_a_key(void);
hf_fuzz_domain hf_a_held_key(void);
hf_item hf_lent_key(uint64_t key);

/* These change the entries alone. The caller then settles the keys. */
hf_entry *hf_add_entry(uint64_t key, hf_item value);
void hf_remove_entry(const hf_entry *entry);
size_t hf_remove_entries(hf_item key);

/* hf_added, for a call that adds that key. */
bool hf_added_key(hf_item key, bool succeeded);
/* Ends a call that adds a pair, or a key alone. */
void hf_keyed_finish_adding(hf_item key, hf_item value, bool succeeded);
/* Ends one that found the key there, and so may have left its items, or dropped them. */
void hf_finish_finding(hf_item key, hf_item value, bool succeeded);
/* Ends a call that may have removed entries with this key, once the model has lost them. */
void hf_keyed_finish_removing(hf_item key);
/* Ends a `remove`, and a `remove_if`. */
void hf_keyed_finish_remove(hf_item key, size_t removed);
void hf_keyed_finish_remove_if(uint32_t modulus, uint32_t remainder);

/* Every entry's key and value, by rising key. */
void hf_keyed_list(hf_list *keys, hf_list *values);
/* The nearest key with that rank or a higher one, or for `side` -1 a lower one; or -1. */
int64_t hf_nearest_key(int64_t rank, int side);
/* The visits must be the entries from that place on, or from the first if it is null: all of them,
   or `most`. */
void hf_expect_entries_visited(int64_t (*first_place)(void), size_t most);

/* live_keys.c: which of equal keys a container that owns them has kept. */

/* Those of the two containers. */
extern hf_list *hf_live_keys, *hf_other_live_keys;
void hf_hold_key(hf_item key);
/* Learns which items the container has dropped, for one key. */
void hf_settle_key(uint32_t key);
/* The same for all keys, after a call that may also have cloned some. */
void hf_settle_keys(void);
/* Ends a call that found an equal key, and so need not have taken this one. */
void hf_settle_spare_key(hf_item key);

/* keyed_pairs.c */

hf_likeness_of_pair hf_compare_tables(void);
void hf_finish_table_merge(bool succeeded);

/* tables.c */

/* `first` is the first of the definition's HF_FUZZ_TABLE_FUNCTIONS_. */
void hf_take_table_offers(const char *name, const void *first);

#endif
