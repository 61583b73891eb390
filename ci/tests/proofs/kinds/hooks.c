/* One instance for each way in which a hook can be wrong. */
#include <stdint.h>
#include <stdlib.h>

#define HF_NAME near
#define HF_T int16_t
#define HF_EQUAL(x, y) ((x) - (y) < 2 && (y) - (x) < 2) /* fails: though x does not equal z */
#define HF_HASH(x) 0
#include <holdfast/set.h>

#define HF_NAME digits
#define HF_T uint8_t
#define HF_EQUAL(x, y) ((x) % 10 == (y) % 10)
#define HF_HASH(x) (x) /* fails: equal keys may have different hashes */
#include <holdfast/set.h>

#define HF_NAME reals
#define HF_T double
#define HF_EQUAL(x, y) ((x) == (y)) /* fails: a key may not equal itself */
#define HF_HASH(x) 0
#include <holdfast/set.h>

int32_t seed;

#define HF_NAME seeded
#define HF_T int64_t
#define HF_EQUAL(x, y) ((x) == (y))
#define HF_HASH(x) ((x) ^ seed)
#include <holdfast/set.h>

/*@ requires seeded_valid(t) && \separated(t, &seed);
    assigns seed; */
bool with_a_new_seed(const seeded *t)
{
    seed = 1;
    return seeded_contains(t, 1); /* fails: precondition of seeded_contains */
}

/*@ requires \valid(copy);
    assigns *copy; */
static bool to_zero(int32_t *copy, const int32_t *original)
{
    (void)original;
    *copy = 0;
    return true;
}

/*@ assigns \nothing; */
static void keep(int32_t *x)
{
    (void)x;
}

#define HF_NAME cloned
#define HF_T int32_t
#define HF_SCALAR
#define HF_DROP keep
#define HF_CLONE to_zero /* fails: the clone of a key may not equal the key */
#include <holdfast/set.h>

/*@ requires cloned_valid(t) && cloned_valid(u) && cloned_apart(t, u);
    assigns HF_SET_CHANGES(cloned, t); */
bool copies(cloned *t, const cloned *u)
{
    return cloned_copy(t, u);
}

#define HF_NAME steep
#define HF_T int16_t
#define HF_GROWTH(need, max) ((need) / (max)) /* fails: division_by_zero */
#define HF_DROP(x) ((x)[0] = 0)
#include <holdfast/array.h>

/*@ requires steep_valid(a);
    assigns HF_ARRAY_CHANGES(steep, a); */
void grows(steep *a)
{
    steep_add(a, 1);
    steep_free(a);
}

#define HF_NAME unused
#define HF_T int32_t
#define HF_LESS(x, y) ((x) - (y) < 0)
#include <holdfast/array.h>

#define HF_NAME floating
#define HF_KEY double
#define HF_VALUE int32_t
#define HF_SCALAR
#include <holdfast/map.h>

/*@ requires floating_valid(t);
    assigns \nothing; */
bool may_be_nan(const floating *t, double key)
{
    return floating_contains(t, key); /* fails: precondition of floating_contains */
}

/*@ requires floating_valid(t) && \is_finite(key);
    assigns \nothing; */
bool is_no_nan(const floating *t, double key)
{
    return floating_contains(t, key);
}
