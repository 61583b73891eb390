/* Expected: refused (exit 2). The implementation may have hooks that this file does not see. */
#include <stdint.h>

#define HF_NAME ints
#define HF_T int32_t
#define HF_NO_SORT
#define HF_DECLARE
#include <holdfast/array.h>

/*@ requires ints_valid(a) && a->num > 0;
    assigns \nothing;
    ensures \result == ints_item(a, a->num - 1); */
int32_t last(const ints *a)
{
    return *ints_at_const(a, ints_num(a) - 1);
}
