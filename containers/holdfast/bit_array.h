/* A growable array of bits that behaves like Unreal Engine's TBitArray:
 *
 *     hf_bit_array a = {0};
 *     if (hf_bit_array_add(&a, true) == HF_NONE)
 *         ...
 *     hf_bit_array_free(&a);
 *
 * A zeroed array is empty and valid. A call that fails changes nothing. Only hf_bit_array,
 * hf_bit_cursor and the names that start with hf_bit_array_ are public. */
#ifndef HF_BIT_ARRAY_H
#define HF_BIT_ARRAY_H

#include "core/allocator.h"
#include "core/base.h"
#include "core/check.h"
#include "core/growth.h"

/* Any name here may shadow one that the includer has declared. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

/* The workings, on bare words. Each can be included alone. */
#include "bit_array/word.h"   /* one word: the bit operators and the builtins */
#include "bit_array/words.h"  /* a run of words: get, set, find */
#include "bit_array/ranges.h" /* filling, counting and moving ranges of bits */
#include "bit_array/pairs.h"  /* comparing, copying and combining two runs */
#include "bit_array/cursor.h" /* walking the set bits */
#include "bit_array/block.h"  /* the calls to the allocator */

/* It never points into itself, so it may be moved bytewise. */
typedef struct hf_bit_array {
    uint64_t *words;               /* the bits past `num` in the last word in use are clear */
    int32_t num;                   /* in bits */
    int32_t max;                   /* in bits: whole words, or else INT32_MAX */
    const hf_allocator *allocator; /* null for the default heap */
} hf_bit_array;

#ifdef __FRAMAC__
#include "bit_array/state.acsl"
#endif
#ifdef HF_USER_PROOF
#include "user/bit_array.acsl"
#endif

/* The operations. */
#include "bit_array/access.h"   /* num, max, get, set, set_range */
#include "bit_array/capacity.h" /* reserve, shrink, and the rule for growing */
#include "bit_array/add.h"      /* add, insert, and their _many forms */
#include "bit_array/remove.h"   /* remove_at, remove_range, and their swap forms */
#include "bit_array/life.h"     /* init, free, reset, empty, set_num, fill, copy */
#include "bit_array/search.h"   /* count, find, equals */
#include "bit_array/logic.h"    /* and, or, xor, not */
#include "bit_array/iterate.h"  /* the set bits of one array, or of two */

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
