/* What a process needs to watch a child that runs traces. */
#ifndef HF_WORKERS_CHILDREN_H
#define HF_WORKERS_CHILDREN_H

#include "engine/sharing.h"

#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/* A child that holds more is out of memory. */
enum { HF_MEMORY_MIB = 1024 };

typedef struct hf_usage {
    long clock_ms, work_ms, resident_mib;
} hf_usage;

hf_usage hf_usage_of(pid_t child);

long hf_clock_ms(void);

/* For a loop over every coverage counter, which runs for each trace. */
#define HF_READS_COUNTERS __attribute__((no_sanitize("address", "undefined")))

/* The first from `start` that is not 0, or else `count`. */
size_t hf_next_counted(const uint8_t *counters, size_t start, size_t count);

/* Clears them if `from` is null. Without instrumented code there are none, at a null address. */
void hf_copy_counters(uint8_t *to, const uint8_t *from, size_t count);

/* Adds a number to a hash. */
__attribute__((no_sanitize("undefined"))) static inline uint64_t hf_hash_in(uint64_t hash,
                                                                            uint64_t number)
{
    hash = (hash + 1) * 0x9E3779B97F4A7C15U + number;
    hash = (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9U;
    return hash ^ hash >> 29;
}

#endif
