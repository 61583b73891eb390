/* Expected: NOT PROVED (exit 1). The call comes before the instance's functions and contracts. */
#include <stdint.h>

#define HF_NAME ints
#define HF_T int32_t
#define HF_NO_SORT
#define HF_DECLARE
#include <holdfast/array.h>

/*@ assigns \nothing; */
int32_t first(const ints *a)
{
    return *ints_at_const(a, 0);
}

#define HF_NAME ints
#define HF_T int32_t
#define HF_NO_SORT
#define HF_IMPLEMENT
#include <holdfast/array.h>
