/* Targets and their operations. Include <holdfast/fuzz.h>, not this file.

   Stored traces depend on every number, name and range declared through this file. Append new
   ones; never change or reuse one. */
#ifndef HF_FUZZ_TARGET_H
#define HF_FUZZ_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HF_FUZZ_MAX_OPERATIONS = 240, HF_FUZZ_MAX_ARGUMENTS = 7, HF_FUZZ_MAX_SETTINGS = 16 };

/* The legal values of an argument. All bounds are inclusive. */
typedef struct hf_fuzz_range {
    int64_t low, high; /* the operation is skipped if low > high */
    int64_t mark;      /* a boundary worth hitting, such as the spare capacity */
    /* More legal values, above `high`, that are seldom chosen: counts so large that they must be
       refused. There are none unless high < far_low <= far_high. */
    int64_t far_low, far_high;
} hf_fuzz_range;

static inline hf_fuzz_range hf_fuzz_between(int64_t low, int64_t high)
{
    hf_fuzz_range range = {low, high, low, low, low};
    return range;
}

typedef struct hf_fuzz_argument {
    const char *name;
    /* Reads the model, never the container. `earlier` holds the arguments before this one. */
    hf_fuzz_range (*range)(const void *state, const int64_t *earlier);
} hf_fuzz_argument;

typedef struct hf_fuzz_operation {
    const char *name;
    unsigned number;
    /* Calls the container, steps the model and compares their results. */
    void (*run)(void *state, const int64_t *arguments);
    /* Whether the model's state allows the operation. Null means always. */
    bool (*ready)(const void *state);
    const hf_fuzz_argument *arguments[HF_FUZZ_MAX_ARGUMENTS];
    const struct hf_fuzz_operation *repeats; /* the engine sets it, for an adapter's run */
} hf_fuzz_operation;

/* Define one, zeroed, for each target. HF_FUZZ_OPERATION fills it. */
typedef struct hf_fuzz_operations {
    const hf_fuzz_operation *by_number[HF_FUZZ_MAX_OPERATIONS];
} hf_fuzz_operations;

/* A choice that holds for a whole trace. Its first value is the default. */
typedef struct hf_fuzz_setting {
    const char *name;
    const char *const *values; /* their names, then null */
} hf_fuzz_setting;

typedef struct hf_fuzz_target {
    const hf_fuzz_operations *operations;
    /* Makes the state: an empty container and its model. `settings` has a value for each. */
    void *(*create)(const unsigned *settings);
    void (*destroy)(void *state);
    /* Compares the whole observable state with the model. */
    void (*check)(void *state);
    /* The model's number of elements. Reaching a new size counts as new coverage. */
    size_t (*size)(const void *state);
    const hf_fuzz_setting *settings[HF_FUZZ_MAX_SETTINGS];
    bool fails_allocations, fails_clones; /* which failures a trace may inject */
    bool hashes_items, compares_items;    /* whether the `hash` and `compare` settings apply */
    /* Gives the state to the functions of show.h. Null shows the size alone. */
    void (*show)(void *state);
    const char *name;               /* HF_FUZZ_TARGET sets it */
    const hf_fuzz_operation *drain; /* the engine sets it: a run that empties the container */
} hf_fuzz_target;

/* Defines an argument. The body that follows returns its range, given `state` and `earlier`. */
#define HF_FUZZ_ARGUMENT(variable, name)                                                 \
    static hf_fuzz_range hf_range_##variable(const void *state, const int64_t *earlier); \
    const hf_fuzz_argument variable = {name, hf_range_##variable};                       \
    static hf_fuzz_range hf_range_##variable(__attribute__((unused)) const void *state,  \
                                             __attribute__((unused)) const int64_t *earlier)

/* Defines an operation and enters it in `table`. After `ready` come the addresses of its arguments,
   or NULL for none. The body that follows runs it, given `state` and `arguments`. */
#define HF_FUZZ_OPERATION(table, number, name, ready, ...)                               \
    static void hf_run_##name(void *state, const int64_t *arguments);                    \
    __attribute__((constructor)) static void hf_enter_##name(void)                       \
    {                                                                                    \
        static const hf_fuzz_operation operation = {#name, number,        hf_run_##name, \
                                                    ready, {__VA_ARGS__}, NULL};         \
        hf_fuzz_enter(&(table), &operation);                                             \
    }                                                                                    \
    static void hf_run_##name(__attribute__((unused)) void *state,                       \
                              __attribute__((unused)) const int64_t *arguments)

/* Defines the program's one target: HF_FUZZ_TARGET(name) = {.operations = &table, ...}; */
#define HF_FUZZ_TARGET(name) HF_FUZZ_DEFINE_(hf_fuzz_target, hf_fuzz_custom_target, #name)

/* Whether tracked blocks and the C library's may be mixed: under HF_FUZZ_TRACK_MALLOC, or where a
   macro has given malloc, realloc or free another name. */
#ifdef HF_FUZZ_TRACK_MALLOC
#define HF_FUZZ_SHARES_HEAP_ true
#else
#define HF_FUZZ_SHARES_HEAP_ HF_FUZZ_HAS_MACRO_(free(realloc(malloc(1), 1)))
#endif
#define HF_FUZZ_HAS_MACRO_(code) (sizeof(HF_FUZZ_TEXT_(code)) != sizeof(#code))
#define HF_FUZZ_TEXT_(...) #__VA_ARGS__
extern const bool hf_fuzz_shares_heap_;

#define HF_FUZZ_DEFINE_(type, convert, name)                \
    const bool hf_fuzz_shares_heap_ = HF_FUZZ_SHARES_HEAP_; \
    extern const type hf_fuzz_definition_;                  \
    hf_fuzz_target hf_fuzz_program_target(void)             \
    {                                                       \
        return convert(name, &hf_fuzz_definition_);         \
    }                                                       \
    const type hf_fuzz_definition_

/* What the macros call. A number used twice or a missing function ends the program with status 2. */
void hf_fuzz_enter(hf_fuzz_operations *table, const hf_fuzz_operation *operation);
hf_fuzz_target hf_fuzz_custom_target(const char *name, const hf_fuzz_target *definition);
hf_fuzz_target hf_fuzz_program_target(void);

#endif
