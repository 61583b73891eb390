/* Elements that can be neither copied nor compared, under a generous growth rule. */
#include "targets/array/elements/owner.h"

static int64_t sixfold(int64_t need, int64_t max)
{
    (void)need; /* The array must raise a result that falls short of it. */
    return 6 * max;
}

#define VARIANT 2, drop_only
#define HF_DROP(p) drop_element(p)
#define HF_GROWTH sixfold
#define MODEL_GROWTH sixfold
#include "targets/array/variant.h"
