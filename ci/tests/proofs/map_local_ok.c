/* Expected: proved (exit 0). A map that starts as {0}, grows in a loop and is freed. */
#include <stdint.h>
#define HF_NAME counts
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#include <holdfast/map.h>

/*@ requires 0 <= n && \valid_read(keys + (0 .. n - 1));
    assigns HF_NEW_BLOCKS(counts);
    ensures -1 <= \result <= n; */
int32_t distinct(const int32_t *keys, int32_t n)
{
    counts t = {0};
    bool has_room = true;
    /*@ loop invariant counts_valid(&t) && 0 <= i <= n && counts_size(&t) <= i;
        loop assigns i, has_room, HF_MAP_CHANGES(counts, &t);
        loop variant n - i; */
    for (int32_t i = 0; i < n && has_room; i++)
        has_room = counts_add(&t, keys[i], i) != HF_NONE;
    int32_t count = has_room ? counts_num(&t) : -1;
    counts_free(&t);
    return count;
}
