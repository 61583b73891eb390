/* One instance's calls to a predicate and to HF_EQUAL. */

/* The one call through a user's predicate; a trusted leaf. */
/*@ requires test: test != \null;
    requires element: \valid_read(element);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(accepts)(test, context, *element); */
static inline bool HF_FN(accepts_)(hf_predicate test, void *context, const hf_element *element)
{
    return test(element, context);
}

#ifdef HF_EQUAL
/*@ requires element: \valid_read(hf_left);
    requires comparable: HF_FN(comparable)(*hf_left) && HF_FN(comparable)(hf_right);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(equal)(*hf_left, hf_right); */
static inline bool HF_FN(equal_)(const hf_element *hf_left, hf_element hf_right)
{
    return HF_EQUAL((*hf_left), hf_right);
}
#endif
