/* Expected: proved (exit 0). The loop macros, and a heap. */
#include <stdint.h>

#include <holdfast/bit_array.h>

#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>

/*@ requires ints_valid(a);
    assigns HF_ARRAY_CHANGES(ints, a);
    ensures ints_valid(a) && \forall integer k; 0 <= k < a->num ==> ints_item(a, k) == 0; */
void clear(ints *a)
{
    /*@ loop invariant HF_WALKS(a, it);
        loop invariant \forall integer k; 0 <= k < HF_INDEX_OF(it) ==> ints_item(a, k) == 0;
        loop assigns it, a->data[0 .. a->num - 1];
        loop variant a->num - HF_INDEX_OF(it); */
    HF_ARRAY_FOR_EACH (ints, it, a)
        *it = 0;
}

/*@ requires hf_bit_array_valid(b);
    assigns \nothing;
    ensures \forall integer i; 0 <= i < b->num && hf_bit_array_item(b, i) ==> i <= \result; */
int32_t highest(const hf_bit_array *b)
{
    int32_t last = HF_NONE;
    /*@ loop invariant hf_bit_array_cursor_valid(b, it);
        loop invariant \forall integer i; hf_bit_array_visited(b, it, i) ==> i <= last;
        loop assigns it, last;
        loop variant HF_CURSOR_LEFT(it); */
    HF_BIT_ARRAY_FOR_EACH (it, b)
        last = it.index;
    return last;
}

/*@ requires ints_valid(a) && ints_is_heap(a) && a->num > 0;
    assigns HF_ARRAY_CHANGES(ints, a);
    ensures ints_valid(a) && ints_is_heap(a);
    ensures \forall integer i; 0 <= i < a->num ==> \result <= ints_item(a, i); */
int32_t least(ints *a)
{
    return ints_heap_pop(a);
}
