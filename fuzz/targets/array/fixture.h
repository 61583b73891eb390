/* The array target's state, and what its operations share.

   Operations act on the array `a`. Those with a `source` take 0 for `a` itself or 1 for a second
   array, and `exchange` makes the two change places. A name that ends in `_own` is the function
   before it, given the array's own elements. */
#ifndef TARGETS_ARRAY_FIXTURE_H
#define TARGETS_ARRAY_FIXTURE_H

#include "instances/array/instance.h"
#include "models/array.h"

/* The most elements in an array, the most that one operation makes, and the most that it reserves.
   They bound arguments, so stored traces depend on them. */
enum { MOST_ELEMENTS = 2048, MOST_AT_ONCE = 300, MOST_RESERVED = 4096 };

/* An array and its model. */
typedef struct side {
    void *array;
    hf_array_model model;
    array_view last_seen;
    bool may_have_moved; /* since then, though its capacity is the same */
} side;

typedef struct fixture {
    const array_instance *instance;
    side *a, *other;
    uint32_t serial;
    /* What the last call was refused. The model is stepped after the call, and told the same. */
    hf_heap_model heap;
    bool clone_refused;
    hf_item items[MOST_ELEMENTS]; /* the elements that an operation is about to add */
} fixture;

extern hf_fuzz_operations array_operations;

/* HF_FUZZ_OPERATION with a typed state `f`, followed by the checks that cost nothing. */
#define OPERATION(number, name, ready, ...)                               \
    static void step_##name(fixture *f, const int64_t *arguments);        \
    HF_FUZZ_OPERATION(array_operations, number, name, ready, __VA_ARGS__) \
    {                                                                     \
        step_##name(state, arguments);                                    \
        fixture_settle(state);                                            \
    }                                                                     \
    static void step_##name(fixture *f, __attribute__((unused)) const int64_t *arguments)

static inline int64_t num_of(const side *s)
{
    return s->model.list.num;
}

static inline hf_item item_of(const side *s, int64_t index)
{
    return s->model.list.items[index];
}

static inline side *source_of(const fixture *f, int64_t source)
{
    return source == 0 ? f->a : f->other;
}

static inline array_function fixture_initialiser(unsigned allocator)
{
    return allocator > 0 ? ARRAY_INIT_WITH : ARRAY_INIT;
}

/* Calls a function on either array. */
int64_t fixture_apply(const fixture *f, const side *s, array_function function,
                      const array_call *call);
/* Calls a function on `a`, with failures allowed. */
int64_t fixture_call(fixture *f, array_function function, array_call call);
/* The same for one that takes a predicate, which may see each of `candidates` elements once. */
int64_t fixture_call_filtered(fixture *f, array_function function, array_call call,
                              int64_t candidates);
/* Makes `s`, whose memory holds anything, an empty array. */
void fixture_init(const fixture *f, side *s, unsigned allocator);
char *fixture_slot(const fixture *f, int64_t index);
/* The same, to pass as a call's `elements`. */
const char *fixture_own_elements(const fixture *f, int64_t index);
/* Writes slots of `a` that a call left uninitialised. */
void fixture_store(const fixture *f, int64_t index, int64_t count, const hf_item *items);

/* An element that the operation owns until it gives it to the array or to fixture_discard. */
hf_item fixture_make(fixture *f, int64_t value);
void fixture_discard(const fixture *f, hf_item item);
/* Fills `f->items` with `count` new elements, whose values cycle upward from `value`. */
void fixture_make_run(fixture *f, int64_t count, int64_t value);
void fixture_discard_run(const fixture *f, int64_t count);
/* Fills `f->items` with `item`, as far as `count` could be satisfied. */
void fixture_repeat(fixture *f, int64_t count, hf_item item);

/* The model holds, at these indices, what the array should have cloned or made by default. Checks
   that the array holds fresh items of that origin, and gives the model their identities. */
void fixture_adopt(fixture *f, int64_t index, int64_t count);

/* Steps the model for a call that removed a range, and checks the order of its drops. */
void fixture_removed(fixture *f, hf_removal how, int64_t index, int64_t count, bool may_shrink);

/* Compares the sizes, and that no block moved without cause. */
void fixture_settle(fixture *f);
/* Compares everything. */
void fixture_check(fixture *f);
void fixture_show(const fixture *f);

/* code.c: a reproducer's text. Call these only while hf_fuzz_writing is set. */
void code_begin(const fixture *f, unsigned allocator);
/* The array's variable, which is defined when it is first named. */
const char *code_name(const fixture *f, const side *s);
bool code_has(const fixture *f, const side *s);
void code_call(const fixture *f, const side *s, array_function function, const array_call *call);
/* Defines a C array, which the next call's ELEMENTS stands for. */
void code_elements(const fixture *f, int64_t count, const hf_item *items);
void code_store(const fixture *f, int64_t index, int64_t count, const hf_item *items);
/* In `text`, `a` stands for the array's address. */
void code_query(const fixture *f, const side *s, const char *text);
void code_query_element(const fixture *f, const side *s, int64_t index);

/* Predicates for the model. Their contexts are an hf_item and an array_filter. */
bool equals_item(uint64_t element, const void *item);
bool passes_filter(uint64_t element, const void *filter);

/* From the arguments `modulus` and `remainder`. */
static inline array_filter filter_of(const int64_t *arguments)
{
    return (array_filter){.modulus = (uint32_t)arguments[0], .remainder = (uint32_t)arguments[1]};
}

/* arguments.c: when an operation can run, and with what. */
bool has_room(const void *state);
bool has_elements(const void *state);
bool can_compare(const void *state);
bool can_copy(const void *state);
bool can_zero(const void *state);

extern const hf_fuzz_argument a_value, an_index, a_gap, a_source, a_shrink;
extern const hf_fuzz_argument a_count_to_add, a_count_of_items, a_count_from_index;
extern const hf_fuzz_argument a_total, a_total_of_items, a_capacity, a_modulus, a_remainder;

#endif
