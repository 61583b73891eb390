/* Expected: NOT PROVED (exit 1). A NaN leaves a sort out of order. */
#define HF_NAME reals
#define HF_T double
#define HF_SCALAR
#include <holdfast/array.h>

/*@ requires reals_valid(a) && a->num > 0;
    assigns HF_ARRAY_CHANGES(reals, a);
    ensures \forall integer i; 0 <= i < a->num ==> \result <= reals_item(a, i); */
double least(reals *a)
{
    reals_sort(a);
    return *reals_at(a, 0);
}
