/* The leaves that use vector instructions or builtins, as one build of the headers has them. */
#ifndef TWINS_LEAVES_H
#define TWINS_LEAVES_H

#include <holdfast/bit_array.h>
#include <holdfast/index/index.h>

/* One element type for each kind of lane, and one that is wider than any. */
#define HF_NAME bytes
#define HF_T uint8_t
#define HF_SCALAR
#include <holdfast/array.h>
#define HF_NAME shorts
#define HF_T uint16_t
#define HF_SCALAR
#include <holdfast/array.h>
#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>
#define HF_NAME longs
#define HF_T uint64_t
#define HF_SCALAR
#include <holdfast/array.h>
#define HF_NAME addresses
#define HF_T const char *
#define HF_SCALAR
#include <holdfast/array.h>
#define HF_NAME floats
#define HF_T float
#define HF_SCALAR
#include <holdfast/array.h>
#define HF_NAME doubles
#define HF_T double
#define HF_SCALAR
#include <holdfast/array.h>
#define HF_NAME wides
#define HF_T long double
#define HF_SCALAR
#include <holdfast/array.h>

/* Reads memory as an array, and finds the element in which byte `place` lies. */
#define SEEK(name)                                                             \
    static inline int32_t name##_seek(void *memory, size_t size, size_t place) \
    {                                                                          \
        int32_t num = (int32_t)(size / sizeof(name##_element));                \
        const name a = {(name##_element *)memory, num, num};                   \
        return name##_find(&a, a.data[place / sizeof(name##_element)]);        \
    }
SEEK(bytes)
SEEK(shorts)
SEEK(ints)
SEEK(longs)
SEEK(addresses)
SEEK(floats)
SEEK(doubles)
SEEK(wides)

enum { SEARCHED_TYPES = 8 };

typedef struct leaves {
    uint64_t (*match)(const hf_index_byte *g, int64_t p, uint64_t h);
    uint64_t (*vacancies)(const hf_index_byte *g, int64_t p);
    int32_t (*lowest)(uint64_t word), (*highest)(uint64_t word), (*count)(uint64_t word);
    int32_t (*count_run)(const uint64_t *words, int32_t at);
    int32_t (*find[SEARCHED_TYPES])(void *memory, size_t size, size_t place);
} leaves;

#define THESE_LEAVES                                                                        \
    {                                                                                       \
        hf_group_match, hf_group_vacancies, hf_word_lowest, hf_word_highest, hf_word_count, \
            hf_words_count_run,                                                             \
        {                                                                                   \
            bytes_seek, shorts_seek, ints_seek, longs_seek, addresses_seek, floats_seek,    \
                doubles_seek, wides_seek                                                    \
        }                                                                                   \
    }

extern const leaves plain_leaves;

#endif
