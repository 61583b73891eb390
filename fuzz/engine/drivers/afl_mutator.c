/* The mutator as a library for AFL_CUSTOM_MUTATOR_LIBRARY. HF_FUZZ_SHAPE names a file that holds
   what `replay --shape` wrote. */
#include "engine/mutator.h"
#include "engine/random.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct mutator {
    hf_shape shape;
    hf_random random;
    uint8_t mutant[HF_MUTANT_MAX_SIZE];
} mutator;

void *afl_custom_init(void *afl, unsigned seed)
{
    static mutator m;
    (void)afl;
    const char *path = getenv("HF_FUZZ_SHAPE");
    FILE *file = path ? fopen(path, "rb") : NULL;
    if (!file || fread(&m.shape, sizeof m.shape, 1, file) != 1)
        hf_give_up("HF_FUZZ_SHAPE must name a file written by `replay --shape`");
    fclose(file);
    m.random.state = seed;
    return &m;
}

size_t afl_custom_fuzz(void *state, const uint8_t *data, size_t size, uint8_t **out,
                       const uint8_t *donor, size_t donor_size, size_t max_size)
{
    mutator *m = state;
    *out = m->mutant;
    return hf_mutate(&m->shape, hf_random_bits(&m->random), (hf_bytes){data, size},
                     (hf_bytes){donor, donor ? donor_size : 0}, m->mutant, max_size);
}

void afl_custom_deinit(void *state)
{
    (void)state;
}
