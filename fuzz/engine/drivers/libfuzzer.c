/* libFuzzer's entry points. */
#include "engine/drivers/session.h"
#include "engine/mutator.h"

/* libFuzzer clears these before each input, and reads them as coverage after it. */
__attribute__((
    used, section("__libfuzzer_extra_counters"))) static uint8_t size_counters[HF_SIZE_BUCKETS];

static hf_shape shape;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    hf_session_open();
    shape = hf_session_shape();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint64_t sizes = hf_session_run((hf_bytes){data, size}, NULL);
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
