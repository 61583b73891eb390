/* A place in a walk over set bits. cursor.h has its functions. */
#ifndef HF_BIT_ARRAY_CURSOR_TYPE_H
#define HF_BIT_ARRAY_CURSOR_TYPE_H

#include "../core/base.h"

/* It points at nothing, so it outlives a reallocation. */
typedef struct hf_bit_cursor {
    int32_t index; /* the present bit, or HF_NONE after the last */
    uint64_t rest; /* private: the bits of its word that are still to come */
    uint64_t seen; /* private: the whole word, as it was when they were taken from it */
    int64_t base;  /* private: the index of that word's first bit */
} hf_bit_cursor;

#endif
