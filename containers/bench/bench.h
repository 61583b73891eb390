/* How a contender enters a workload. Each folder has one text of its workloads, which is compiled
 * with each contender in that contender's own language. */
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#ifdef __cplusplus
#include <utility>
#define BENCH_MOVE std::move
extern "C" {
#else
#define BENCH_MOVE
#endif

typedef struct {
    size_t n;
    const uint64_t *values;  /* n, to fill the container with */
    const uint64_t *queries; /* n, to ask of it */
} bench_input;

/* Only `run` is timed. What it and `end` return makes the checksum. `begin` may be null. */
void bench_enter(const char *workload, const char *contender, void (*begin)(const bench_input *),
                 uint64_t (*run)(const bench_input *), uint64_t (*end)(void));

#ifdef __cplusplus
}
#endif

#define BENCH_ENTRIES __attribute__((constructor)) static void enter(void)

/* How many times a run repeats an operation that takes linear time. */
enum { BENCH_LINEAR_CALLS = 8 };

typedef struct {
    uint64_t key, payload;
} bench_record;

/* Adds to a checksum in which order matters. */
static inline uint64_t bench_fold(uint64_t sum, uint64_t value)
{
    return sum * 31 + value;
}

static inline const char *bench_text(uint64_t address)
{
    return (const char *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

/* Where C++ would throw. */
static inline void bench_require(bool ok)
{
    if (!ok)
        abort();
}

#endif
