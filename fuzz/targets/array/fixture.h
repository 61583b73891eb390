/* The model's side of the array target, which is compiled once for all its variants.

   Operations act on the array `a`. Those with a `source` take `a` itself or a second array, `b`. A name
   that ends in `_own` is the function before it, given the array's own elements. */
#ifndef TARGETS_ARRAY_FIXTURE_H
#define TARGETS_ARRAY_FIXTURE_H

#include "models/array.h"

#include <holdfast/fuzz.h>

/* The most elements in an array, the most that one operation makes, and the most that it reserves.
   They bound arguments, so stored traces depend on them. */
enum { MOST_ELEMENTS = 2048, MOST_AT_ONCE = 300, MOST_RESERVED = 4096 };

enum { DEFAULT_VALUE = 7 };

/* What the model needs to know of a variant. It is read from the parameters, not asked of the array. */
typedef struct array_traits {
    hf_capacity_rules rules;
    uint32_t highest_value;
    uint32_t identities; /* how many it can hold apart, among equal values that it does not own */
    int64_t highest_index;
    int64_t refused_count; /* no count from here up can be satisfied */
    bool owns, clones, has_default;
    /* Reads and writes the slots of `a`, and has a reproducer do the same. */
    hf_item (*read)(int64_t index);
    void (*write)(int64_t index, hf_item item);
    void (*check_quickly)(void *state);
} array_traits;

/* An array's model, and the block that it was last seen with. */
typedef struct array_side {
    hf_array_model model;
    const void *block;
    int64_t max;
    bool may_have_moved; /* since then, though its capacity is the same */
} array_side;

extern const array_traits *traits;
extern array_side *side_a, *side_b;

/* The elements that an operation is about to add. */
extern hf_item staged[MOST_ELEMENTS];

void start_models(const array_traits *of_variant, unsigned allocator);
void reset_model(array_side *side, unsigned allocator);
int64_t num(void);
hf_item item_at(int64_t index);

/* An element that the operation owns until it gives it to the array or to `discard`. */
hf_item new_item(int64_t value);
void discard(hf_item item);
/* One of a series whose values cycle upward from `value`. */
hf_item new_in_series(int64_t value, int64_t index);

/* These stage some of a model's elements; and one many times, as far as `count` could be satisfied. */
void stage_from(const array_side *side, int64_t first, int64_t count);
void stage_repeated(int64_t count, hf_item item);

/* Each of the rest steps the model after a call. Those that take its result check it. */

/* Says whether the call must have taken the item. */
bool took(int64_t index, hf_item item);

typedef enum filling { UNINITIALIZED, ZEROED, DEFAULTED } filling;
/* The second is for a call that returns the first new index. */
void expect_inserted_slots(filling how, int64_t index, int64_t count, bool result);
void expect_added_slots(filling how, int64_t count, int64_t result);
void expect_resized(filling how, int64_t count, bool may_shrink, bool result);

/* For copies of what is staged. A call that replaces the contents may build a new array. */
void expect_inserted_copies(int64_t index, int64_t count, bool result);
void expect_replaced(bool rebuilds, int64_t count, int64_t slack, bool result);
/* Of `count` elements, `matches` were staged. */
void expect_filtered_copy(int64_t count, int64_t matches, bool result);

/* It also checks the order of the drops. */
void removed(hf_removal how, int64_t index, int64_t count, bool may_shrink);
void expect_popped(bool may_shrink, hf_item result);
void expect_removed_single(hf_removal how, hf_item item, int64_t result);
/* The elements that leave that remainder, which for a modulus of 0 is their whole value. */
void expect_removed_all(hf_removal how, uint32_t modulus, uint32_t remainder, int64_t result);

/* Returns `result`. */
bool expect_reserved(int64_t count, bool result);

/* The index of the first or the last such element, or -1. */
int64_t first_leaving(uint32_t modulus, uint32_t remainder);
int64_t last_leaving(uint32_t modulus, uint32_t remainder);
/* Stages such elements of a model, and returns how many. */
int64_t stage_leaving(const array_side *side, uint32_t modulus, uint32_t remainder);
bool has_equal_values(const array_side *side);

/* domains.c */
hf_fuzz_range any_integer(void);
hf_fuzz_range a_value(void); /* The mark is one that the array holds. */
hf_fuzz_range an_index(void);
hf_fuzz_range a_gap(void); /* an index, or the end */
hf_fuzz_range a_count_from(int64_t index);
/* Counts on top of `base` elements, for which items must exist; and the same or a huge one. */
hf_fuzz_range a_count_of_items(int64_t base);
hf_fuzz_range a_count_above(int64_t base);
hf_fuzz_range a_capacity(void);

#endif
