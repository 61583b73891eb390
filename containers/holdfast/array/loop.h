/* Looping over the elements. */

#ifndef HF_ARRAY_FOR_EACH
/* Loops the pointer `it` over the elements of `a`, a pointer to an array of type `name`, which is
 * evaluated twice. A body that leaves the count or the block changed fails a check, unless it also
 * leaves the loop. */
#define HF_ARRAY_FOR_EACH(name, it, a) HF_ARRAY_LOOP(name, name##_element, name##_data, it, a)
#define HF_ARRAY_FOR_EACH_CONST(name, it, a) \
    HF_ARRAY_LOOP(name, const name##_element, name##_data_const, it, a)

#define HF_ARRAY_LOOP(name, type, data, it, a)                                      \
    for (type *it = data(a), *hf_first_##it = it, *hf_array_##it = name##_hide_(a), \
              *hf_end_##it = name##_end(name##_reveal_(hf_array_##it));             \
         it != hf_end_##it;                                                         \
         name##_check_loop_(name##_reveal_(hf_array_##it), hf_first_##it, hf_end_##it), ++it)
#endif

/*@ axiomatic HF_FN(disguises) {
      logic HF_NAME *HF_FN(revealed)(hf_element *hidden);
    }
*/

/* The variables of one `for` share a type, so the loop keeps the array's address as a pointer to
 * an element, which it never follows. WP cannot follow the casts, so these are trusted leaves. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(revealed)(\result) == a; */
static inline hf_element *HF_FN(hide_)(const HF_NAME *a)
{
    return (hf_element *)(uintptr_t)a; /* NOLINT(performance-no-int-to-ptr) */
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(revealed)(hf_hidden); */
static inline HF_NAME *HF_FN(reveal_)(const hf_element *hf_hidden)
{
    return (HF_NAME *)(uintptr_t)hf_hidden; /* NOLINT(performance-no-int-to-ptr) */
}

/*@ requires valid: HF_FN(valid)(a);
    requires unchanged: hf_first == HF_FN(slots)(a) && hf_end == hf_first + a->num;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(check_loop_)(const HF_NAME *a, const hf_element *hf_first,
                                      const hf_element *hf_end)
{
    hf_check(HF_FN(data_const)(a) == hf_first && HF_FN(end_const)(a) == hf_end, "HF_ARRAY_FOR_EACH",
             "num %lld: expected the body to leave the count and the block as they were", a->num, 0,
             0);
}
