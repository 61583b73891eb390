/* The steps of HF_ARRAY_FOR_EACH. They are private, but a file that has only the declaration calls
 * them too. */

/*@ axiomatic HF_FN(disguises) {
      logic HF_NAME *HF_FN(revealed)(hf_element *hidden);
    }
*/

/* The variables of one `for` share a type, so the loop keeps the array's address as a pointer to
 * an element, which it never follows. WP cannot follow the casts, so these are trusted leaves. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(revealed)(\result) == a; */
HF_PUBLIC hf_element *HF_FN(hide_)(const HF_NAME *a)
{
    return (hf_element *)(uintptr_t)a; /* NOLINT(performance-no-int-to-ptr) */
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(revealed)(hf_hidden); */
HF_PUBLIC HF_NAME *HF_FN(reveal_)(const hf_element *hf_hidden)
{
    return (HF_NAME *)(uintptr_t)hf_hidden; /* NOLINT(performance-no-int-to-ptr) */
}

/*@ requires valid: HF_FN(valid)(a);
    requires unchanged: hf_first == HF_FN(slots)(a) && hf_end == hf_first + a->num;
    terminates \true; exits \false;
    assigns \nothing; */
HF_PUBLIC void HF_FN(check_loop_)(const HF_NAME *a, const hf_element *hf_first,
                                  const hf_element *hf_end)
{
    hf_check(HF_FN(data_const)(a) == hf_first && HF_FN(end_const)(a) == hf_end, "HF_ARRAY_FOR_EACH",
             "num %lld: expected the body to leave the count and the block as they were", a->num, 0,
             0);
}
