/* Expected: proved (exit 0). An array of doubles. */
#include <stdint.h>
#define HF_NAME reals
#define HF_T double
#define HF_SCALAR
#include <holdfast/array.h>

/*@ requires reals_valid(a) && \is_finite(x);
    assigns HF_ARRAY_CHANGES(reals, a);
    ensures reals_valid(a) && (\result ==> reals_item(a, a->num - 1) == x);
    ensures \forall integer i; 0 <= i < \old(a->num) ==> reals_item(a, i) == \old(reals_item(a, i)); */
bool record(reals *a, double x)
{
    return reals_add(a, x) != HF_NONE;
}

/*@ requires reals_valid(a) && a->num > 0;
    requires \forall integer i; 0 <= i < a->num ==> \is_finite(reals_item(a, i));
    assigns \nothing;
    ensures \forall integer i; 0 <= i < a->num ==> reals_item(a, i) <= \result; */
double largest(const reals *a)
{
    double best = *reals_at_const(a, 0);
    /*@ loop invariant 1 <= i <= a->num && \is_finite(best);
        loop invariant \forall integer k; 0 <= k < i ==> reals_item(a, k) <= best;
        loop assigns i, best;
        loop variant a->num - i; */
    for (int32_t i = 1; i < reals_num(a); i++)
        if (*reals_at_const(a, i) > best)
            best = *reals_at_const(a, i);
    return best;
}
