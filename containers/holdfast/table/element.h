/* An element is a key, or a pair. These are its hooks for the sparse array. */

#ifdef HF_TABLE_PAIRS
/*@ logic hf_key HF_FN(key_of)(hf_element x) = x.key; */
#define HF_KEY_OF(element) (element).key
#else
/*@ logic hf_key HF_FN(key_of)(hf_element x) = x; */
#define HF_KEY_OF(element) element
#endif

/*@ logic integer HF_FN(label){L}(hf_element x) = HF_FN(key_identity)(HF_FN(key_of)(x)); */

#ifdef HF_TABLE_CHAINS
/*@ predicate HF_FN(leads)(hf_element x) = x.earlier_ < 0;

    predicate HF_FN(same_links)(hf_element x, hf_element y) =
      x.earlier_ == y.earlier_ && x.later_ == y.later_;

    predicate HF_FN(same_pair)(hf_element x, hf_element y) = x.key == y.key && x.value == y.value;
*/
#else
/*@ predicate HF_FN(leads)(hf_element x) = \true;
    predicate HF_FN(same_links)(hf_element x, hf_element y) = \true;
    predicate HF_FN(same_pair)(hf_element x, hf_element y) = x == y;
*/
#endif

/*@ // The two are the same as far as the invariant can tell.
    predicate HF_FN(alike){L1, L2}(hf_element x, hf_element original) =
      HF_FN(key_alike){L1, L2}(HF_FN(key_of)(x), HF_FN(key_of)(original)) &&
      HF_FN(same_links)(x, original);
*/

/*@ requires element: \valid_read(element);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \valid_read(\result) && \base_addr(\result) == \base_addr(element);
    ensures key: *\result == HF_FN(key_of)(*element); */
static inline const hf_key *HF_FN(key_in_)(const hf_element *element)
{
#ifdef HF_TABLE_PAIRS
    return &element->key;
#else
    return element;
#endif
}

/*@ requires element: \valid_read(element);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> HF_FN(leads)(*element); */
static inline bool HF_FN(leads_)(const hf_element *element)
{
#ifdef HF_TABLE_CHAINS
    return element->earlier_ < 0;
#else
    (void)element;
    return true;
#endif
}

#ifdef HF_TABLE_OWNS
/*@ requires element: \valid(element);
    terminates \true; exits \false;
    assigns *element; */
static inline void HF_FN(drop_element_)(hf_element *element)
{
#ifdef HF_TABLE_PAIRS
    HF_FN(key_drop_)(&element->key);
    HF_FN(value_drop_)(&element->value);
#else
    HF_FN(key_drop_)(element);
#endif
}

#ifdef HF_TABLE_COPIES
#ifdef HF_OWNED_STRING
#define HF_CLONE_KEY(copy, original) HF_FN(key_clone_text_)(copy, original, allocator)
#else
#define HF_CLONE_KEY HF_FN(key_clone_)
#endif

/*@ requires elements: \valid(copy) && \valid_read(original) && \separated(copy, original);
    requires allocator: allocator == \null || \valid_read(allocator);
    terminates \true; exits \false;
    assigns *copy;
    ensures done: \result ==> HF_FN(alike){Old, Here}(*copy, \old(*original));
    ensures failed: !\result ==> hf_may_run_out; */
static inline bool HF_FN(clone_element_)(hf_element *copy, const hf_element *original,
                                         const hf_allocator *allocator)
{
    (void)allocator;
#ifdef HF_TABLE_CHAINS
    copy->earlier_ = original->earlier_;
    copy->later_ = original->later_;
#endif
#ifdef HF_TABLE_PAIRS
    if (!HF_CLONE_KEY(&copy->key, &original->key))
        return false;
    if (HF_FN(value_clone_)(&copy->value, &original->value))
        return true;
    HF_FN(key_drop_)(&copy->key);
    return false;
#else
    return HF_CLONE_KEY(copy, original);
#endif
}

#undef HF_CLONE_KEY
#endif
#endif
