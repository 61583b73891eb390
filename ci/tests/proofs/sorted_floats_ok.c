/* Expected: proved (exit 0). Finite doubles are sorted. */
#define HF_NAME reals
#define HF_T double
#define HF_SCALAR
#define HF_COMPARABLE_SPEC(x) \is_finite(x)
#include <holdfast/array.h>

/*@ requires reals_valid(a) && a->num > 0;
    requires \forall integer i; 0 <= i < a->num ==> \is_finite(reals_item(a, i));
    assigns HF_ARRAY_CHANGES(reals, a);
    ensures \forall integer i; 0 <= i < a->num ==> \result <= reals_item(a, i); */
double least(reals *a)
{
    reals_sort(a);
    return *reals_at(a, 0);
}

/*@ requires -1000 <= x <= 1000 && \is_finite(x);
    assigns \nothing; */
double twice(double x)
{
    return x > 0.5 ? 2 * x : 0.0;
}
