#define HF_KEY uint64_t
#define HF_SCALAR
#define KEY(word) word
#include "holdfast.h"

static uint64_t find_many(const bench_input *in)
{
    uint64_t sum = 0, *values[256];
    for (size_t done = 0; done < in->n; done += 256) {
        int32_t count = (int32_t)(in->n - done < 256 ? in->n - done : 256);
        map_find_many(&table, count, in->queries + done, values);
        for (int32_t k = 0; k < count; k++)
            sum += values[k] ? *values[k] : 0;
    }
    return sum;
}

#define FIND_MANY find_many
#include "workloads.h"
