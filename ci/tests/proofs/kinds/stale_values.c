/* Pointers into a map, kept across calls. */
#include <stdint.h>
#define HF_NAME counts
#define HF_KEY int32_t
#define HF_VALUE int64_t
#define HF_SCALAR
#include <holdfast/map.h>

/*@ requires counts_valid(t) && counts_has(t, 1);
    assigns HF_MAP_CHANGES(counts, t); */
int64_t after_an_add(counts *t)
{
    int64_t *value = counts_find(t, 1);
    counts_add(t, 2, 2);
    return *value; /* fails: may point */
}

/*@ requires counts_valid(t);
    assigns HF_MAP_CHANGES(counts, t);
    ensures counts_valid(t); */
static void forget(counts *t, int32_t key)
{
    counts_remove(t, key);
}

/*@ requires counts_valid(t) && counts_has(t, 1);
    assigns HF_MAP_CHANGES(counts, t); */
int64_t after_a_helper_removes(counts *t)
{
    int64_t *value = counts_find(t, 1);
    forget(t, 1);
    return *value; /* fails: may point */
}

/*@ requires counts_valid(t) && \valid(out) && counts_foreign(t, \base_addr(out));
    assigns *out, HF_MAP_CHANGES(counts, t); */
void known_to_lie_elsewhere(counts *t, int64_t *out)
{
    forget(t, 1);
    *out = 0;
}

/*@ requires counts_valid(t);
    assigns HF_MAP_CHANGES(counts, t); */
int32_t a_shallow_copy(counts *t)
{
    counts copy = *t;
    counts_remove(t, 1);
    return counts_num(&copy); /* fails: precondition of counts_num */
}

/*@ requires counts_valid(t);
    assigns HF_MAP_CHANGES(counts, t);
    ensures \result ==> counts_value_of(t, 1) == 0; // fails: ensures
*/
bool a_value_that_was_there(counts *t)
{
    return counts_find_or_add(t, 1) != NULL;
}

/*@ requires counts_valid(t);
    assigns \nothing; */
bool reaches_inside(const counts *t) /* fails: `groups`, a private member */
{
    return t->groups != NULL;
}
