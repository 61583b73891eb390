/* Taking many elements at once: all of them, or none. */

#define HF_TABLE_GATHER_FRAME(t) HF_TABLE_FRAME(t), HF_SPARSE_NEW_SLOTS, hf_clones, hf_drops

/*@ predicate HF_FN(same_buffer){L1, L2}(hf_cell *p) =
      \forall integer k; HF_SLOTS(held_in){L2}(p, k) == HF_SLOTS(held_in){L1}(p, k);

    predicate HF_FN(gathered){L1, L2}(hf_table *t, integer replace, integer done) =
      done == 0 ? HF_FN(unchanged){L1, L2}(t) :
        replace != 0 || HF_FN(ids_kept){L1, L2}(\at(&t->slots, L1));
*/

/* Makes room for the buffer's `count` elements: beside the table's own, or in their place. */
/*@ requires valid: HF_FN(valid)(t) && 0 <= count;
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures done: \result ==> HF_FN(has_room)(t, HF_SIZE(t) + count);
    ensures kept: !replace ==> HF_FN(same_contents){Old, Here}(t);
    ensures failed: !\result ==> HF_FN(unchanged){Old, Here}(t); */
static inline bool HF_FN(prepare_)(hf_table *t, int32_t count, bool replace)
{
    if (replace)
        return HF_FN(reset)(t, count);
    return HF_FN(enlarge_)(t, (int64_t)HF_FN(num)(t) + count, true);
}

/* The same, with the buffer as a bystander. */
/*@ requires valid: HF_FN(valid)(t) && 0 <= count && HF_FN(beside)(t, p, n);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures buffer: HF_FN(beside)(t, p, n) && HF_FN(same_buffer){Old, Here}(p);
    ensures done: \result ==> HF_FN(has_room)(t, HF_SIZE(t) + count);
    ensures kept: !replace ==> HF_FN(same_contents){Old, Here}(t);
    ensures failed: !\result ==> HF_FN(unchanged){Old, Here}(t); */
static inline bool HF_FN(prepare_beside_)(hf_table *t, int32_t count, bool replace)
/*@ ghost (hf_cell *p, int32_t n) */
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    bool done = HF_FN(prepare_)(t, count, replace);
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert apart: HF_FN(beside)(t, p, n); */
    /*@ assert items: \forall integer k;
          HF_SLOTS(held_member)(p, k) == HF_SLOTS(held_member){Pre}(p, k); */
    return done;
}

/* Adds an element for which there is room. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(has_room)(t, HF_SIZE(t) + 1);
    requires element: HF_SLOTS(comparable)(element);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures ids: HF_FN(ids_kept){Old, Here}(&t->slots) && HF_SIZE(t) <= \old(HF_SIZE(t)) + 1; */
static inline void HF_FN(put_)(hf_table *t, hf_element element)
{
    uint64_t h = HF_FN(filing_)(HF_KEY_OF(element));
    (void)HF_FN(place_)(t, h, HF_FN(seek_)(t, h, HF_KEY_OF(element)), element);
}

/* The same, for element k of the buffer. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(has_room)(t, HF_SIZE(t) + 1);
    requires buffer: HF_FN(beside)(t, p, k + 1) && 0 <= k && HF_FN(staged)(p, k + 1);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures ids: HF_FN(ids_kept){Old, Here}(&t->slots) && HF_SIZE(t) <= \old(HF_SIZE(t)) + 1;
    ensures buffer: HF_FN(same_buffer){Old, Here}(p); */
static inline void HF_FN(put_staged_)(hf_table *t, const hf_cell *p, int32_t k)
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    HF_FN(put_)(t, *HF_SLOTS(held_)(p, k));
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert items: \forall integer j;
          HF_SLOTS(held_member)(p, j) == HF_SLOTS(held_member){Pre}(p, j); */
}

/*@ requires valid: HF_FN(valid)(t) && HF_FN(has_room)(t, HF_SIZE(t) + count);
    requires buffer: HF_FN(beside)(t, p, n) && 0 <= count <= n && HF_FN(staged)(p, count);
    terminates \true; exits \false;
    assigns HF_TABLE_CONTENTS(t), hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures ids: HF_FN(ids_kept){Old, Here}(&t->slots); */
static inline void HF_FN(absorb_)(hf_table *t, const hf_cell *p,
                                  int32_t count) /*@ ghost (int32_t n) */
{
    /*@ loop invariant valid: HF_FN(valid)(t) && HF_FN(same_blocks){Pre, Here}(t);
        loop invariant range: 0 <= k <= count && HF_SIZE(t) <= \at(HF_SIZE(t), Pre) + k;
        loop invariant staged: HF_FN(staged)(p, count);
        loop invariant ids: HF_FN(ids_kept){Pre, Here}(&t->slots);
        loop assigns k, HF_TABLE_LOOP_FRAME(t), hf_drops;
        loop variant count - k; */
    for (int32_t k = 0; k < count; k++)
        HF_FN(put_staged_)(t, p, k);
}

/* As select_, and touches nothing of t. */
/*@ requires tables: HF_FN(valid)(t) && HF_FN(readable)(a) && HF_FN(valid)(b);
    requires buffer: HF_FN(beside)(t, p, n) && HF_FN(beside)(a, p, n) && HF_FN(beside)(b, p, n);
    requires allocator: HF_SLOTS(usable)(allocator);
    terminates \true; exits \false;
    assigns p[0 .. n - 1], hf_clones, hf_drops;
    ensures table: HF_FN(undisturbed){Old, Here}(t);
    ensures count: HF_NONE <= \result <= n && HF_FN(staged)(p, \result); */
static inline int32_t HF_FN(select_beside_)(hf_cell *p, int32_t n, const hf_table *a,
                                            const hf_table *b, hf_selection which,
                                            const hf_allocator *allocator)
/*@ ghost (const hf_table *t) */
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ ghost HF_FN(define_opaque)(t); */
    int32_t count = HF_FN(select_)(p, n, a, b, which, allocator);
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert fields: HF_FN(same_fields){Pre, Here}(t); */
    /*@ assert blocks: HF_FN(same_memory){Pre, Here}(t); */
    /*@ assert alone: HF_FN(left_alone){Pre, Here}(t); */
    /*@ assert kept: HF_FN(kept){Pre, Here}(&t->slots, &t->slots); */
    /*@ ghost HF_FN(define_opaque)(t); */
    /*@ assert filled: HF_FN(filled)(&t->slots); */
    /*@ assert valid: HF_FN(valid)(t); */
    return count;
}

/* As unstage_, likewise. */
/*@ requires table: HF_FN(valid)(t) && HF_FN(beside)(t, p, n) && 0 <= count <= n;
    terminates \true; exits \false;
    assigns p[0 .. n - 1], hf_drops;
    ensures table: HF_FN(undisturbed){Old, Here}(t); */
static inline void HF_FN(unstage_beside_)(hf_cell *p, int32_t count)
/*@ ghost (int32_t n, const hf_table *t) */
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ ghost HF_FN(define_opaque)(t); */
    HF_FN(unstage_)(p, count);
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert fields: HF_FN(same_fields){Pre, Here}(t); */
    /*@ assert blocks: HF_FN(same_memory){Pre, Here}(t); */
    /*@ assert alone: HF_FN(left_alone){Pre, Here}(t); */
    /*@ assert kept: HF_FN(kept){Pre, Here}(&t->slots, &t->slots); */
    /*@ ghost HF_FN(define_opaque)(t); */
    /*@ assert filled: HF_FN(filled)(&t->slots); */
    /*@ assert valid: HF_FN(valid)(t); */
}

/* Takes the buffer's elements, or drops them. */
/*@ requires valid: HF_FN(valid)(t);
    requires buffer: HF_FN(beside)(t, p, n) && 0 <= count <= n && HF_FN(staged)(p, count);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), p[0 .. n - 1], hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(gathered){Old, Here}(t, replace, \result); */
static inline bool HF_FN(commit_)(hf_table *t, hf_cell *p, int32_t count, bool replace)
/*@ ghost (int32_t n) */
{
    bool done = HF_FN(prepare_beside_)(t, count, replace) /*@ ghost (p, n) */;
    if (done)
        HF_FN(absorb_)(t, p, count) /*@ ghost (n) */;
    else
        HF_FN(unstage_beside_)(p, count) /*@ ghost (n, t) */;
    return done;
}

/* As gather_, given the buffer. */
/*@ requires tables: HF_FN(valid)(t) && HF_FN(readable)(a) && HF_FN(valid)(b);
    requires buffer: HF_FN(beside)(t, p, n) && HF_FN(beside)(a, p, n) && HF_FN(beside)(b, p, n);
    terminates \true; exits \false;
    assigns HF_TABLE_FRAME(t), p[0 .. n - 1], hf_clones, hf_drops;
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(gathered){Old, Here}(t, which != HF_TAKE_A ? 1 : 0, \result); */
static inline bool HF_FN(gather_in_)(hf_table *t, hf_cell *p, int32_t n, const hf_table *a,
                                     const hf_table *b, hf_selection which)
{
    int32_t count = HF_FN(select_beside_)(p, n, a, b, which, HF_FN(allocator_)(t)) /*@ ghost (t) */;
    return count != HF_NONE && HF_FN(commit_)(t, p, count, which != HF_TAKE_A) /*@ ghost (n) */;
}

/* Adds clones of a selection. Any selection but HF_TAKE_A replaces the table's own elements. */
/*@ requires tables: HF_FN(valid)(t) && HF_FN(valid)(a) && HF_FN(valid)(b);
    terminates \true; exits \false;
    assigns HF_TABLE_GATHER_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures result: HF_FN(gathered){Old, Here}(t, which != HF_TAKE_A ? 1 : 0, \result); */
static inline bool HF_FN(gather_)(hf_table *t, const hf_table *a, const hf_table *b,
                                  hf_selection which)
{
    int64_t most = (int64_t)HF_FN(num)(a) + (which == HF_TAKE_BOTH ? HF_FN(num)(b) : 0);
    if (most == 0)
        return HF_FN(prepare_)(t, 0, which != HF_TAKE_A);
    if (most > HF_FN(limit)())
        return false;
    int32_t n = (int32_t)most;
    const hf_allocator *allocator = HF_FN(allocator_)(t);
    hf_cell *p = HF_SLOTS(reallocate_)(allocator, NULL, 0, n) /*@ ghost (0) */;
    if (!p)
        return false;
    /*@ assert valid: HF_FN(valid)(t) && HF_FN(beside)(t, p, n) &&
          HF_FN(foreign_kept){Pre, Here}(t); */
    /*@ assert first: HF_FN(readable)(a) && HF_FN(beside)(a, p, n); */
    /*@ assert second: HF_FN(valid)(b) && HF_FN(beside)(b, p, n); */
    /*@ assert is_new: HF_SPARSE_IS_NEW(p); */
    bool done = HF_FN(gather_in_)(t, p, n, a, b, which);
    /*@ assert spare: HF_FN(beside)(t, p, n) && HF_FN(foreign_kept){Pre, Here}(t); */
    HF_SLOTS(release_)(allocator, p, n);
    return done;
}

/* Adds a clone of each element of `source`, in the order of their ids. Returns false if there is no
 * memory, or a clone fails. Cost: amortised O(k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(valid)(source);
    terminates \true; exits \false;
    assigns HF_TABLE_GATHER_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures done: \result ==> HF_FN(ids_kept){Old, Here}(&t->slots);
    ensures failed: !\result ==> HF_FN(unchanged){Old, Here}(t); */
HF_PUBLIC bool HF_FN(append)(hf_table *t, const hf_table *source)
{
    return HF_FN(gather_)(t, source, source, HF_TAKE_A);
}
