/* Taking a slot, when there is room for it. */

/* Allocates the slot that the sparse array hands out next, and leaves it for the caller to
 * write. */
/*@ requires valid: HF_SLOTS(valid)(s) && HF_SLOTS(size)(s) < s->max;
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s);
    ensures valid: HF_SLOTS(valid)(s) && HF_SLOTS(same_blocks){Old, Here}(s);
    ensures id: \result == HF_SLOTS(next_index){Old}(s) &&
      HF_SLOTS(occupied){Old, Here}(s, \result);
    ensures end: s->end == \max(\old(s->end), HF_SLOTS(size)(s)); */
static inline HF_ALWAYS_INLINE int32_t HF_FN(claim_)(hf_sparse *s)
{
    int32_t id = HF_SLOTS(first_free)(s);
    if (id != HF_NONE) {
        HF_SLOTS(unlink_)(s, id);
        return id;
    }
    HF_SLOTS(append_)(s);
    return s->end - 1;
}
