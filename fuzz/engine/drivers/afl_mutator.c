/* The mutator as a library for AFL_CUSTOM_MUTATOR_LIBRARY. HF_FUZZ_SHAPE holds what
   `replay --shape` prints. */
#include "engine/mutator.h"
#include "runtime/random.h"

#include <stdlib.h>

typedef struct mutator {
    hf_shape shape;
    hf_random random;
    uint8_t mutant[HF_MUTANT_MAX_SIZE];
} mutator;

static bool parse_shape(const char *text, hf_shape *shape)
{
    for (size_t i = 0; text && i < sizeof *shape; i++) {
        char *end = NULL;
        ((unsigned char *)shape)[i] = (unsigned char)strtoul(text, &end, 16);
        text = end == text ? NULL : end;
    }
    return text != NULL;
}

void *afl_custom_init(void *afl, unsigned seed)
{
    static mutator m;
    (void)afl;
    if (!parse_shape(getenv("HF_FUZZ_SHAPE"), &m.shape))
        hf_fuzz_give_up("HF_FUZZ_SHAPE must hold what `replay --shape` prints");
    m.random.state = seed;
    return &m;
}

/* About the same time for each input. afl-fuzz would spend nearly all of it on the longest. */
unsigned afl_custom_fuzz_count(void *state, const uint8_t *data, size_t size)
{
    enum { BYTES_IN_A_TURN = 1 << 16, LEAST_SIZE = 256 };
    (void)state;
    (void)data;
    return 1 + (unsigned)(BYTES_IN_A_TURN / (size + LEAST_SIZE));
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
