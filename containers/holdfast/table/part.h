/* The hooks of a key or of a value, as functions that outlast the macros. HF_PREFIX is the part's
 * type, and the array's parameters describe it. It undefines those. */

typedef HF_PREFIX hf_element;
typedef bool (*hf_predicate)(const hf_element *element, void *context);

#ifdef __FRAMAC__
#include "../core/element.acsl"
#include "part.acsl"
#endif
#include "../core/element.h"
#if defined(HF_PART_IS_KEY) && defined(HF_OWNED_STRING)
#include "../core/slice.h"
#include "owned_keys.h"
#endif

/*@ requires part: \valid(hf_part);
    terminates \true; exits \false;
    assigns *hf_part; */
static inline void HF_FN(drop_)(hf_element *hf_part)
{
#ifdef HF_DROP
    HF_DROP(hf_part);
#else
    (void)hf_part;
#endif
}

/* Drops one that is in no container. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(discard_)(hf_element part)
{
    HF_FN(drop_)(&part);
}

#if defined(HF_PART_IS_KEY) && defined(HF_OWNED_STRING)
/* owned_keys.h clones and exports those. */
#elif defined(HF_CLONE) || !defined(HF_DROP)
/*@ requires parts: \valid(hf_copy) && \valid_read(hf_original) && \separated(hf_copy, hf_original);
    terminates \true; exits \false;
    assigns *hf_copy;
    ensures done: \result ==> HF_FN(alike){Old, Here}(*hf_copy, \old(*hf_original));
    ensures failed: !\result ==> hf_may_run_out; */
static inline bool HF_FN(clone_)(hf_element *hf_copy, const hf_element *hf_original)
{
#ifdef HF_CLONE
    return HF_CLONE(hf_copy, hf_original);
#else
    *hf_copy = *hf_original;
    return true;
#endif
}

/* Makes out[n] a clone of `*original`. If that fails, drops the n before it. */
/*@ requires out: 0 <= n && \valid(out + (0 .. n));
    requires original: \valid_read(original) && \base_addr(original) != \base_addr(out);
    terminates \true; exits \false;
    assigns out[0 .. n];
    ensures failed: !\result ==> hf_may_run_out; */
static inline bool HF_FN(export_)(hf_element *out, int32_t n, const hf_element *original)
{
    if (HF_FN(clone_)(out + n, original))
        return true;
    /*@ loop invariant range: 0 <= i <= n;
        loop assigns i, out[0 .. n];
        loop variant n - i; */
    for (int32_t i = 0; i < n; i++)
        HF_FN(drop_)(out + i);
    return false;
}
#endif

#if defined(HF_LESS) && !defined(HF_NO_SORT)
/*@ logic boolean HF_FN(is_less_){L}(hf_element x, hf_element y) = HF_LESS_SPEC(x, y); */

/*@ requires parts: \valid_read(hf_left) && \valid_read(hf_right);
    requires comparable: HF_FN(comparable)(*hf_left) && HF_FN(comparable)(*hf_right);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(is_less_)(*hf_left, *hf_right); */
static inline bool HF_FN(less_)(const hf_element *hf_left, const hf_element *hf_right)
{
    return HF_LESS((*hf_left), (*hf_right));
}
#endif

#undef HF_EQUAL
#undef HF_EQUAL_SPEC
#undef HF_LESS
#undef HF_LESS_SPEC
#undef HF_COMPARABLE_SPEC
#undef HF_DROP
#undef HF_CLONE
