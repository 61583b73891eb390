/* The model of the set, the map and the multimap: entries by id, searched one by one. It has no
 * hash. */
#ifndef HF_MODELS_TABLE_H
#define HF_MODELS_TABLE_H

#include "models/sparse.h"

/* Targets bound their arguments by this, so stored traces depend on it. */
enum { HF_TABLE_IDS = 200 };

/* Keys are equal if their low 32 bits are, and so are values. A set's values are all 0. */
typedef struct hf_entry {
    uint64_t key, value;
    int64_t age;
    int64_t first_age; /* a cache keeps it when it replaces the value */
    bool is_copy;      /* it stands for a clone, whose identity is yet to be learnt */
} hf_entry;

typedef struct hf_table_model {
    bool keeps_duplicates;
    int64_t adds;
    hf_sparse_model ids;
    hf_entry entries[HF_LIST_CAPACITY];
} hf_table_model;

typedef int64_t (*hf_entry_rank)(const hf_entry *entry);

int64_t hf_table_num(const hf_table_model *model);
bool hf_table_has(const hf_table_model *model, int64_t id);
int64_t hf_table_count_key(const hf_table_model *model, uint64_t key);

/* Each of these gives an id, or -1. */
int64_t hf_table_first_from(const hf_table_model *model, int64_t from);
/* The oldest entry with that key; the next after `id` with its key; the oldest with both. */
int64_t hf_table_find(const hf_table_model *model, uint64_t key);
int64_t hf_table_next_for_key(const hf_table_model *model, int64_t id);
int64_t hf_table_find_pair(const hf_table_model *model, uint64_t key, uint64_t value);

/* Whether every entry of `other` has an equal one of its own in `model`. */
bool hf_table_includes(const hf_table_model *model, const hf_table_model *other);

int64_t hf_table_add(hf_table_model *model, hf_entry entry);
void hf_table_remove(hf_table_model *model, int64_t id);
/* Removes the key's entries, oldest first, and returns how many there were. */
int64_t hf_table_remove_key(hf_table_model *model, uint64_t key);
void hf_table_reserve(hf_table_model *model, int64_t count);
void hf_table_clear(hf_table_model *model);
void hf_table_compact(hf_table_model *model);
/* Stable, and leaves no free ids. A null `rank` keeps the order. */
void hf_table_sort(hf_table_model *model, hf_entry_rank rank);
void hf_table_assign(hf_table_model *model, const hf_table_model *source);

#endif
