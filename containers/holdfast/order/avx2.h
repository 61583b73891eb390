/* The AVX2 instructions behind the leaves of leaves.h, for integers of 32 or 64 bits. They are written
 * without <immintrin.h>, which is slow to compile. HF_AVX2_SORT is defined where they exist; gcc for
 * Windows does not align its stack for them. */
#ifndef HF_ORDER_AVX2_H
#define HF_ORDER_AVX2_H

#include "../core/allocator.h"
#include "tuning.h"

#if defined(__x86_64__) && defined(__SSE2__) && !defined(_WIN32) && \
    (defined(__clang__) ? __clang_major__ >= 14 : __GNUC__ >= 12)
#define HF_AVX2_SORT __attribute__((target("avx2,popcnt")))
#define HF_AVX2_INLINE static inline HF_ALWAYS_INLINE HF_AVX2_SORT

/* Unrolled, the loops keep their vectors in registers. Under ASan that only slows the compiler. */
#ifdef HF_ASAN
#define HF_AVX2_UNROLLED
#else
#define HF_AVX2_UNROLLED _Pragma("GCC unroll 16")
#endif

/* The bits of a `kind`, which says what the elements are. */
#define HF_AVX2_INTEGER 1
#define HF_AVX2_WIDE 2
#define HF_AVX2_UNSIGNED 4

#ifdef __cplusplus
#define HF_AVX2_SIGN(type)           \
    (std::is_integral<type>::value * \
     (HF_AVX2_INTEGER + HF_AVX2_UNSIGNED * std::is_unsigned<type>::value))
#else
/* clang-format off */
#define HF_AVX2_SIGN(type) _Generic((type *)0,                                         \
    int *: HF_AVX2_INTEGER, unsigned *: HF_AVX2_INTEGER + HF_AVX2_UNSIGNED,            \
    long *: HF_AVX2_INTEGER, unsigned long *: HF_AVX2_INTEGER + HF_AVX2_UNSIGNED,      \
    long long *: HF_AVX2_INTEGER, unsigned long long *: HF_AVX2_INTEGER + HF_AVX2_UNSIGNED, \
    default: 0)
/* clang-format on */
#endif

/* 0 for a type that these functions do not sort. */
#define HF_AVX2_KIND(type)                                       \
    (HF_AVX2_SIGN(type) == 0 ? 0                                 \
     : sizeof(type) == 4     ? HF_AVX2_SIGN(type)                \
     : sizeof(type) == 8     ? HF_AVX2_SIGN(type) + HF_AVX2_WIDE \
                             : 0)

/* Lanes are numbered as 32 bits each, so a wide element takes two. */
#define HF_AVX2_OF(type) __typeof__(type __attribute__((vector_size(32))))
#define hf_avx2 HF_AVX2_OF(int)
#define hf_avx2_wide HF_AVX2_OF(long long)

/* Vector k of those that start at p, which need be aligned only as an element is. */
HF_AVX2_INLINE hf_avx2 hf_avx2_load(const void *p, int k)
{
    typedef int hf_stored __attribute__((vector_size(32), aligned(4), may_alias));
    return ((const hf_stored *)p)[k];
}

HF_AVX2_INLINE void hf_avx2_store(void *p, int k, hf_avx2 v)
{
    typedef int hf_stored __attribute__((vector_size(32), aligned(4), may_alias));
    ((hf_stored *)p)[k] = v;
}

/* Moves a set of lanes to the front, and the others after them. Both keep their order. */
HF_AVX2_INLINE hf_avx2 hf_avx2_compress(hf_avx2 v, unsigned lanes)
{
    /* For each set, where each lane comes from, starting at the lowest digit. */
    static const int32_t sources[256] = {
        0x76543210, 0x76543210, 0x76543201, 0x76543210, 0x76543102, 0x76543120, 0x76543021,
        0x76543210, 0x76542103, 0x76542130, 0x76542031, 0x76542310, 0x76541032, 0x76541320,
        0x76540321, 0x76543210, 0x76532104, 0x76532140, 0x76532041, 0x76532410, 0x76531042,
        0x76531420, 0x76530421, 0x76534210, 0x76521043, 0x76521430, 0x76520431, 0x76524310,
        0x76510432, 0x76514320, 0x76504321, 0x76543210, 0x76432105, 0x76432150, 0x76432051,
        0x76432510, 0x76431052, 0x76431520, 0x76430521, 0x76435210, 0x76421053, 0x76421530,
        0x76420531, 0x76425310, 0x76410532, 0x76415320, 0x76405321, 0x76453210, 0x76321054,
        0x76321540, 0x76320541, 0x76325410, 0x76310542, 0x76315420, 0x76305421, 0x76354210,
        0x76210543, 0x76215430, 0x76205431, 0x76254310, 0x76105432, 0x76154320, 0x76054321,
        0x76543210, 0x75432106, 0x75432160, 0x75432061, 0x75432610, 0x75431062, 0x75431620,
        0x75430621, 0x75436210, 0x75421063, 0x75421630, 0x75420631, 0x75426310, 0x75410632,
        0x75416320, 0x75406321, 0x75463210, 0x75321064, 0x75321640, 0x75320641, 0x75326410,
        0x75310642, 0x75316420, 0x75306421, 0x75364210, 0x75210643, 0x75216430, 0x75206431,
        0x75264310, 0x75106432, 0x75164320, 0x75064321, 0x75643210, 0x74321065, 0x74321650,
        0x74320651, 0x74326510, 0x74310652, 0x74316520, 0x74306521, 0x74365210, 0x74210653,
        0x74216530, 0x74206531, 0x74265310, 0x74106532, 0x74165320, 0x74065321, 0x74653210,
        0x73210654, 0x73216540, 0x73206541, 0x73265410, 0x73106542, 0x73165420, 0x73065421,
        0x73654210, 0x72106543, 0x72165430, 0x72065431, 0x72654310, 0x71065432, 0x71654320,
        0x70654321, 0x76543210, 0x65432107, 0x65432170, 0x65432071, 0x65432710, 0x65431072,
        0x65431720, 0x65430721, 0x65437210, 0x65421073, 0x65421730, 0x65420731, 0x65427310,
        0x65410732, 0x65417320, 0x65407321, 0x65473210, 0x65321074, 0x65321740, 0x65320741,
        0x65327410, 0x65310742, 0x65317420, 0x65307421, 0x65374210, 0x65210743, 0x65217430,
        0x65207431, 0x65274310, 0x65107432, 0x65174320, 0x65074321, 0x65743210, 0x64321075,
        0x64321750, 0x64320751, 0x64327510, 0x64310752, 0x64317520, 0x64307521, 0x64375210,
        0x64210753, 0x64217530, 0x64207531, 0x64275310, 0x64107532, 0x64175320, 0x64075321,
        0x64753210, 0x63210754, 0x63217540, 0x63207541, 0x63275410, 0x63107542, 0x63175420,
        0x63075421, 0x63754210, 0x62107543, 0x62175430, 0x62075431, 0x62754310, 0x61075432,
        0x61754320, 0x60754321, 0x67543210, 0x54321076, 0x54321760, 0x54320761, 0x54327610,
        0x54310762, 0x54317620, 0x54307621, 0x54376210, 0x54210763, 0x54217630, 0x54207631,
        0x54276310, 0x54107632, 0x54176320, 0x54076321, 0x54763210, 0x53210764, 0x53217640,
        0x53207641, 0x53276410, 0x53107642, 0x53176420, 0x53076421, 0x53764210, 0x52107643,
        0x52176430, 0x52076431, 0x52764310, 0x51076432, 0x51764320, 0x50764321, 0x57643210,
        0x43210765, 0x43217650, 0x43207651, 0x43276510, 0x43107652, 0x43176520, 0x43076521,
        0x43765210, 0x42107653, 0x42176530, 0x42076531, 0x42765310, 0x41076532, 0x41765320,
        0x40765321, 0x47653210, 0x32107654, 0x32176540, 0x32076541, 0x32765410, 0x31076542,
        0x31765420, 0x30765421, 0x37654210, 0x21076543, 0x21765430, 0x20765431, 0x27654310,
        0x10765432, 0x17654320, 0x07654321, 0x76543210,
    };
    const hf_avx2 digits = {0, 4, 8, 12, 16, 20, 24, 28};
    return __builtin_ia32_permvarsi256(v, sources[lanes] >> digits);
}

/* The processor compares signed integers, so unsigned ones have their top bit turned over. */
HF_AVX2_INLINE hf_avx2 hf_avx2_signed(hf_avx2 v, int kind)
{
    if (!(kind & HF_AVX2_UNSIGNED))
        return v;
    return kind & HF_AVX2_WIDE ? (hf_avx2)((hf_avx2_wide)v ^ INT64_MIN) : v ^ INT32_MIN;
}

HF_AVX2_INLINE hf_avx2 hf_avx2_greater(hf_avx2 u, hf_avx2 v, int kind)
{
    return kind & HF_AVX2_WIDE ? (hf_avx2)((hf_avx2_wide)u > (hf_avx2_wide)v) : u > v;
}

/* Deals a block from `from` into the one at `to`: first what goes before the pivot, and with `ties`
 * its equals, and then the rest. Returns how many went first. The block at `evicted` takes the place
 * of the one that was read. All is read before anything is written, and `to` is written last. */
HF_AVX2_INLINE ptrdiff_t hf_avx2_deal(void *to, void *from, const void *evicted, const void *pivot,
                                      bool ties, int kind)
{
    const int n = kind & HF_AVX2_WIDE ? HF_VECTOR_STEP / 4 : HF_VECTOR_STEP / 8;
    const hf_avx2 zero = {0, 0, 0, 0, 0, 0, 0, 0};
    long long bits = 0;
    __builtin_memcpy(&bits, pivot, kind & HF_AVX2_WIDE ? 8 : 4);
    hf_avx2 bound = hf_avx2_signed(
        kind & HF_AVX2_WIDE ? (hf_avx2)((hf_avx2_wide)zero + bits) : zero + (int)bits, kind);
    hf_avx2 dealt[HF_VECTOR_STEP / 4], kept[HF_VECTOR_STEP / 4];
    HF_AVX2_UNROLLED
    for (int k = 0; k < n; k++)
        dealt[k] = hf_avx2_load(from, k), kept[k] = hf_avx2_load(evicted, k);
    HF_AVX2_UNROLLED
    for (int k = 0; k < n; k++)
        hf_avx2_store(from, k, kept[k]);
    /* Each vector is stored at both ends of the gap, which it narrows by its own size. */
    size_t left = 0;
    HF_AVX2_UNROLLED
    for (int k = 0; k < n; k++) {
        hf_avx2 v = hf_avx2_signed(dealt[k], kind);
        hf_avx2 first = ties ? ~hf_avx2_greater(v, bound, kind) : hf_avx2_greater(bound, v, kind);
        unsigned lanes = (unsigned)__builtin_ia32_movmskps256((HF_AVX2_OF(float))first);
        v = hf_avx2_compress(dealt[k], lanes);
        hf_avx2_store((int *)to + left, n - 1 - k, v);
        hf_avx2_store((int *)to + left, 0, v);
        left += (size_t)__builtin_popcount(lanes);
    }
    return (ptrdiff_t)(kind & HF_AVX2_WIDE ? left / 2 : left);
}

/* Leaves the lesser of each two elements in u, and the greater in v. */
HF_AVX2_INLINE void hf_avx2_order(hf_avx2 *u, hf_avx2 *v, int kind)
{
    hf_avx2 x = *u, y = *v;
    if (kind & HF_AVX2_WIDE) {
        hf_avx2 change = (x ^ y) & hf_avx2_greater(x, y, kind);
        *u = x ^ change, *v = y ^ change;
    } else {
#ifdef __clang__
        *u = __builtin_elementwise_min(x, y), *v = __builtin_elementwise_max(x, y);
#else
        *u = __builtin_ia32_pminsd256(x, y), *v = __builtin_ia32_pmaxsd256(x, y);
#endif
    }
}

/* Gives u the low halves of both, and v the high ones. */
HF_AVX2_INLINE void hf_avx2_trade_halves(hf_avx2 *u, hf_avx2 *v)
{
    hf_avx2 x = *u, y = *v;
    *u = __builtin_shufflevector(x, y, 0, 1, 2, 3, 8, 9, 10, 11);
    *v = __builtin_shufflevector(x, y, 4, 5, 6, 7, 12, 13, 14, 15);
}

/* Within each half, takes elements from u and v in turn. */
HF_AVX2_INLINE void hf_avx2_interleave(hf_avx2 *u, hf_avx2 *v, int kind)
{
    hf_avx2 x = *u, y = *v;
    if (kind & HF_AVX2_WIDE) {
        *u = __builtin_shufflevector(x, y, 0, 1, 8, 9, 4, 5, 12, 13);
        *v = __builtin_shufflevector(x, y, 2, 3, 10, 11, 6, 7, 14, 15);
    } else {
        *u = __builtin_shufflevector(x, y, 0, 8, 1, 9, 4, 12, 5, 13);
        *v = __builtin_shufflevector(x, y, 2, 10, 3, 11, 6, 14, 7, 15);
    }
}

HF_AVX2_INLINE hf_avx2 hf_avx2_reverse(hf_avx2 v, int kind)
{
    return kind & HF_AVX2_WIDE ? __builtin_shufflevector(v, v, 6, 7, 4, 5, 2, 3, 0, 1)
                               : __builtin_shufflevector(v, v, 7, 6, 5, 4, 3, 2, 1, 0);
}

/* Sorts each of two bitonic vectors. Each shuffle brings the next pairs to the same lane. */
HF_AVX2_INLINE void hf_avx2_finish(hf_avx2 *u, hf_avx2 *v, int kind)
{
    hf_avx2_trade_halves(u, v);
    hf_avx2_order(u, v, kind), hf_avx2_interleave(u, v, kind);
    hf_avx2_order(u, v, kind), hf_avx2_interleave(u, v, kind);
    if (!(kind & HF_AVX2_WIDE))
        hf_avx2_order(u, v, kind), hf_avx2_interleave(u, v, kind);
    hf_avx2_trade_halves(u, v);
}

/* Batcher's bitonic merge of the two sorted halves of n vectors. */
HF_AVX2_INLINE void hf_avx2_merge_vectors(hf_avx2 *v, int n, int kind)
{
    hf_avx2 turned[8];
    HF_AVX2_UNROLLED
    for (int k = 0; k < n / 2; k++)
        turned[k] = hf_avx2_reverse(v[n - 1 - k], kind);
    HF_AVX2_UNROLLED
    for (int k = 0; k < n / 2; k++)
        v[n / 2 + k] = turned[k];
    HF_AVX2_UNROLLED
    for (int level = 3; level >= 0; level--) {
        HF_AVX2_UNROLLED
        for (int k = 0; k < n; k++)
            if (1 << level < n && !(k >> level & 1))
                hf_avx2_order(v + k, v + k + (1 << level), kind);
    }
    HF_AVX2_UNROLLED
    for (int k = 0; k < n; k += 2)
        hf_avx2_finish(v + k, v + k + 1, kind);
}

/* Sorts each of two vectors, whose elements it mixes. It makes a sorted run in each half, and turns
 * the upper one round, which leaves each vector bitonic. */
HF_AVX2_INLINE void hf_avx2_sort_each(hf_avx2 *u, hf_avx2 *v, int kind)
{
    hf_avx2_order(u, v, kind);
    if (kind & HF_AVX2_WIDE) {
        hf_avx2_interleave(u, v, kind);
        hf_avx2_trade_halves(u, v);
        *u = __builtin_shufflevector(*u, *u, 0, 1, 2, 3, 6, 7, 4, 5);
        *v = __builtin_shufflevector(*v, *v, 0, 1, 2, 3, 6, 7, 4, 5);
    } else {
        *v = __builtin_shufflevector(*v, *v, 2, 3, 0, 1, 6, 7, 4, 5);
        hf_avx2_order(u, v, kind), hf_avx2_interleave(u, v, kind);
        hf_avx2_order(u, v, kind), hf_avx2_interleave(u, v, kind);
        *u = __builtin_shufflevector(*u, *u, 0, 1, 2, 3, 7, 6, 5, 4);
        *v = __builtin_shufflevector(*v, *v, 0, 1, 2, 3, 7, 6, 5, 4);
    }
    hf_avx2_finish(u, v, kind);
}

/* Sorts `count` elements: 16 in any order, or 32 or 64 whose halves are sorted. */
HF_AVX2_INLINE void hf_avx2_network(void *elements, int count, int kind)
{
    const int n = kind & HF_AVX2_WIDE ? count / 4 : count / 8;
    hf_avx2 v[16];
    HF_AVX2_UNROLLED
    for (int k = 0; k < n; k++)
        v[k] = hf_avx2_signed(hf_avx2_load(elements, k), kind);
    if (count == 16) {
        hf_avx2_sort_each(v, v + 1, kind);
        if (kind & HF_AVX2_WIDE) {
            hf_avx2_sort_each(v + 2, v + 3, kind);
            hf_avx2_merge_vectors(v, 2, kind), hf_avx2_merge_vectors(v + 2, 2, kind);
        }
    }
    hf_avx2_merge_vectors(v, n, kind);
    HF_AVX2_UNROLLED
    for (int k = 0; k < n; k++)
        hf_avx2_store(elements, k, hf_avx2_signed(v[k], kind));
}
#endif

#endif
