/* Expected: proved (exit 0). One array grows in a loop while another is read. */
#include <stdint.h>
#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>

/*@ requires ints_valid(to) && ints_valid(from) && ints_apart(to, from) && to->num == 0;
    assigns HF_ARRAY_CHANGES(ints, to);
    ensures ints_valid(to) && ints_valid(from) && to->num <= from->num;
    ensures \forall integer k; 0 <= k < to->num ==> ints_item(to, k) > 0; */
bool positives(ints *to, const ints *from)
{
    /*@ loop invariant ints_valid(to) && 0 <= to->num <= i <= from->num;
        loop invariant \forall integer k; 0 <= k < to->num ==> ints_item(to, k) > 0;
        loop assigns i, HF_ARRAY_CHANGES(ints, to);
        loop variant from->num - i; */
    for (int32_t i = 0; i < ints_num(from); i++) {
        int32_t x = *ints_at_const(from, i);
        if (x > 0 && ints_add(to, x) == HF_NONE)
            return false;
    }
    return true;
}
