/* The leaves that use vector instructions or builtins, as one build of the headers has them. */
#ifndef TWINS_LEAVES_H
#define TWINS_LEAVES_H

#include <holdfast/index/index.h>

typedef struct leaves {
    uint64_t (*match)(const hf_group *g, int64_t p, uint8_t tag);
    int32_t (*lowest)(uint64_t word), (*highest)(uint64_t word), (*count)(uint64_t word);
} leaves;

#define THESE_LEAVES                                                   \
    {                                                                  \
        hf_group_match, hf_word_lowest, hf_word_highest, hf_word_count \
    }

extern const leaves plain_leaves;

#endif
