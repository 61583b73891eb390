/* What the kinds of adapter share. Each kind turns an adapter's functions into custom operations.

   In every kind's file the definition is called `adapter`, as it is in a reproducer. */
#ifndef HF_ADAPTERS_COMMON_H
#define HF_ADAPTERS_COMMON_H

#include "engine/adapters/helpers.h"
#include "engine/code.h"
#include "engine/gaps.h"
#include "engine/runs.h"
#include "models/list.h"

/* 0 to 3 are a kind's plainest operations, and its others start at HF_OWN_NUMBERS. The run of an
   operation has its number plus HF_RUN_NUMBERS. Stored traces depend on all of them. */
enum { HF_RESERVE = 4, HF_CLEAR, HF_SHRINK, HF_COPY, HF_ITERATE, HF_REMOVE_IF, HF_OWN_NUMBERS };
enum { HF_RUN_NUMBERS = 100 };

typedef enum hf_runs { HF_SINGLY, HF_ALSO_IN_RUNS } hf_runs;

typedef struct hf_offer {
    hf_fuzz_operation operation;
    bool (*is_given)(void);
    hf_runs runs;
} hf_offer;

/* HF_FUZZ_OPERATION for the adapter's `field`, entered in the file's `offers`. An operation that has
   a run must have no argument whose range depends on an earlier one. */
#define HF_ADAPTED(number, field, runs, ready, ...)                                        \
    static void run_##field(void *state, const int64_t *arguments);                        \
    static bool has_##field(void)                                                          \
    {                                                                                      \
        return adapter->field != NULL;                                                     \
    }                                                                                      \
    __attribute__((constructor)) static void offer_##field(void)                           \
    {                                                                                      \
        offers[number] = (hf_offer){                                                       \
            {#field, number, run_##field, ready, {__VA_ARGS__}, NULL}, has_##field, runs}; \
    }                                                                                      \
    static void run_##field(__attribute__((unused)) void *state,                           \
                            __attribute__((unused)) const int64_t *arguments)

typedef struct hf_kind {
    const char *type;      /* of the definition */
    const char *variables; /* that a reproducer declares, or null */
    const hf_offer *offers;
    bool hashes_items, compares_items;
    const char *readers[HF_MOST_READERS]; /* the adapter's functions that `check` calls */
    /* These four are about the model alone. `start` begins a trace, and `replace_items` follows a
       copy that cloned them. Either may be null. */
    void (*start)(void);
    void (*empty)(void);
    int64_t (*size)(void);
    void (*replace_items)(hf_item (*clone_of)(hf_item item));
    void (*check)(void);
    void (*check_iteration)(void); /* of what was just visited */
    void (*show)(void);
} hf_kind;

typedef struct hf_common {
    HF_FUZZ_FUNCTIONS_;
    HF_FUZZ_TRAITS_;
} hf_common;

#define HF_COMMON_OF(d)                                                                      \
    ((hf_common){(d)->create, (d)->destroy, (d)->num, (d)->reserve, (d)->clear, (d)->shrink, \
                 (d)->copy, (d)->iterate, (d)->is_valid, (d)->owns_items, (d)->survives_oom, \
                 (d)->max_num})

hf_fuzz_target hf_adapt(const char *name, const hf_kind *kind, hf_common common);
/* Call after hf_adapt. The adapter still runs, so that a finding is not lost, but is never clean. */
void hf_cannot_test(const char *trait, const char *why);

/* What `create` gave. */
extern void *hf_c;

/* How many more elements the container may be given. */
int64_t hf_room(void);
bool hf_has_room(const void *state);
bool hf_is_not_empty(const void *state);

/* The value of a new item; any element's index; a place between elements; a count of elements from
   the index before it; a count of new elements; a new size; and which values `remove_if` removes. */
extern const hf_fuzz_argument hf_a_value, hf_an_index, hf_a_gap, hf_a_span, hf_an_amount, hf_a_size,
    hf_a_modulus, hf_a_remainder;
hf_fuzz_range hf_up_to(int64_t high, int64_t mark);

/* A new item for the container. In a reproducer it stands for `phrase`. */
hf_item hf_give(const char *phrase, int64_t value);
/* One that the container refused, or handed back. */
void hf_take_back(hf_item item);
/* So many more items should be live; or fewer, if the container owns them and so drops them. */
void hf_expect_made(int64_t count);
void hf_expect_dropped(int64_t count);
/* Starts a `remove_if`. */
void hf_choose(const int64_t *arguments);

/* Makes a call that may be refused memory, and may fail only then. */
#define HF_TRY(call)                                                                \
    (hf_fuzz_begin_failures(), HF_FUZZ_IF_WRITING(hf_fuzz_write_call("%s", #call)), \
     hf_succeeded(call))
bool hf_succeeded(bool result);

/* Compare the number of elements; and that of live items too. Each change ends with the latter. */
void hf_expect_num(void);
void hf_expect_counts(void);

/* Makes a call that fills hf_visits. A reproducer keeps it if it crashes or its visits are wrong. */
#define HF_VISIT(call)                                                          \
    (HF_FUZZ_IF_WRITING(hf_fuzz_write_query("hf_visits.count = 0, %s", #call)), \
     hf_visits.count = 0, (call))

/* The visits must be these, in this order. */
void hf_expect_visits_in_order(const hf_list *expected);
/* Or these, in any order. `seconds` may be null, and so may `code_of`, which gives the expression
   for one of `firsts`. */
void hf_expect_visits(const char *check, const hf_list *firsts, const hf_list *seconds,
                      const char *(*code_of)(int64_t index));

int64_t hf_rank_of_item(uint64_t item);
void hf_replace_each(hf_list *items, hf_item (*clone_of)(hf_item item));

#endif
