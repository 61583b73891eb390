/* The bit array, and two callers that show what its contracts add up to. */
#include <holdfast/bit_array.h>

/* A zeroed struct is valid, and a call on it fails only if memory runs out. */
/*@ requires \valid(a) && a->words == \null && a->num == a->max == 0 && a->allocator == \null;
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_FRAME(a);
    ensures \result == 0 || hf_may_run_out; */
int32_t add_to_zeroed(hf_bit_array *a)
{
    return hf_bit_array_add(a, true);
}

/* A walk that clears each bit as it comes yields exactly the bits that were set, in order. */
/*@ requires hf_bit_array_valid(a);
    terminates \true; exits \false;
    assigns HF_BIT_ARRAY_BITS(a);
    ensures all: hf_bits_are(a->words, 0, a->num, \false); */
void drain(hf_bit_array *a)
{
    hf_bit_cursor it = hf_bit_array_first(a, 0);
    /*@ ghost int done = 0; */
    /*@ loop invariant valid: hf_bit_array_valid(a) && 0 <= done <= a->num;
        loop invariant cleared: hf_bits_filled{Pre, Here}(a->words, 0, done, \false);
        loop invariant next: hf_cursor_first(a->words, a->words, done, a->num, it);
        loop assigns it, done, HF_BIT_ARRAY_BITS(a);
        loop variant a->num - done; */
    while (it.index != HF_NONE) {
        /*@ assert in_order: hf_first_bit{Pre}(a->words, done, a->num, \true, it.index); */
        hf_bit_array_set(a, it.index, false);
        /*@ ghost done = it.index + 1; */
        it = hf_bit_array_next(a, it);
    }
}
