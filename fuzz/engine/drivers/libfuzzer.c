/* libFuzzer's entry points. */
#include "engine/workers/passing_over.h"
#include "engine/drivers/session.h"
#include "engine/mutator.h"
#include "engine/sharing.h"

#include <string.h>

/* libFuzzer clears these before each input, and reads them as coverage after it. The last is always
   set: it would not start on an adapter whose functions are all in an uninstrumented library. */
__attribute__((
    used, section("__libfuzzer_extra_counters"))) static uint8_t size_counters[HF_SIZE_BUCKETS + 1];

/* libFuzzer saves nothing if the code under test calls _exit, or ends its thread. So the file that
   HF_FUZZ_UNFINISHED names has a copy of each input for as long as it runs. */
static struct {
    uint64_t size; /* 0 between inputs */
    uint8_t data[HF_MUTANT_MAX_SIZE];
} * unfinished;

/* The program's own coverage counters. The linker names the two ends of their section. */
__attribute__((weak)) extern uint8_t __start___sancov_cntrs[], __stop___sancov_cntrs[];

static hf_shape shape;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    const hf_fuzz_target *target = hf_session_open();
    shape = hf_shape_of(target);
    hf_passing_over_open(target,
                         (uintptr_t)__stop___sancov_cntrs - (uintptr_t)__start___sancov_cntrs);
    unfinished = hf_shared_file("HF_FUZZ_UNFINISHED", sizeof *unfinished, NULL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (unfinished && size <= sizeof unfinished->data) {
        memcpy(unfinished->data, data, size);
        unfinished->size = size;
    }
    uint64_t sizes = hf_passing_over_run((hf_bytes){data, size}, __start___sancov_cntrs);
    if (unfinished)
        unfinished->size = 0;
    size_counters[HF_SIZE_BUCKETS] = 1;
    for (unsigned bucket = 0; bucket < HF_SIZE_BUCKETS; bucket++)
        size_counters[bucket] = sizes >> bucket & 1;
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    return hf_mutate(&shape, seed, (hf_bytes){data, size}, (hf_bytes){0}, data, max_size);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t max_size, unsigned seed)
{
    return hf_mutate(&shape, seed, (hf_bytes){data, size}, (hf_bytes){donor, donor_size}, out,
                     max_size);
}
