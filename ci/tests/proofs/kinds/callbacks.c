/* Predicates and comparators. */
#include <stdint.h>
#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>

/*@ requires \valid_read(x) && \valid_read((int32_t *)context);
    assigns \nothing;
    ensures \result <==> *x > *(int32_t *)context; */
static bool above(const int32_t *x, void *context)
{
    const int32_t *limit = context;
    return context != NULL && *x > *limit;
}

/*@ requires ints_valid(a);
    assigns \nothing;
    ensures \result <==> \exists integer i; 0 <= i < a->num && ints_item(a, i) > limit; */
bool any_above(const ints *a, int32_t limit)
{
    return ints_contains_by_predicate(a, above, &limit);
}

/*@ requires ints_valid(a);
    assigns HF_ARRAY_CHANGES(ints, a);
    ensures ints_valid(a); */
void remove_above(ints *a, int32_t limit)
{
    ints_remove_all(a, above, &limit);
}

/*@ requires ints_valid(a) && a->num > 0;
    assigns HF_ARRAY_CHANGES(ints, a); */
void with_a_context_that_moves(ints *a)
{
    ints_remove_all(a, above, ints_at(a, 0)); /* fails: above may read what this call changes */
}

/*@ requires ints_valid(a);
    assigns \nothing; */
bool with_another_type(const ints *a, int8_t limit)
{
    return ints_contains_by_predicate(a, above, &limit); /* fails: above reads its context as */
}

/*@ requires \valid_read(x) && \valid_read(y) && *x > 0 && *y > 0;
    assigns \nothing; */
static bool by_quotient(const int32_t *x, const int32_t *y, void *context)
{
    (void)context;
    return 100 / *x < 100 / *y;
}

/*@ requires ints_valid(a) && \forall integer i; 0 <= i < a->num ==> ints_item(a, i) > 0;
    assigns \nothing; */
int32_t search(const ints *a, int32_t x)
{
    if (x > 0)
        return ints_lower_bound_by(a, x, by_quotient, NULL);
    return ints_upper_bound_by(a, x, by_quotient, NULL); /* fails: precondition of by_quotient */
}

/*@ requires \valid_read(x) && \valid_read(y);
    assigns \nothing;
    ensures \result <==> *x > *y; */
static bool greater(const int32_t *x, const int32_t *y, void *context)
{
    (void)context;
    return *x > *y;
}

/*@ requires ints_valid(a);
    assigns HF_ARRAY_CHANGES(ints, a);
    ensures \forall integer i, j; 0 <= i < j < a->num ==> ints_item(a, i) >= ints_item(a, j); */
void descending(ints *a)
{
    ints_sort_by(a, greater, NULL);
}

unsigned calls;

/*@ assigns calls; */
static bool counting(const int32_t *x, void *context)
{
    (void)x, (void)context;
    return ++calls > 3;
}

/*@ requires ints_valid(a);
    assigns \nothing; */
bool counts_calls(const ints *a)
{
    return ints_contains_by_predicate(a, counting, NULL); /* fails: must assign \nothing */
}
