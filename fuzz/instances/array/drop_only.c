/* Elements that can be neither copied nor compared, under a generous growth rule. */
#include <stdint.h>

static int64_t sixfold(int64_t need, int64_t max)
{
    (void)need; /* The array must raise a result that falls short of it. */
    return 6 * max;
}

#define INSTANCE drop_only
#define ELEMENT owner
#define HF_DROP(p) owner_drop(p)
#define HF_GROWTH sixfold
#define MODEL_GROWTH sixfold
#include "instances/array/bind.h"
