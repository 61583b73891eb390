/* Instantiates the array, and runs the operations on it. Include it last in a file, after a file of
   elements/, the template's parameters (but HF_NAME and HF_T), and these:

       VARIANT       its number and name; stored traces depend on both
       MODEL_GROWTH  with HF_GROWTH: the same rule, for the model
       KEY_OF        with HF_KEY: makes a key of an element
       REAL_HEAP     use the library's own default heap

   A file of elements/ gives the type `element`; `wrap` and `unwrap`, which make one of an hf_item and
   back; `value_of`; and ELEMENT_FILE, HIGHEST_VALUE and IDENTITIES. */
#include <holdfast/fuzz/variant.h>

#include "targets/array/fixture.h"
#include "targets/shared/heap.h"
#include "targets/shared/poison.h"

/* The template undefines its parameters, so what they switch on is kept under other names. */
#if defined(HF_FIXED)
enum { EMBEDDED = HF_FIXED, LOWERED_LIMIT = HF_FIXED };
#elif defined(HF_INLINE)
enum { EMBEDDED = HF_INLINE, LOWERED_LIMIT = 0 };
#elif defined(HF_LIMIT)
enum { EMBEDDED = 0, LOWERED_LIMIT = HF_LIMIT };
#else
enum { EMBEDDED = 0, LOWERED_LIMIT = 0 };
#endif

#ifndef MODEL_GROWTH
#define MODEL_GROWTH hf_model_growth
#endif

#ifdef HF_INDEX_64
#define HIGHEST_INDEX INT64_MAX
#else
#define HIGHEST_INDEX INT32_MAX
#endif

#define ADDRESSABLE ((int64_t)(PTRDIFF_MAX / sizeof(element)))
#define NATURAL_LIMIT (ADDRESSABLE < HIGHEST_INDEX ? ADDRESSABLE : HIGHEST_INDEX)

#if defined(HF_SCALAR) || defined(HF_STRING) || defined(HF_EQUAL)
#define COMPARES
#endif
#if defined(HF_CLONE) || !defined(HF_DROP)
#define COPIES
#endif
#ifdef HF_ALLOCATOR
#define HAS_ALLOCATOR
#endif
#ifndef HF_KEY
#define KEY_OF(value) (value)
#define IS_ITS_OWN_KEY
#endif

/* How a reproducer makes an element of an item. */
#ifdef IS_NUMBER
#define WRAPPED "%s"
#else
#define WRAPPED "wrap(%s)"
#endif

static hf_item read_slot(int64_t index);
static void write_slot(int64_t index, hf_item item);
static void check_quickly(void *state);

static const array_traits these_traits = {
    .rules.element_size = sizeof(element),
    .rules.limit = LOWERED_LIMIT > 0 ? LOWERED_LIMIT : NATURAL_LIMIT,
    .rules.embedded = EMBEDDED,
    .rules.growth = MODEL_GROWTH,
    .highest_value = HIGHEST_VALUE,
    .identities = IDENTITIES,
    .highest_index = HIGHEST_INDEX,
#ifdef REAL_HEAP
    /* Past limit() on any platform. A count that the array accepted would really be allocated. */
    .refused_count = INT64_C(1) << 58,
#else
    .refused_count = 2 * (int64_t)HF_FUZZ_LARGEST_BLOCK,
#endif
#ifdef HF_KEEP_SLACK
    .rules.keeps_slack = true,
#endif
#ifdef HF_DROP
    .owns = true,
#endif
#ifdef HF_CLONE
    .clones = true,
#endif
#ifdef HF_DEFAULT
    .has_default = true,
#endif
    .read = read_slot,
    .write = write_slot,
    .check_quickly = check_quickly,
};

#define HF_NAME subject
#define HF_T element
#define HF_NO_SORT
#define HF_CHECK_FAILED(message)                       \
    HF_FUZZ_FAIL(HF_FUZZ_FAILED_CHECK, "precondition", \
                 "expected a legal call to pass, got \"%s\"", message)
#include <holdfast/array.h>

#include "targets/array/helpers.h"

/* Each is in a block of its own, so that an overrun of inline storage meets a red zone. */
static subject *arrays[2];
#define a (*arrays[0])
#define b (*arrays[1])

static array_side *side_of(const subject *s)
{
    return s == &a ? side_a : side_b;
}

static void give_element(const hf_fuzz_draw *draw, hf_item item)
{
    *(element *)draw->value = wrap(item);
    if (hf_fuzz_writing && draw->is_for_call)
        hf_fuzz_bind(draw->name, WRAPPED, hf_fuzz_item_code(item));
}

static void make_element(const hf_fuzz_draw *draw)
{
    if (draw->is_for_call)
        give_element(draw, new_item(draw->number));
}

static inline void lend_element(const hf_fuzz_draw *draw)
{
    if (draw->is_for_call)
        give_element(draw, traits->owns ? hf_item_borrowed((uint32_t)draw->number)
                                        : new_item(draw->number));
}

static inline void find_element(const hf_fuzz_draw *draw)
{
    give_element(draw, item_at(draw->number));
}

/* One to give the array; one that is only lent; and one of its own, which a trace names by index. */
#define A_NEW_ELEMENT hf_fuzz_converted(a_value(), make_element)
#define A_BORROWED_ELEMENT hf_fuzz_converted(a_value(), lend_element)
#define AN_OWN_ELEMENT hf_fuzz_converted(an_index(), find_element)
#define A_SOURCE HF_FUZZ_ONE_OF(&a, &b)
#define A_SHRINK HF_FUZZ_ONE_OF(HF_NO_SHRINK, HF_SHRINK)

/* The arguments of filter_by. A remainder that equals the modulus accepts nothing. */
#define A_FILTER \
    (uint32_t, modulus, hf_fuzz_between(1, 8)), (uint32_t, remainder, hf_fuzz_between(0, modulus))

/* The predicate may see each of so many elements once. */
static void expect_filtered(int64_t most)
{
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(filter.calls <= most, most), HF_FUZZ_MISMATCH, "predicate_calls",
                   "expected at most %d calls, got %d", (int)most, (int)filter.calls);
}

#include "targets/array/state.h"

/* These only pass values between the array and the model, which keep their own checks. Optimising
   and instrumenting them for each variant would add a third to the build. */
#ifdef __clang__
#pragma clang attribute push(__attribute__((optnone)), apply_to = function)
#pragma clang attribute push(__attribute__((no_sanitize("address", "undefined", "coverage"))), \
                             apply_to = function)
#endif
#include "targets/array/access.h"
#include "targets/array/adding.h"
#include "targets/array/lifetime.h"
#include "targets/array/removing.h"
#include "targets/array/searching.h"
#include "targets/array/storage.h"
#ifdef COPIES
#include "targets/array/copying.h"
#endif
#ifdef __clang__
#pragma clang attribute pop
#pragma clang attribute pop
#endif

HF_FUZZ_VARIANT(VARIANT) = {
    .create = create,
    .destroy = destroy,
    .check = check,
    .check_quickly = check_quickly,
    .size = size,
    .show = show,
};
