/* Expected: proved (exit 0). A table's calls neither free nor write the caller's bytes. */
#include <stdint.h>
#define HF_NAME counts
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#include <holdfast/map.h>

/*@ requires counts_valid(t) && \valid_read(bytes + (0 .. 1));
    assigns HF_MAP_CHANGES(counts, t);
    ensures valid: counts_valid(t); */
bool add_both(counts *t, const uint8_t *bytes)
{
    return counts_add(t, bytes[0], 0) != HF_NONE && counts_add(t, bytes[1], 0) != HF_NONE;
}
