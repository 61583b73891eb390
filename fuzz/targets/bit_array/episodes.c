/* The bit array's broken preconditions. */
#include "targets/shared/episode.h"
#include "targets/shared/refusal.h"

#include <holdfast/bit_array.h>

static hf_bit_array m;

static inline void misuse(int call, int32_t size, int32_t excess)
{
    choose_misuse(call, 16 * size, excess);
    HF_FUZZ_EXPECT("fill", true, hf_bit_array_fill(&m, bad.size, true));
    REFUSES(hf_bit_array_get, &m, bad.index);
    REFUSES(hf_bit_array_set, &m, bad.index, false);
    REFUSES(hf_bit_array_remove_at, &m, bad.index);
    REFUSES(hf_bit_array_remove_at_swap, &m, bad.index);
    REFUSES(hf_bit_array_next, &m, (hf_bit_cursor){.index = bad.index});
    REFUSES(hf_bit_array_next_in_both, &m, &m, (hf_bit_cursor){.index = bad.index});
    REFUSES(hf_bit_array_first, &m, bad.position);
    REFUSES(hf_bit_array_first_in_both, &m, &m, bad.position);
    REFUSES(hf_bit_array_insert, &m, bad.position, false);
    REFUSES(hf_bit_array_insert_many, &m, bad.position, 1, false);
    REFUSES(hf_bit_array_find_from, &m, bad.position, false);
    REFUSES(hf_bit_array_find_last_before, &m, bad.position, false);
    REFUSES(hf_bit_array_find_and_set_first_zero, &m, bad.position);
    REFUSES(hf_bit_array_set_range, &m, bad.start, bad.length, false);
    REFUSES(hf_bit_array_count_range, &m, bad.start, bad.length);
    REFUSES(hf_bit_array_remove_range, &m, bad.start, bad.length);
    REFUSES(hf_bit_array_remove_range_swap, &m, bad.start, bad.length);
    REFUSES(hf_bit_array_reset, &m, bad.count);
    REFUSES(hf_bit_array_empty, &m, bad.count);
    REFUSES(hf_bit_array_set_num, &m, bad.count, false);
    REFUSES(hf_bit_array_fill, &m, bad.count, false);
    REFUSES(hf_bit_array_reserve, &m, bad.count);
    REFUSES(hf_bit_array_insert_many, &m, 0, bad.count, false);
    REFUSES(hf_bit_array_add_many, &m, bad.count, false);
    REFUSES(hf_bit_array_add_uninitialized, &m, bad.count);
    HF_FUZZ_EXPECT("num", bad.size, hf_bit_array_num(&m));
    HF_FUZZ_EXPECT("contents", bad.size, hf_bit_array_count(&m));
    hf_bit_array_free(&m);
}

HF_FUZZ_RULE(200, misuse, A_MISUSE)
{
    PLAY(misuse(call, size, excess));
}
