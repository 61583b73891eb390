/* Growth rules: the capacity to ask for when `need` elements exceed the capacity `max`. */
#ifndef HF_CORE_GROWTH_H
#define HF_CORE_GROWTH_H

#include "base.h"

/*@ logic integer hf_with_slack(integer need) = \min(need + 3 * need / 8 + 16, INT64_MAX);

    logic integer hf_grow_ue5(integer need, integer max) =
      max == 0 ? \max(need, 4) : hf_with_slack(need);

    logic integer hf_grow_ue4(integer need, integer max) =
      max == 0 && need <= 4 ? 4 : hf_with_slack(need);
*/

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == \min(x, y); */
static inline uint64_t hf_lesser(uint64_t x, uint64_t y)
{
    return x < y ? x : y;
}

/*@ requires need: 0 <= need;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_with_slack(need); */
static inline int64_t hf_with_slack(int64_t need)
{
    int64_t slack = need / 8 * 3 + need % 8 * 3 / 8 + 16; /* 3 * need could overflow */
    return slack > INT64_MAX - need ? INT64_MAX : need + slack;
}

/* The default rule. A first allocation has no slack beyond four elements. */
/*@ requires need: 0 <= max < need;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_grow_ue5(need, max); */
static inline int64_t hf_grow_ue5(int64_t need, int64_t max)
{
    if (max == 0)
        return need < 4 ? 4 : need;
    return hf_with_slack(need);
}

/* Unreal 4's rule, which gives slack to a first allocation too. */
/*@ requires need: 0 <= max < need;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_grow_ue4(need, max); */
static inline int64_t hf_grow_ue4(int64_t need, int64_t max)
{
    return max == 0 && need <= 4 ? 4 : hf_with_slack(need);
}

#endif
