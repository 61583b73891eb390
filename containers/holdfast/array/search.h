/* Linear searches: by predicate, by value and by key. They borrow what they are given. */

#include "../core/element.h"

/* The index of the first element that `test` accepts, or HF_NONE. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(a);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(first_accepted)(a, test, context, \result); */
HF_PUBLIC hf_index HF_FN(index_of_by_predicate)(const HF_NAME *a, hf_predicate test, void *context)
{
    hf_check_predicate(__func__, test != NULL);
    const hf_element *p = HF_FN(data_const)(a);
    /*@ loop invariant range: 0 <= i <= a->num;
        loop invariant passed: HF_FN(none_accepted)(a, 0, i, test, context);
        loop assigns i;
        loop variant a->num - i; */
    for (hf_index i = 0; i < a->num; i++)
        if (HF_FN(accepts_)(test, context, p + i))
            return i;
    return HF_NONE;
}

/* The index of the last element that `test` accepts, or HF_NONE. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(a);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures found: \result == HF_NONE ||
      (0 <= \result < a->num && HF_FN(accepts)(test, context, HF_FN(item)(a, \result)));
    ensures last: HF_FN(none_accepted)(a, \result + 1, a->num, test, context); */
HF_PUBLIC hf_index HF_FN(find_last_by_predicate)(const HF_NAME *a, hf_predicate test, void *context)
{
    hf_check_predicate(__func__, test != NULL);
    const hf_element *p = HF_FN(data_const)(a);
    /*@ loop invariant range: -1 <= i < a->num;
        loop invariant passed: HF_FN(none_accepted)(a, i + 1, a->num, test, context);
        loop assigns i;
        loop variant i; */
    for (hf_index i = a->num - 1; i >= 0; i--)
        if (HF_FN(accepts_)(test, context, p + i))
            return i;
    return HF_NONE;
}

/* The first element that `test` accepts, or null. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(a);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer i;
      HF_FN(first_accepted)(a, test, context, i) && HF_FN(points_at)(a, \result, i); */
HF_PUBLIC const hf_element *HF_FN(find_by_predicate_const)(const HF_NAME *a, hf_predicate test,
                                                           void *context)
{
    hf_index index = HF_FN(index_of_by_predicate)(a, test, context);
    return index == HF_NONE ? NULL : HF_FN(data_const)(a) + index;
}

/* As find_by_predicate_const, for writing. */
/*@ requires valid: HF_FN(valid)(a);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer i;
      HF_FN(first_accepted)(a, test, context, i) && HF_FN(points_at)(a, \result, i); */
HF_PUBLIC hf_element *HF_FN(find_by_predicate)(HF_NAME *a, hf_predicate test, void *context)
{
    return (hf_element *)HF_FN(find_by_predicate_const)(a, test, context);
}

/* Whether `test` accepts any element. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(a);
    requires test: test != \null;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> !HF_FN(none_accepted)(a, 0, a->num, test, context); */
HF_PUBLIC bool HF_FN(contains_by_predicate)(const HF_NAME *a, hf_predicate test, void *context)
{
    return HF_FN(index_of_by_predicate)(a, test, context) != HF_NONE;
}

#ifdef HF_SCALAR
/* How many of the HF_FIND_RUN elements from `lo` on it can rule out, from the first. A trusted leaf:
 * with vectors it is none of a type that is wider than a lane, and without them its twin is the code. */
/*@ requires run: HF_FN(valid)(a) && 0 <= lo <= a->num - HF_FIND_RUN;
    terminates \true; exits \false;
    assigns \nothing;
    ensures none: 0 <= \result <= HF_FIND_RUN && HF_FN(none_equal)(a, lo, lo + \result, value); */
static inline HF_ALWAYS_INLINE hf_index HF_FN(rule_out_)(const HF_NAME *a, hf_index lo,
                                                         hf_element value)
{
#if defined(HF_VECTORS) && !defined(HF_PLAIN_C)
    if (!HF_FITS_A_LANE(value))
        return 0;
    const size_t size = HF_FITS_A_LANE(value) ? sizeof value : 1;
    const char *run = (const char *)(HF_FN(data_const)(a) + lo);
    uint64_t bits = 0;
    memcpy(&bits, (const void *)&value, size);
    HF_VECTOR hits = {0}, some;
    HF_VECTOR sought = hits + bits * (UINT64_MAX / (UINT64_MAX >> (64 - 8 * size)));
    /* The processor's own prefetching falls behind on an array that is too long for its cache. */
    const size_t kilobyte = 1024;
    if (HF_UNLIKELY(a->num - lo > (hf_index)(512 * kilobyte / size))) {
#pragma GCC unroll 4
        for (size_t at = 0; at < HF_FIND_RUN * size; at += 64)
            __builtin_prefetch(run + at + 16 * kilobyte);
    }
#pragma GCC unroll 16
    for (size_t at = 0; at < HF_FIND_RUN * size; at += sizeof some) {
        memcpy(&some, run + at, sizeof some);
        hits |= HF_EQUAL_LANES(value, some, sought);
    }
    if (HF_LIKELY(!HF_ANY_LANE(hits)))
        return HF_FIND_RUN;
    /* A loop that stopped at the hit would be mispredicted. */
    size_t clear = 0;
    for (size_t at = 0; at < HF_FIND_RUN * size; at += sizeof some) {
        memcpy(&some, run + at, sizeof some);
        clear += HF_BYTES_CLEAR(HF_EQUAL_LANES(value, some, sought)) & -(size_t)(clear == at);
    }
    return (hf_index)(clear / size);
#else
    const hf_element *p = HF_FN(data_const)(a);
    hf_index i = lo;
    /*@ loop invariant range: lo <= i <= lo + HF_FIND_RUN;
        loop invariant passed: HF_FN(none_equal)(a, lo, i, value);
        loop assigns i;
        loop variant lo + HF_FIND_RUN - i; */
    while (i < lo + HF_FIND_RUN && !HF_FN(equal_)(p + i, value))
        i++;
    return i - lo;
#endif
}
#endif

#ifdef HF_EQUAL
/* The index of the first element equal to `value`, or HF_NONE. Cost: O(n). */
/*@ requires valid: HF_FN(searchable)(a, value);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(first_equal)(a, value, \result); */
HF_PUBLIC hf_index HF_FN(find)(const HF_NAME *a, hf_element value)
{
    const hf_element *p = HF_FN(data_const)(a);
    hf_index i = 0;
#ifdef HF_SCALAR
    /*@ loop invariant runs: 0 <= i <= a->num && HF_FN(none_equal)(a, 0, i, value);
        loop assigns i;
        loop variant a->num - i; */
    for (; a->num - i >= HF_FIND_RUN; i += HF_FIND_RUN) {
        hf_index passed = HF_FN(rule_out_)(a, i, value);
        if (passed < HF_FIND_RUN) {
            i += passed;
            break;
        }
    }
#endif
    /*@ loop invariant range: 0 <= i <= a->num;
        loop invariant passed: HF_FN(none_equal)(a, 0, i, value);
        loop assigns i;
        loop variant a->num - i; */
    for (; i < a->num; i++)
        if (HF_FN(equal_)(p + i, value))
            return i;
    return HF_NONE;
}

/* The index of the last element equal to `value`, or HF_NONE. Cost: O(n). */
/*@ requires valid: HF_FN(searchable)(a, value);
    terminates \true; exits \false;
    assigns \nothing;
    ensures found: \result == HF_NONE ||
      (0 <= \result < a->num && HF_FN(equal)(HF_FN(item)(a, \result), value));
    ensures last: HF_FN(none_equal)(a, \result + 1, a->num, value); */
HF_PUBLIC hf_index HF_FN(find_last)(const HF_NAME *a, hf_element value)
{
    const hf_element *p = HF_FN(data_const)(a);
    /*@ loop invariant range: -1 <= i < a->num;
        loop invariant passed: HF_FN(none_equal)(a, i + 1, a->num, value);
        loop assigns i;
        loop variant i; */
    for (hf_index i = a->num - 1; i >= 0; i--)
        if (HF_FN(equal_)(p + i, value))
            return i;
    return HF_NONE;
}

/* Whether any element equals `value`. Cost: O(n). */
/*@ requires valid: HF_FN(searchable)(a, value);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> !HF_FN(none_equal)(a, 0, a->num, value); */
HF_PUBLIC bool HF_FN(contains)(const HF_NAME *a, hf_element value)
{
    return HF_FN(find)(a, value) != HF_NONE;
}

/* Whether both arrays hold equal elements in the same order. Cost: O(n). */
/*@ requires valid: HF_FN(valid)(a) && HF_FN(valid)(b);
    requires comparable: HF_FN(all_comparable)(a) && HF_FN(all_comparable)(b);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> a->num == b->num &&
      \forall integer i; 0 <= i < a->num ==> HF_FN(equal)(HF_FN(item)(a, i), HF_FN(item)(b, i)); */
HF_PUBLIC bool HF_FN(equals)(const HF_NAME *a, const struct HF_NAME *b)
{
    if (a->num != b->num)
        return false;
    const hf_element *p = HF_FN(data_const)(a), *q = HF_FN(data_const)(b);
    /*@ loop invariant range: 0 <= k <= a->num;
        loop invariant passed: \forall integer i; 0 <= i < k ==>
          HF_FN(equal)(HF_FN(item)(a, i), HF_FN(item)(b, i));
        loop assigns k;
        loop variant a->num - k; */
    for (hf_index k = 0; k < a->num; k++)
        if (!HF_FN(equal_)(p + k, q[k]))
            return false;
    return true;
}
#endif

#ifdef HF_KEY
/*@ requires element: \valid_read(hf_left);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(has_key)(*hf_left, hf_right); */
static inline bool HF_FN(has_key_)(const hf_element *hf_left, HF_FN(key) hf_right)
{
    return HF_HAS_KEY((*hf_left), hf_right);
}
#endif

#if defined(HF_KEY) || defined(HF_EQUAL)
/* The index of the first element that has the key, or HF_NONE. Cost: O(n). */
/*@ requires valid: HF_FN(key_searchable)(a, key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(first_with_key)(a, key, \result); */
HF_PUBLIC hf_index HF_FN(index_of_by_key)(const HF_NAME *a, HF_FN(key) key)
{
#ifdef HF_KEY
    const hf_element *p = HF_FN(data_const)(a);
    /*@ loop invariant range: 0 <= i <= a->num;
        loop invariant passed: HF_FN(none_with_key)(a, i, key);
        loop assigns i;
        loop variant a->num - i; */
    for (hf_index i = 0; i < a->num; i++)
        if (HF_FN(has_key_)(p + i, key))
            return i;
    return HF_NONE;
#else
    return HF_FN(find)(a, key);
#endif
}

/* The first element that has the key, or null. Cost: O(n). */
/*@ requires valid: HF_FN(key_searchable)(a, key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer i;
      HF_FN(first_with_key)(a, key, i) && HF_FN(points_at)(a, \result, i); */
HF_PUBLIC const hf_element *HF_FN(find_by_key_const)(const HF_NAME *a, HF_FN(key) key)
{
    hf_index index = HF_FN(index_of_by_key)(a, key);
    return index == HF_NONE ? NULL : HF_FN(data_const)(a) + index;
}

/* As find_by_key_const, for writing. */
/*@ requires valid: HF_FN(key_searchable)(a, key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \exists integer i;
      HF_FN(first_with_key)(a, key, i) && HF_FN(points_at)(a, \result, i); */
HF_PUBLIC hf_element *HF_FN(find_by_key)(HF_NAME *a, HF_FN(key) key)
{
    return (hf_element *)HF_FN(find_by_key_const)(a, key);
}
#endif
