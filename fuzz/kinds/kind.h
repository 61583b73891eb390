/* What the kinds of adapter share. A kind turns an adapter's functions into rules.

   Each kind's file calls the definition `adapter`, and its table `offers`. Stored traces depend on
   every number and domain. */
#ifndef HF_KINDS_KIND_H
#define HF_KINDS_KIND_H

#include "models/list.h"

#include <holdfast/fuzz.h>

#include <inttypes.h>
#include <stdio.h>

/* 0 to 3 are a kind's plainest operations, and its others start at 10. */
enum { HF_RESERVE = 4, HF_CLEAR, HF_SHRINK, HF_COPY, HF_ITERATE, HF_REMOVE_IF };

/* Rules that run only if the adapter has a function of the same name. */
typedef struct hf_offers {
    hf_fuzz_operations rules;
    size_t fields[HF_FUZZ_RUN_NUMBERS]; /* the offset of each one's function */
    hf_fuzz_runs runs[HF_FUZZ_RUN_NUMBERS];
} hf_offers;

/* HF_OFFER(number, field, precondition, arguments...) is HF_FUZZ_RULE_IF for the adapter's `field`. It
   has no run: version 1 gave these none, and stored traces hold those numbers as records that do
   nothing. The second form is for a call that adds or removes one element, and so fills long runs. */
#define HF_OFFER(number, field, ...) HF_OFFER_WITH(HF_FUZZ_NO_RUNS, number, field, __VA_ARGS__)
#define HF_OFFER_IN_BULK(number, field, ...) \
    HF_OFFER_WITH(HF_FUZZ_FULL_RUNS, number, field, __VA_ARGS__)
#define HF_OFFER_WITH(runs, number, field, ...)                                              \
    HF_FUZZ_RULE_IN(*hf_offer(&offers, number, offsetof(__typeof__(*adapter), field), runs), \
                    number, field, __VA_ARGS__)
hf_fuzz_operations *hf_offer(hf_offers *table, unsigned number, size_t field, hf_fuzz_runs runs);

/* What every kind's definition has. */
typedef struct hf_common {
    HF_FUZZ_FUNCTIONS_;
    HF_FUZZ_TRAITS_;
    const void *whole;
} hf_common;

#define HF_COMMON_OF(d)                                                                      \
    ((hf_common){(d)->create, (d)->destroy, (d)->num, (d)->reserve, (d)->clear, (d)->shrink, \
                 (d)->copy, (d)->iterate, (d)->is_valid, (d)->owns_items, (d)->survives_oom, \
                 (d)->max_num, d})

/* How a kind keeps its elements: hf_listed_model, or that of keyed.h. */
typedef struct hf_model {
    void (*empty)(void);
    int64_t (*size)(void);
    int64_t (*items_held)(void); /* by a container that owns them */
    void (*replace_items)(hf_item (*clone_of)(hf_item item));
} hf_model;

typedef struct hf_kind {
    const hf_offers *offers;
    const hf_model *model;
    bool hashes_items, compares_items;
    hf_fuzz_claims claims;
    void (*start)(void); /* begins a trace; it may be null */
    void (*check)(void);
    void (*check_iteration)(void); /* of what was just visited */
    void (*show)(void);
} hf_kind;

hf_fuzz_target hf_adapt(const char *name, hf_kind kind, hf_common common);

/* Gives up unless the adapter's kind has this model. */
void hf_require_model(const hf_model *model, const char *function);

/* Has a reproducer call the adapter's function by its own name. Those that are offered need no call. */
#define HF_NAME_FIELD(field) \
    HF_FUZZ_IF_WRITING(hf_name_field(#field, (void (*)(void))adapter->field))
void hf_name_field(const char *field, void (*function)(void));

bool hf_owns_items(void);

/* Takes the result of a call that may be refused memory, and may fail only then. */
bool hf_succeeded(bool result);

/* These follow every call. One that goes on to read the container makes them first. */
void hf_expect_num(void);
void hf_expect_counts(void);

/* domains.c */

/* Any item's value; a place between elements; a count of elements from `index`; a count of new
   elements; and a new size. */
hf_fuzz_range hf_any_value(void);
hf_fuzz_range hf_a_gap(void);
hf_fuzz_range hf_a_span_from(size_t index);
hf_fuzz_range hf_an_amount(void);
hf_fuzz_range hf_a_size(void);
hf_fuzz_range hf_an_index(void);
hf_fuzz_domain hf_a_new_item(void);
bool hf_has_room(void);

/* The arguments of `remove_if`, which removes the values that leave the remainder. */
#define HF_REMOVALS                             \
    (uint32_t, modulus, hf_fuzz_between(1, 8)), \
        (uint32_t, remainder, hf_fuzz_between(0, modulus - 1))

/* visits.c. A reproducer keeps the last query if what it visited is wrong. */

/* The visits must be these, in this order. */
void hf_expect_visits_in_order(const hf_list *expected);
/* Or these, in any order. `seconds` may be null. So may `bind_first`, which says what `first` is. */
void hf_expect_visits(const char *check, const hf_list *firsts, const hf_list *seconds,
                      void (*bind_first)(size_t index));

/* listed.c: the model of a sequence, a heap, a bit array and a pool. */

extern const hf_model hf_listed_model;
extern hf_list hf_elements;
/* A pool's ids, in the order of its elements; or null. */
extern hf_fuzz_handles *hf_element_ids;

/* Steps the model after a call that was given one item to add. */
void hf_finish_adding(size_t place, hf_item item, bool succeeded);
void hf_finish_remove_if(uint32_t modulus, uint32_t remainder);
void hf_replace_each(hf_list *items, hf_item (*clone_of)(hf_item item));

/* The container, as calls and reproducers name it. */
#define c hf_fuzz_container

#endif
