/* Expected: proved (exit 0). A local sparse array, and a pointer kept while another element goes. */
#include <stdint.h>
#define HF_NAME pool
#define HF_T int64_t
#include <holdfast/sparse_array.h>

/*@ assigns HF_NEW_BLOCKS(pool);
    ensures \result == -1 || \result == 8; */
int64_t example(void)
{
    pool s = {0};
    int32_t first = pool_add(&s, 5), second = pool_add(&s, 7);
    int64_t result = -1;
    if (first != HF_NONE && second != HF_NONE) {
        int64_t *kept = pool_at(&s, second);
        pool_remove_at(&s, first);
        ++*kept;
        result = *pool_at(&s, second);
    }
    pool_free(&s);
    return result;
}
