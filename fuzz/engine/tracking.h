/* How the runner drives tracked items, tracked memory and injected failures. */
#ifndef HF_ENGINE_TRACKING_H
#define HF_ENGINE_TRACKING_H

#include "engine/allocating.h"

#include <holdfast/fuzz.h>

enum { HF_SETTING_HASH, HF_SETTING_COMPARE, HF_ITEM_SETTINGS };
extern const hf_fuzz_setting hf_item_settings[HF_ITEM_SETTINGS];

/* Forgets every item, and takes a value for each of hf_item_settings. */
void hf_items_reset(const unsigned *settings);
/* Items made from now on are fresh, and no others. */
void hf_items_begin_operation(void);
bool hf_items_hash_is_weak(void);
size_t hf_items_live_with(uint32_t value);
void hf_items_drop_all(void);
/* After the first, the second gives a live clone that the present operation made of an earlier item,
   directly or not; or 0. */
void hf_items_find_heirs(void);
hf_item hf_items_heir(hf_item item);

/* Frees every block that a failed trace left. */
void hf_memory_reset(void);
void hf_memory_expect_none(void);
/* Tells of a call of plain `free`, which may be given a tracked block if the heap is shared. */
void hf_memory_note_free(const volatile void *block);

typedef enum hf_resource { HF_ALLOCATIONS, HF_CLONES, HF_RESOURCES } hf_resource;
enum { HF_MAX_FAULTS = 4 };

/* The requests to refuse within one operation, counted from 1. */
typedef struct hf_faults {
    unsigned count[HF_RESOURCES];
    int64_t at[HF_RESOURCES][HF_MAX_FAULTS];
} hf_faults;

void hf_faults_begin_operation(const hf_faults *faults);
/* Counts one request, and says whether to refuse it. */
bool hf_faults_refuse_clone(void);
/* Tells of an allocation that could not be refused. */
void hf_faults_note_bypass(void);
/* The most bytes that this process has asked for in one tracked block. */
extern size_t hf_largest_request;

/* Makes room in one of the engine's own tables for an entry at index `count`. */
void *hf_table_grow(void *table, size_t count, size_t *capacity, size_t entry_size);

#define HF_GAVE_UP_PREFIX "holdfast: error: "

/* Ends the program with status 2: the harness cannot work, which is not a finding. */
__attribute__((noreturn, format(printf, 1, 2))) void hf_give_up(const char *format, ...);

#endif
