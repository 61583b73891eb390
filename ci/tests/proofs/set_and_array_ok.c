/* Expected: proved (exit 0). A local set beside an array, both of one element type. */
#include <stdint.h>
#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>
#define HF_NAME seen
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/set.h>

/*@ requires ints_valid(a);
    assigns HF_NEW_BLOCKS(seen);
    ensures \result == 0 ==>
      \forall integer i, j; 0 <= i < j < a->num ==> ints_item(a, i) != ints_item(a, j); */
int has_repeat(const ints *a)
{
    seen s = {0};
    int answer = 0;
    /*@ loop invariant valid: seen_valid(&s) && ints_valid(a) && 0 <= i <= a->num;
        loop invariant there: answer == 0 ==>
          \forall integer k; 0 <= k < i ==> seen_has(&s, ints_item(a, k));
        loop invariant unique: answer == 0 ==>
          \forall integer j, k; 0 <= j < k < i ==> ints_item(a, j) != ints_item(a, k);
        loop assigns i, answer, HF_SET_CHANGES(seen, &s);
        loop variant a->num - i; */
    for (int32_t i = 0; i < ints_num(a) && answer == 0; i++) {
        int32_t x = *ints_at_const(a, i);
        if (seen_contains(&s, x))
            answer = 1;
        else if (seen_add(&s, x) == HF_NONE)
            answer = -1;
    }
    seen_free(&s);
    return answer;
}
