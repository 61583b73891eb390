#define _DEFAULT_SOURCE

#include "engine/workers/children.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static long milliseconds(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

long hf_clock_ms(void)
{
    return milliseconds(CLOCK_MONOTONIC);
}

/* It allocates nothing, since a larger parent is slower to fork. */
static long resident_mib(pid_t child)
{
    char path[64], text[128] = "";
    snprintf(path, sizeof path, "/proc/%d/statm", (int)child);
    int file = open(path, O_RDONLY);
    if (file < 0)
        return 0;
    const char *resident = read(file, text, sizeof text - 1) > 0 ? strchr(text, ' ') : NULL;
    close(file);
    return resident ? strtol(resident, NULL, 10) * sysconf(_SC_PAGESIZE) >> 20 : 0;
}

hf_usage hf_usage_of(pid_t child)
{
    clockid_t work = 0;
    long work_ms = clock_getcpuclockid(child, &work) == 0 ? milliseconds(work) : 0;
    return (hf_usage){hf_clock_ms(), work_ms, resident_mib(child)};
}

void hf_copy_counters(uint8_t *to, const uint8_t *from, size_t count)
{
    if (count > 0 && from)
        memcpy(to, from, count);
    else if (count > 0)
        memset(to, 0, count);
}

HF_READS_COUNTERS size_t hf_next_counted(const uint8_t *counters, size_t start, size_t count)
{
    for (uint64_t word = 0; start + sizeof word <= count; start += sizeof word) {
        __builtin_memcpy(&word, counters + start, sizeof word);
        if (word != 0)
            break;
    }
    while (start < count && counters[start] == 0)
        start++;
    return start;
}
