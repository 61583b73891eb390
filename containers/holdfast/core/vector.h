/* What the vector leaves need of a processor. HF_VECTORS is defined only where there is one that
 * they know; elsewhere each leaf is its plain twin. */
#ifndef HF_CORE_VECTOR_H
#define HF_CORE_VECTOR_H

#include "base.h"
#include "scalar.h"

/* How many elements a search, and how many words a count, gives to one call of its leaf. */
#define HF_FIND_RUN 32
#define HF_COUNT_RUN 16

#if defined(HF_PLAIN_C) || !defined(__GNUC__)
#elif defined(__AVX2__)
#include <immintrin.h>
#define HF_VECTORS 32
#define HF_BYTE_MASK(v) (uint32_t) _mm256_movemask_epi8((__m256i)(v))
#elif defined(__SSE2__)
#include <emmintrin.h>
#define HF_VECTORS 16
#define HF_BYTE_MASK(v) (uint32_t) _mm_movemask_epi8((__m128i)(v))
#elif defined(__AARCH64EL__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define HF_VECTORS 16
#endif

#ifdef HF_VECTORS
#define HF_LANES_OF(type) __typeof__(type __attribute__((vector_size(HF_VECTORS))))
#define HF_VECTOR HF_LANES_OF(uint64_t)

#define HF_FITS_A_LANE(x)                                                      \
    (HF_IS_REAL(x) ? (sizeof(x) == 4 || sizeof(x) == 8) && !HF_IS_IRREGULAR(x) \
                   : HF_IS_INTEGRAL(x) && sizeof(x) <= 8)

/* Sets every bit of each lane in which the vectors are equal, as values of the type of `x`. */
#define HF_EQUAL_AS(type, u, v) (HF_VECTOR)((HF_LANES_OF(type))(u) == (HF_LANES_OF(type))(v))
#define HF_EQUAL_LANES(x, u, v)                                                                  \
    (sizeof(x) == 1   ? HF_EQUAL_AS(uint8_t, u, v)                                               \
     : sizeof(x) == 2 ? HF_EQUAL_AS(uint16_t, u, v)                                              \
     : sizeof(x) == 4 ? (HF_IS_REAL(x) ? HF_EQUAL_AS(float, u, v) : HF_EQUAL_AS(uint32_t, u, v)) \
     : HF_IS_REAL(x)  ? HF_EQUAL_AS(double, u, v)                                                \
                      : HF_EQUAL_AS(uint64_t, u, v))

/* Whether any lane of such a result is set, and how many bytes come before the first that is. */
#ifdef HF_BYTE_MASK
#define HF_ANY_LANE(v) (HF_BYTE_MASK(v) != 0)
#define HF_BYTES_CLEAR(v) (size_t) __builtin_ctzll(HF_BYTE_MASK(v) | UINT64_C(1) << HF_VECTORS)
#else
#define HF_ANY_LANE(v) (vmaxvq_u32((uint32x4_t)(v)) != 0)
#define HF_BYTE_PLACES vcombine_u8(vcreate_u8(0x0706050403020100u), vcreate_u8(0x0f0e0d0c0b0a0908u))
#define HF_BYTES_CLEAR(v) \
    (size_t) vminvq_u8(vbslq_u8((uint8x16_t)(v), HF_BYTE_PLACES, vdupq_n_u8(16)))
#endif

/* Replaces each byte of `v` with the number of its bits that are set. */
#ifdef __ARM_NEON
#define HF_COUNT_IN_BYTES(v) ((v) = (HF_VECTOR)vcntq_u8((uint8x16_t)(v)))
#else
#define HF_COUNT_IN_BYTES(v)                                             \
    ((v) -= (v) >> 1 & 0x5555555555555555u,                              \
     (v) = ((v)&0x3333333333333333u) + ((v) >> 2 & 0x3333333333333333u), \
     (v) = ((v) + ((v) >> 4)) & 0x0f0f0f0f0f0f0f0fu)
#endif
#endif

#endif
