/* What the operations of the set, the map and the multimap share. They work on `a`; `b` is a
 * source. */
#ifndef INSTANCES_TABLE_FIXTURE_H
#define INSTANCES_TABLE_FIXTURE_H

#include "instances/table/instance.h"
#include "models/table.h"

/* Each target defines this. */
typedef struct table_kind {
    const char *header;
    bool has_values, keeps_duplicates;
} table_kind;
extern const table_kind kind;

extern hf_fuzz_operations table_operations;
#define OPERATION(...) HF_FUZZ_OPERATION(table_operations, __VA_ARGS__)

extern const table_instance *instance;
extern hf_table_model *model, *model_of_b;

/* RUN(TABLE_REMOVE_BY_ID, .index = 3) */
#define RUN(function, ...) instance->call(function, (table_arguments){.on_b = false, __VA_ARGS__})

/* What a call that returns a pointer gives for null. */
#define NO_ITEM ((hf_item)UINT32_MAX)

extern const hf_fuzz_argument a_key, a_value, an_id, a_source, a_period, a_length;

/* target.c */
#define TABLE_TARGET                                                                         \
    {                                                                                        \
        .operations = &table_operations, .create = create_tables, .destroy = destroy_tables, \
        .check = check_tables, .size = size_of_tables, .show = show_table,                   \
        .settings = {&table_variant}, .fails_allocations = true, .fails_clones = true,       \
        .hashes_items = true                                                                 \
    }
extern const hf_fuzz_setting table_variant;
void *create_tables(const unsigned *settings);
void destroy_tables(void *state);
void check_tables(void *state);
size_t size_of_tables(const void *state);
void show_table(void *state);

/* elements.c */
/* A key or a value. It is given up if the table only borrows it, or does not take it. */
hf_item new_part(int64_t number);
void give_up(hf_item part);
bool has_room(const void *state);
/* Whether the last call was refused nothing, and so had to succeed. */
bool nothing_was_refused(void);
/* Checks the result of a call that had to add the entry, and steps the model. */
void expect_added(int64_t result, hf_entry entry);
void add_entry(int64_t key, int64_t value);
/* Checks a result that points to the value of that id, or in a set to its element. */
void expect_found(int64_t id, int64_t result);
void remove_by_id(int64_t id);

/* whole.c */
const hf_table_model *model_of(int64_t source);
/* Adds a copy of each entry of `source` whose key `filter` has, or lacks, or of all if it is
 * null. */
void add_copies(const hf_table_model *source, const hf_table_model *filter, bool wanted);
/* Learns which clones the table made. */
void adopt_copies(void);
/* Checks item n of an array that the last call filled, and gives it up. */
void expect_exported(table_function array, int64_t n, hf_item original);
void export_keys(int64_t count);

/* sorts.c */
int64_t rank_by_key(const hf_entry *entry);
int64_t rank_by_remainder(const hf_entry *entry);
void sort_with(table_function function, hf_entry_rank rank, bool is_stable);

#endif
