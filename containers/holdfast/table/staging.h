/* Cloning elements into a buffer. A call that takes many elements does this first, so that a clone
 * which fails changes nothing, and so that its sources may be the table that it changes. */

#ifndef HF_TABLE_STAGING_H
#define HF_TABLE_STAGING_H
/* Which elements of two tables, a and b. */
typedef enum { HF_TAKE_A, HF_TAKE_BOTH, HF_TAKE_A_IN_B, HF_TAKE_A_NOT_IN_B } hf_selection;
#endif

/*@ // The n slots at p are no part of the table.
    predicate HF_FN(beside){L}(hf_table *t, hf_cell *p, integer n) =
      0 < n && \valid(p + (0 .. n - 1)) &&
      HF_FN(foreign)(t, \base_addr(p)) && \base_addr(p) != \base_addr(t);

    predicate HF_FN(readable){L}(hf_table *t) =
      \valid(t) && HF_SLOTS(shaped)(&t->slots) && HF_SLOTS(all_comparable)(&t->slots);

    predicate HF_FN(staged){L}(hf_cell *p, integer n) =
      \forall integer k; 0 <= k < n ==> HF_SLOTS(comparable)(HF_SLOTS(held_in)(p, k));
*/

/* Makes p[k] a clone of `element`, and touches nothing of b. */
/*@ requires tables: HF_SLOTS(shaped)(&b->slots) && \valid(b);
    requires buffer: HF_FN(beside)(b, p, k + 1) && 0 <= k;
    requires element: HF_SLOTS(comparable)(element);
    requires allocator: HF_SLOTS(usable)(allocator);
    terminates \true; exits \false;
    assigns p[k], hf_clones;
    ensures others: HF_SLOTS(only_cell){Old, Here}(p, k) && HF_FN(left_alone){Old, Here}(b);
    ensures result: \result ? HF_SLOTS(comparable)(HF_SLOTS(held_in)(p, k)) : hf_may_run_out; */
static inline bool HF_FN(clone_into_)(hf_cell *p, int32_t k, hf_element element,
                                      const hf_allocator *allocator)
/*@ ghost (const hf_table *b) */
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ ghost HF_FN(define_copies)(); */
    bool done = HF_SLOTS(clone_held_)(p, k, element, allocator);
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert fields: HF_FN(same_fields){Pre, Here}(b); */
    /*@ assert blocks: HF_FN(same_memory){Pre, Here}(b); */
    return done;
}

/* The same, and b stays valid. */
/*@ requires valid: HF_FN(valid)(b);
    requires buffer: HF_FN(beside)(b, p, k + 1) && 0 <= k;
    requires element: HF_SLOTS(comparable)(element);
    requires allocator: HF_SLOTS(usable)(allocator);
    terminates \true; exits \false;
    assigns p[k], hf_clones;
    ensures valid: HF_FN(valid)(b) && HF_FN(same_fields){Old, Here}(b);
    ensures others: HF_SLOTS(only_cell){Old, Here}(p, k);
    ensures result: \result ? HF_SLOTS(comparable)(HF_SLOTS(held_in)(p, k)) : hf_may_run_out; */
static inline bool HF_FN(clone_beside_)(hf_cell *p, int32_t k, hf_element element,
                                        const hf_allocator *allocator)
/*@ ghost (const hf_table *b) */
{
    /*@ ghost HF_FN(define_opaque)(b); */
    bool done = HF_FN(clone_into_)(p, k, element, allocator) /*@ ghost (b) */;
    /*@ assert kept: HF_FN(kept){Pre, Here}(&b->slots, &b->slots); */
    /*@ ghost HF_FN(define_opaque)(b); */
    /*@ assert filled: HF_FN(filled)(&b->slots); */
    return done;
}

/* The same, for element i of a, which stays readable. */
/*@ requires tables: HF_FN(readable)(a) && HF_TAKEN(a, i) && HF_FN(valid)(b);
    requires buffer: HF_FN(beside)(a, p, k + 1) && HF_FN(beside)(b, p, k + 1) && 0 <= k;
    requires allocator: HF_SLOTS(usable)(allocator);
    terminates \true; exits \false;
    assigns p[k], hf_clones;
    ensures tables: HF_FN(left_alone){Old, Here}(a) && HF_FN(valid)(b);
    ensures others: HF_SLOTS(only_cell){Old, Here}(p, k) && HF_FN(same_fields){Old, Here}(b);
    ensures result: \result ? HF_SLOTS(comparable)(HF_SLOTS(held_in)(p, k)) : hf_may_run_out; */
static inline bool HF_FN(clone_from_)(hf_cell *p, int32_t k, const hf_table *a, int32_t i,
                                      const hf_allocator *allocator)
/*@ ghost (const hf_table *b) */
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    bool done =
        HF_FN(clone_beside_)(p, k, *HF_SLOTS(held_)(a->slots.cells, i), allocator) /*@ ghost (b) */;
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert fields: HF_FN(same_fields){Pre, Here}(a); */
    /*@ assert blocks: HF_FN(same_memory){Pre, Here}(a); */
    return done;
}

/* Clones element i of a to p[k], if it is selected. Returns how many p then has, or HF_NONE. */
/*@ requires tables: HF_FN(readable)(a) && HF_FN(valid)(b);
    requires buffer: HF_FN(beside)(a, p, n) && HF_FN(beside)(b, p, n) && 0 <= k < n;
    requires staged: HF_FN(staged)(p, k);
    requires allocator: HF_SLOTS(usable)(allocator);
    terminates \true; exits \false;
    assigns p[k], hf_clones;
    ensures tables: HF_FN(readable)(a) && HF_FN(valid)(b);
    ensures fields: HF_FN(same_fields){Old, Here}(a) && HF_FN(same_fields){Old, Here}(b);
    ensures count: \result == HF_NONE ? hf_may_run_out : k <= \result <= k + 1;
    ensures staged: HF_FN(staged)(p, \result); */
static inline int32_t HF_FN(stage_one_)(hf_cell *p, int32_t k, const hf_table *a, int32_t i,
                                        const hf_table *b, hf_selection which,
                                        const hf_allocator *allocator) /*@ ghost (int32_t n) */
{
    if (!HF_SLOTS(is_allocated)(&a->slots, i))
        return k;
    if ((which == HF_TAKE_A_IN_B || which == HF_TAKE_A_NOT_IN_B) &&
        HF_FN(contains)(b, *HF_FN(key_at_)(a, i)) != (which == HF_TAKE_A_IN_B))
        return k;
    return HF_FN(clone_from_)(p, k, a, i, allocator) /*@ ghost (b) */ ? k + 1 : HF_NONE;
}

/* Drops the first n of the buffer. */
/*@ requires buffer: 0 <= n && \valid(p + (0 .. n - 1));
    terminates \true; exits \false;
    assigns p[0 .. n - 1], hf_drops; */
static inline void HF_FN(unstage_)(hf_cell *p, int32_t n)
{
    /*@ loop invariant range: 0 <= k <= n;
        loop assigns k, p[0 .. n - 1], hf_drops;
        loop variant n - k; */
    for (int32_t k = 0; k < n; k++)
        HF_SLOTS(drop_held_)(p, k);
}

/* Clones the selected elements of a, after the `count` that the buffer of n has. Returns how many
 * it then has, or drops them all and returns HF_NONE. */
/*@ requires tables: HF_FN(readable)(a) && HF_FN(valid)(b);
    requires buffer: HF_FN(beside)(a, p, n) && HF_FN(beside)(b, p, n) && 0 <= count <= n;
    requires staged: HF_FN(staged)(p, count);
    requires allocator: HF_SLOTS(usable)(allocator);
    terminates \true; exits \false;
    assigns p[0 .. n - 1], hf_clones, hf_drops;
    ensures count: \result == HF_NONE ? hf_may_run_out : 0 <= \result <= n;
    ensures staged: HF_FN(staged)(p, \result);
    ensures other: \result != HF_NONE ==> HF_FN(valid)(b) && HF_FN(same_fields){Old, Here}(b); */
static inline int32_t HF_FN(stage_)(hf_cell *p, int32_t n, int32_t count, const hf_table *a,
                                    const hf_table *b, hf_selection which,
                                    const hf_allocator *allocator)
{
    int32_t end = a->slots.end, k = count;
    /*@ loop invariant range: 0 <= i <= end && 0 <= k <= n;
        loop invariant tables: HF_FN(readable)(a) && HF_FN(valid)(b);
        loop invariant fields: HF_FN(same_fields){Pre, Here}(a) && HF_FN(same_fields){Pre, Here}(b);
        loop invariant staged: HF_FN(staged)(p, k);
        loop assigns i, k, p[0 .. n - 1], hf_clones;
        loop variant end - i; */
    for (int32_t i = 0; i < end && k < n; i++) {
        int32_t more = HF_FN(stage_one_)(p, k, a, i, b, which, allocator) /*@ ghost (n) */;
        if (more == HF_NONE) {
            HF_FN(unstage_)(p, k);
            return HF_NONE;
        }
        k = more;
    }
    return k;
}

/* Fills the buffer with the whole selection. */
/*@ requires tables: HF_FN(readable)(a) && HF_FN(valid)(b);
    requires buffer: HF_FN(beside)(a, p, n) && HF_FN(beside)(b, p, n);
    requires allocator: HF_SLOTS(usable)(allocator);
    terminates \true; exits \false;
    assigns p[0 .. n - 1], hf_clones, hf_drops;
    ensures count: \result == HF_NONE ? hf_may_run_out : 0 <= \result <= n;
    ensures staged: HF_FN(staged)(p, \result); */
static inline int32_t HF_FN(select_)(hf_cell *p, int32_t n, const hf_table *a, const hf_table *b,
                                     hf_selection which, const hf_allocator *allocator)
{
    int32_t count = HF_FN(stage_)(p, n, 0, a, b, which, allocator);
    if (count == HF_NONE || which != HF_TAKE_BOTH)
        return count;
    return HF_FN(stage_)(p, n, count, b, b, which, allocator);
}
