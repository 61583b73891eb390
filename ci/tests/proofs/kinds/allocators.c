/* What a container's own allocator may write. */
#include <holdfast/bit_array.h>

typedef struct {
    int64_t used;
} arena;

/*@ requires hf_bit_array_valid(b);
    assigns HF_BIT_ARRAY_CHANGES(b);
    ensures hf_bit_array_valid(b); */
static void push(hf_bit_array *b)
{
    hf_bit_array_add(b, true);
}

/*@ requires hf_bit_array_valid(b) && \valid(memory) && \separated(b, memory);
    assigns memory->used, HF_BIT_ARRAY_CHANGES(b);
    ensures memory->used == \old(memory->used); // fails: ensures
*/
void through_a_helper(hf_bit_array *b, arena *memory)
{
    push(b);
}

/*@ requires hf_bit_array_valid(b) && b->allocator == \null && \valid(memory);
    assigns HF_BIT_ARRAY_CHANGES(b);
    ensures memory->used == \old(memory->used); */
void with_none(hf_bit_array *b, arena *memory)
{
    hf_bit_array_add(b, true);
}

/*@ requires hf_bit_array_valid(b) && \valid(memory);
    assigns *memory, HF_BIT_ARRAY_CHANGES(b); */
void listed(hf_bit_array *b, arena *memory)
{
    hf_bit_array_add(b, true);
}
