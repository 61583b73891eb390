/* Expected: proved (exit 0). Adding and removing, in a map's own words. */
#include <stdint.h>
#define HF_NAME counts
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#include <holdfast/map.h>

/*@ requires counts_valid(t);
    assigns HF_MAP_CHANGES(counts, t);
    ensures counts_valid(t);
    ensures \result ==> counts_has(t, key) && counts_value_of(t, key) == value;
    ensures \result ==> counts_size(t) == \old(counts_size(t) + (counts_has(t, key) ? 0 : 1));
    ensures \forall int32_t k; k != key ==> (counts_has(t, k) <==> \old(counts_has(t, k))); */
bool put(counts *t, int32_t key, int32_t value)
{
    return counts_add(t, key, value) != HF_NONE;
}

/*@ requires counts_valid(t);
    assigns HF_MAP_CHANGES(counts, t);
    ensures counts_valid(t) && !counts_has(t, key);
    ensures counts_size(t) == \old(counts_size(t) - (counts_has(t, key) ? 1 : 0));
    ensures \forall int32_t k; k != key && \old(counts_has(t, k)) ==>
      counts_has(t, k) && counts_value_of(t, k) == \old(counts_value_of(t, k)); */
void forget(counts *t, int32_t key)
{
    counts_remove(t, key);
}

/*@ requires counts_valid(t);
    assigns HF_MAP_CHANGES(counts, t);
    ensures counts_valid(t);
    ensures \result == \old(counts_has(t, key) ? counts_value_of(t, key) : -1); */
int32_t take(counts *t, int32_t key)
{
    int32_t value;
    if (counts_remove_and_copy_value(t, key, &value))
        return value;
    return -1;
}
