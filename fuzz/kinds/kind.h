/* What the kinds of adapter share. A kind turns an adapter's functions into rules. */
#ifndef HF_KINDS_KIND_H
#define HF_KINDS_KIND_H

#include "kinds/offers.h"
#include "models/list.h"

#include <inttypes.h>
#include <stdio.h>

/* What every kind's definition has. */
typedef struct hf_common {
    HF_FUZZ_FUNCTIONS_;
    HF_FUZZ_TRAITS_;
} hf_common;

extern hf_common hf_adapter;

/* How a kind keeps the elements of its two containers: as listed.h does, or as keyed.h. */
typedef struct hf_model {
    int64_t (*size)(void);
    int64_t (*items_held)(void); /* that the container must drop */
    void (*empty)(void);
    void (*renew)(void); /* `empty`, and forgets the container's past; null if it has none */
    void (*switch_sides)(void);
    void (*copy_other)(void);
    void (*adopt_clones)(void); /* of the items that it owns */
} hf_model;

/* Two containers are alike if `equals` may go either way, as for two layouts of one heap. */
typedef enum hf_likeness_of_pair { HF_DIFFERENT, HF_ALIKE, HF_SAME } hf_likeness_of_pair;

typedef struct hf_kind {
    hf_model model;
    bool holds_items, hashes_items, compares_items;
    bool can_overwrite, merges_partly;
    bool needs_other;    /* for a function of its own that takes two containers */
    uint64_t least_huge; /* a count that no allowed block can hold; 0 for that of bytes */
    hf_fuzz_claims claims;
    void (*start)(void); /* begins a trace; it may be null */
    void (*check)(void);
    void (*check_iteration)(size_t most); /* of what was just visited, if told to stop at `most` */
    void (*show)(void);
    hf_likeness_of_pair (*compare_sides)(void);
    void (*finish_merge)(bool succeeded);
} hf_kind;

extern hf_kind hf_the_kind;

/* kind.c */

/* Fills hf_adapter. Call it before anything else. */
#define HF_READ_COMMON(name, definition) \
    hf_read_common(name, definition, &(definition)->count_limit)
void hf_read_common(const char *name, const void *functions, const void *traits);

/* Call it once the kind's own offers are taken. */
hf_fuzz_target hf_adapt(const char *name, hf_kind kind);

/* Gives up unless the adapter's kind has a model with this `size`. */
void hf_require_model(int64_t (*size)(void), const char *function);

/* Takes the result of a call that may be refused memory or clones, and may fail only then. */
bool hf_succeeded(bool result);
/* It is also true for the rest of a trace in which `create_with` took a huge count. */
bool hf_was_refused(void);

/* These follow every call. One that goes on to read the container makes them first. */
void hf_expect_num(void);
void hf_expect_counts(void);
void hf_check_contents(void);
/* Calls `iterate`, and checks what it visits. */
void hf_iterate(void);

/* The container's own count where it has one, and else the model's. */
size_t hf_actual_num(void);
/* The same after a call that may rightly leave several sizes. A reproducer goes on only with this. */
int64_t hf_accept_num(void);

/* Makes the model that of a new container. */
void hf_renew_model(void);

/* The trace goes on with `duplicate`, as a reproducer calls it too, and the original is destroyed.
   The model must be the new container's, with the original's items. */
void hf_go_on_with(void *duplicate);

/* holding.c: what the container does with items. HF_ITEM_VALUE is the role of any that is no key. */

void hf_choose_holding(const char *name, hf_item_role role, hf_fuzz_holding how, bool takes_null);
/* For a kind whose elements all have one role. */
void hf_hold_as_traits_say(const char *name);
void hf_start_holding(void);

bool hf_owns(hf_item_role role);
hf_fuzz_holding hf_holding(hf_item_role role);
/* How many of these items the container must drop. */
int64_t hf_count_owned(hf_item_role role, const hf_item *items, int64_t count);
bool hf_may_be_null(hf_item_role role);
/* Neither null nor borrowed. */
bool hf_is_tracked(hf_item item);

/* An item to give, and one to lend. */
hf_fuzz_domain hf_new_item_as(hf_item_role role, hf_fuzz_range values);
hf_fuzz_domain hf_lent_item_as(hf_item_role role, hf_fuzz_range values);
hf_item hf_make_as(hf_item_role role, uint32_t value);
hf_item hf_lent_as(hf_item_role role, uint32_t value);

/* Replaces items that the container took with what it now holds. A copied key of which it made no
   clone becomes a borrowed one. */
void hf_settle_taken(hf_item_role role, hf_item *items, size_t count);
/* For an item that it did not take. */
void hf_settle_refused(hf_item item);
/* For one that `pop` returned. */
void hf_settle_popped(hf_item item);

/* What a copy holds in place of `item`. */
hf_item hf_copy_of(hf_item_role role, hf_item item);
void hf_expect_live(hf_item_role role, const hf_item *items, int64_t count);
/* Besides those that no container owns. */
void hf_expect_live_items(int64_t owned);

/* limits.c: how much the container can be given. */

int64_t hf_most_elements(void);
/* The room, and a little more if it is to refuse what does not fit. */
int64_t hf_offered_room(void);
bool hf_has_room(void);
/* Whether `max_num` is what limits the room. */
bool hf_can_be_filled(void);
bool hf_overwrites(void);
/* hf_succeeded, for a call that adds so many elements. It must fail if they do not fit. */
bool hf_added(bool result, size_t count);

/* The arguments of a rule that passes a huge count: the limit, halved so many times, divided by the
   size of an element, and moved a little. */
#define HF_HUGE                                                                         \
    (unsigned, halvings, hf_huge_halvings()), (unsigned, size, hf_fuzz_between(1, 64)), \
        (int, offset, hf_huge_offset())
hf_fuzz_range hf_huge_halvings(void);
hf_fuzz_range hf_huge_offset(void);
/* Whether a size can be huge; and whether a count to add can be, which it is if the sum wraps. */
bool hf_has_huge_sizes(void);
bool hf_has_huge_amounts(void);
/* Gives the count, and has a reproducer write it for `huge`. */
size_t hf_huge_count(unsigned halvings, unsigned size, int offset);
void hf_take_limit_offers(void);

/* pairs.c: the second container. */

/* It is null until a rule needs it. */
extern void *hf_other;
void hf_start_pair(void);
void hf_take_pair_offers(void);
/* Gives the second container, or the first. A reproducer writes that for `source`. */
void *hf_source(bool is_itself);
/* The domain of that argument. `fits` says whether the call can take the second container. */
hf_fuzz_range hf_itself_or_other(bool fits);
int64_t hf_other_size(void);
/* Exchanges the two containers, with their models. */
void hf_switch_containers(void);
/* Tells a reproducer which variable each now is. */
void hf_name_containers(void);

/* order.c: the order of values. */

void hf_start_order(bool is_wide);
int64_t hf_rank_of(uint64_t item);
/* The value of the least of these items or of the greatest, or -1 if there are none. */
int64_t hf_extreme_value(const hf_list *items, bool is_greatest);
/* What `expected` gives under the container's order, which `got` may be the first to show. */
int64_t hf_in_its_order(int64_t got, int64_t (*expected)(void));

/* domains.c */

/* The settings' numbers. Stored traces hold lower ones as records that do nothing. */
enum { HF_VALUE_RANGE = 8, HF_TEXT_SHAPE, HF_ALIGNMENT };
extern const hf_fuzz_setting hf_value_range, hf_text_shape, hf_alignment;
void hf_apply_settings(const unsigned *settings);
int64_t hf_highest_value(void);

/* Any item's value; a place between elements; a count of elements from `index`; a count of new
   elements; and a new size. */
hf_fuzz_range hf_any_value(void);
hf_fuzz_range hf_a_gap(void);
hf_fuzz_range hf_a_span_from(size_t index);
hf_fuzz_range hf_an_amount(void);
hf_fuzz_range hf_an_amount_up_to(int64_t most);
hf_fuzz_range hf_a_size(void);
hf_fuzz_range hf_an_index(void);
hf_fuzz_domain hf_a_new_item(void);
hf_fuzz_domain hf_a_lent_item(void);

/* The arguments of `remove_if`, which removes the values that leave the remainder. */
#define HF_REMOVALS                             \
    (uint32_t, modulus, hf_fuzz_between(1, 8)), \
        (uint32_t, remainder, hf_fuzz_between(0, modulus - 1))

/* visits.c. A reproducer keeps the last query if what it visited is wrong. */

/* The `most` of an iteration that is not told to stop. */
#define HF_ALL_VISITS SIZE_MAX

/* The visits must be these, in this order, or the first `most` of them. */
void hf_expect_visits_in_order(const hf_list *expected, size_t most);
/* Or these, in any order. `seconds` may be null. So may `bind_first`, which says what `first` is. */
void hf_expect_visits(const char *check, const hf_list *firsts, const hf_list *seconds,
                      void (*bind_first)(size_t index));
/* The same, or any `most` of them. */
void hf_expect_some_visits(const hf_list *firsts, const hf_list *seconds,
                           void (*bind_first)(size_t index), size_t most);

/* The container, as calls and reproducers name it. */
#define c hf_fuzz_container

#endif
