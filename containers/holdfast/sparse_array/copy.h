/* Copying. The copy is made in new blocks, so that a clone which fails changes nothing. */

#ifdef __FRAMAC__
#include "copy.acsl"
#endif

/* Copies slot i of `source`. */
/*@ requires source: HF_FN(shaped)(source) && 0 <= i < source->end;
    requires slot: \valid(p + i) && \base_addr(p) != \base_addr(source) &&
      !HF_FN(owns)(source, \base_addr(p));
    requires allocator: HF_FN(usable)(allocator);
    terminates \true; exits \false;
    assigns p[i], hf_clones;
    ensures source: HF_FN(left_alone){Old, Here}(source);
    ensures others: HF_FN(only_cell){Old, Here}(p, i);
    ensures element: \result && HF_FN(allocated){Old}(source, i) ==>
      HF_FN(stands_for)(HF_FN(held_in)(p, i), HF_FN(item){Old}(source, i));
    ensures links: !HF_FN(allocated){Old}(source, i) ==>
      HF_FN(prev_in)(p, i) == HF_FN(before){Old}(source, i) &&
      HF_FN(next_in)(p, i) == HF_FN(after){Old}(source, i);
    ensures failed: !\result ==> hf_may_run_out; */
static inline bool HF_FN(copy_cell_)(hf_cell *p, const hf_sparse *source, int32_t i,
                                     const hf_allocator *allocator)
{
    /*@ ghost HF_FN(define_slots)(); */
    const hf_cell *q = source->cells;
    bool complete = true;
    if (hf_words_get(source->words, i))
        complete = HF_FN(clone_held_)(p, i, *HF_FN(held_)(q, i), allocator);
    else
        HF_FN(put_links_)(p, i, HF_FN(prev_)(q, i), HF_FN(next_)(q, i));
    /*@ ghost HF_FN(define_slots)(); */
    /*@ assert fields: HF_FN(same_blocks){Pre, Here}(source) && HF_FN(same_counts){Pre, Here}(source); */
    /*@ assert bits: HF_FN(same_bits){Pre, Here}(source->words); */
    /*@ assert cells: HF_FN(only_cell){Pre, Here}(q, HF_NONE); */
    return complete;
}

/* Drops the clones among the first n slots. */
/*@ requires slots: 0 <= n && \valid(p + (0 .. n - 1)) && hf_bits_readable(words, n);
    terminates \true; exits \false;
    assigns p[0 .. n - 1], hf_drops; */
static inline void HF_FN(drop_cells_)(hf_cell *p, const uint64_t *words, int32_t n)
{
    /*@ loop invariant range: 0 <= i <= n;
        loop assigns i, p[0 .. n - 1], hf_drops;
        loop variant n - i; */
    for (int32_t i = 0; i < n; i++)
        if (hf_words_get(words, i))
            HF_FN(drop_held_)(p, i);
}

/* Copies every slot of `source`, or none. */
/*@ requires source: HF_FN(shaped)(source) && source->end == end;
    requires slots: \valid(p + (0 .. end - 1)) && \base_addr(p) != \base_addr(source) &&
      !HF_FN(owns)(source, \base_addr(p));
    requires allocator: HF_FN(usable)(allocator);
    terminates \true; exits \false;
    assigns p[0 .. end - 1], hf_clones, hf_drops;
    ensures done: \result ==> HF_FN(cells_copied){Old, Here}(p, source, end);
    ensures failed: !\result ==> hf_may_run_out; */
static inline bool HF_FN(copy_cells_)(hf_cell *p, const hf_sparse *source, int32_t end,
                                      const hf_allocator *allocator)
{
    /*@ loop invariant range: 0 <= i <= end;
        loop invariant source: HF_FN(left_alone){Pre, Here}(source);
        loop invariant copied: HF_FN(cells_copied){Pre, Here}(p, source, i);
        loop assigns i, p[0 .. end - 1], hf_clones;
        loop variant end - i; */
    for (int32_t i = 0; i < end; i++) {
        if (!HF_FN(copy_cell_)(p, source, i, allocator)) {
            HF_FN(drop_cells_)(p, source->words, i);
            return false;
        }
    }
    return true;
}

/* Copies the flags into their block, which leaves the slots in theirs alone. */
/*@ requires words: 0 <= count && hf_words_paired(words, from, count);
    requires apart: \base_addr(words) != \base_addr(p);
    terminates \true; exits \false;
    assigns words[0 .. count - 1];
    ensures bits: \forall integer j; 0 <= j < 64 * count ==>
      hf_bit(words, j) == hf_bit{Old}(from, j);
    ensures cells: HF_FN(only_cell){Old, Here}(p, HF_NONE); */
static inline void HF_FN(copy_flags_)(uint64_t *words, const uint64_t *from, int32_t count)
/*@ ghost (const hf_cell *p) */
{
    /*@ ghost HF_FN(define_slots)(); */
    hf_words_copy(words, from, count);
    /*@ ghost HF_FN(define_slots)(); */
}

/* Fills both blocks from `source`. */
/*@ requires source: HF_FN(shaped)(source) && HF_FN(spare_clear)(source) && source->end == end;
    requires blocks: HF_FN(blocks_beside)(source, p, words, end);
    requires allocator: HF_FN(usable)(allocator);
    terminates \true; exits \false;
    assigns p[0 .. end - 1], words[0 .. hf_words_for(end) - 1], hf_clones, hf_drops;
    ensures cells: \result ==> HF_FN(cells_copied){Old, Here}(p, source, end);
    ensures flags: \result ==> HF_FN(flags_copied){Old, Here}(words, source);
    ensures failed: !\result ==> hf_may_run_out; */
static inline bool HF_FN(fill_blocks_)(hf_cell *p, uint64_t *words, const hf_sparse *source,
                                       int32_t end, const hf_allocator *allocator)
{
    /*@ ghost HF_FN(define_slots)(); */
    const uint64_t *from = source->words;
    if (!HF_FN(copy_cells_)(p, source, end, allocator))
        return false;
    /*@ assert flags: HF_FN(same_bits){Pre, Here}(from); */
    HF_FN(copy_flags_)(words, from, hf_words_for(end)) /*@ ghost (p) */;
    return true;
}

/* The same, with s as a bystander. */
/*@ requires arrays: HF_FN(valid)(s) && HF_FN(valid)(source) && source->end == end;
    requires blocks:
      HF_FN(blocks_beside)(source, p, words, end) && HF_FN(blocks_beside)(s, p, words, end);
    requires allocator: HF_FN(usable)(allocator);
    terminates \true; exits \false;
    assigns p[0 .. end - 1], words[0 .. hf_words_for(end) - 1], hf_clones, hf_drops;
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures contents: HF_FN(same_contents){Old, Here}(s);
    ensures cells: \result ==> HF_FN(cells_copied){Old, Here}(p, source, end);
    ensures flags: \result ==> HF_FN(flags_copied){Old, Here}(words, source);
    ensures failed: !\result ==> hf_may_run_out; */
static inline bool HF_FN(stage_)(hf_cell *p, uint64_t *words, const hf_sparse *source, int32_t end,
                                 const hf_allocator *allocator)
/*@ ghost (const hf_sparse *s) */
{
    /*@ ghost HF_FN(define_slots)(); */
    /*@ ghost HF_FN(define_listed)(s); */
    bool complete = HF_FN(fill_blocks_)(p, words, source, end, allocator);
    /*@ ghost HF_FN(define_slots)(); */
    /*@ assert fields: HF_FN(same_blocks){Pre, Here}(s) && HF_FN(same_counts){Pre, Here}(s); */
    /*@ assert bits: s->words != \null ==> HF_FN(same_bits){Pre, Here}(s->words); */
    /*@ assert alone: HF_FN(left_alone){Pre, Here}(s); */
    /*@ assert list: HF_FN(list_of){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_listed)(s); */
    return complete;
}

/* Empties the array, which leaves the new blocks alone. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(blocks_beside)(s, p, words, end);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), hf_drops;
    ensures valid: HF_FN(valid)(s) && HF_FN(same_blocks){Old, Here}(s) && s->end == 0;
    ensures cells: HF_FN(only_cell){Old, Here}(p, HF_NONE);
    ensures flags: HF_FN(same_bits){Old, Here}(words); */
static inline void HF_FN(clear_beside_)(hf_sparse *s)
/*@ ghost (hf_cell *p, uint64_t *words, int32_t end) */
{
    /*@ ghost HF_FN(define_slots)(); */
    HF_FN(clear_)(s);
    /*@ ghost HF_FN(define_slots)(); */
    /*@ assert items: \forall integer j; HF_FN(held_member)(p, j) == HF_FN(held_member){Pre}(p, j); */
}

/* Likewise releases its blocks. */
/*@ requires valid: HF_FN(valid)(s) && s->end == 0 && HF_FN(blocks_beside)(s, p, words, end);
    terminates \true; exits \false;
    assigns s->cells, s->words, s->max, s->max_words, hf_heap;
    ensures blank: HF_FN(blank)(s) && HF_FN(foreign_kept){Old, Here}(s);
    ensures cells: HF_FN(only_cell){Old, Here}(p, HF_NONE);
    ensures flags: HF_FN(same_bits){Old, Here}(words); */
static inline void HF_FN(release_beside_)(hf_sparse *s)
/*@ ghost (hf_cell *p, uint64_t *words, int32_t end) */
{
    /*@ ghost HF_FN(define_slots)(); */
    HF_FN(lower_max_)(s, 0);
    /*@ ghost HF_FN(define_slots)(); */
    /*@ assert none: s->max_words == 0; */
    /*@ assert items: \forall integer j; HF_FN(held_member)(p, j) == HF_FN(held_member){Pre}(p, j); */
}

/* Gives a blank array the new blocks. */
/*@ requires blank: HF_FN(shaped)(s) && s->cells == \null && s->words == \null;
    requires blocks: HF_FN(blocks_beside)(s, p, words, end);
    terminates \true; exits \false;
    assigns s->cells, s->words, s->end, s->max, s->max_words, s->num_free, s->first_free;
    ensures shaped: HF_FN(shaped)(s) && HF_FN(allocator)(s) == HF_FN(allocator){Old}(s);
    ensures blocks:
      s->cells == p && s->words == words && s->max == end && s->max_words == hf_words_for(end);
    ensures counts: s->end == end && s->num_free == num_free && s->first_free == first_free;
    ensures cells: HF_FN(cells_from){Old, Here}(s, p); */
static inline void HF_FN(adopt_)(hf_sparse *s, hf_cell *p, uint64_t *words, int32_t end,
                                 int32_t num_free, int32_t first_free)
{
    /*@ ghost HF_FN(define_slots)(); */
    s->cells = p;
    s->words = words;
    s->end = s->max = end;
    s->max_words = hf_words_for(end);
    s->num_free = num_free;
    s->first_free = first_free;
    /*@ ghost HF_FN(define_slots)(); */
}

/* Replaces the array with a copy in the new blocks, or leaves them for the caller to release. */
/*@ requires arrays: HF_FN(valid)(s) && HF_FN(valid)(source) && source->end == end;
    requires blocks:
      HF_FN(blocks_beside)(source, p, words, end) && HF_FN(blocks_beside)(s, p, words, end);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), s->cells, s->words, s->max, s->max_words, hf_heap, hf_clones,
      hf_drops, p[0 .. end - 1], words[0 .. hf_words_for(end) - 1];
    ensures valid: HF_FN(valid)(s);
    ensures list: \result ==> HF_FN(list_of){Old, Here}(s, source);
    ensures elements: \result ==> HF_FN(items_copied){Old, Here}(s, source);
    ensures blocks: \result ==> s->cells == p && s->words == words && s->max == end &&
      HF_FN(allocator)(s) == HF_FN(allocator){Old}(s);
    ensures others: \forall char *b; HF_FN(foreign){Old}(s, b) ==> hf_live(hf_heap, b);
    ensures failed: !\result ==> hf_may_run_out && hf_heap == \old(hf_heap) &&
      HF_FN(same_blocks){Old, Here}(s) && HF_FN(same_contents){Old, Here}(s); */
static inline bool HF_FN(copy_into_)(hf_sparse *s, hf_cell *p, uint64_t *words,
                                     const hf_sparse *source, int32_t end)
{
    /*@ ghost HF_FN(define_listed)(source); */
    int32_t num_free = source->num_free, first_free = source->first_free;
    if (!HF_FN(stage_)(p, words, source, end, HF_SPARSE_ALLOCATOR(s)) /*@ ghost (s) */)
        return false;
    HF_FN(clear_beside_)(s) /*@ ghost (p, words, end) */;
    HF_FN(release_beside_)(s) /*@ ghost (p, words, end) */;
    /*@ assert cells: HF_FN(cells_copied){Pre, Here}(p, source, end); */
    /*@ assert flags: HF_FN(flags_copied){Pre, Here}(words, source); */
    HF_FN(adopt_)(s, p, words, end, num_free, first_free);
    /*@ ghost HF_FN(define_slots)(); */
    /*@ assert spare: HF_FN(spare_clear)(s); */
    /*@ assert list: HF_FN(list_of){Pre, Here}(s, source); */
    /*@ ghost HF_FN(define_listed)(s); */
    return true;
}

/* The same, given only the block for the slots. */
/*@ requires arrays: HF_FN(valid)(s) && HF_FN(valid)(source) && source->end == end;
    requires block: HF_FN(block_beside)(source, p, end) && HF_FN(block_beside)(s, p, end);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), s->cells, s->words, s->max, s->max_words, hf_heap, hf_clones,
      hf_drops, p[0 .. end - 1], HF_SPARSE_NEW_WORDS;
    ensures valid: HF_FN(valid)(s) && HF_FN(allocator)(s) == HF_FN(allocator){Old}(s);
    ensures list: \result ==> HF_FN(list_of){Old, Here}(s, source) && s->max == end;
    ensures elements: \result ==> HF_FN(items_copied){Old, Here}(s, source);
    ensures others: \forall char *b; hf_live(\old(hf_heap), b) && !HF_FN(owns){Old}(s, b) ==>
      hf_live(hf_heap, b) && (HF_FN(owns)(s, b) ==> b == \base_addr(p));
    ensures failed: !\result ==> hf_may_run_out &&
      HF_FN(same_blocks){Old, Here}(s) && HF_FN(same_contents){Old, Here}(s); */
static inline bool HF_FN(copy_to_)(hf_sparse *s, hf_cell *p, const hf_sparse *source, int32_t end)
{
    const hf_allocator *allocator = HF_SPARSE_ALLOCATOR(s);
    int32_t count = hf_words_for(end);
    uint64_t *words = hf_words_reallocate(allocator, NULL, 0, count, count);
    if (!words)
        return false;
    /*@ assert valid: HF_FN(valid)(s) && HF_FN(foreign_kept){Pre, Here}(s); */
    /*@ assert source: HF_FN(valid)(source); */
    /*@ assert is_new: HF_SPARSE_IS_NEW(words); */
    bool complete = HF_FN(copy_into_)(s, p, words, source, end);
    if (complete)
        HF_FN(poison_free_)(p, words, end, end);
    else
        hf_words_release(allocator, words, count);
    return complete;
}

/* As copy, for a source that has slots. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(source_array)(s, source) && 0 < source->end;
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), s->cells, s->words, s->max, s->max_words, hf_heap, hf_clones,
      hf_drops, HF_SPARSE_NEW_SLOTS, HF_SPARSE_NEW_WORDS;
    ensures valid: HF_FN(valid)(s) && HF_FN(foreign_kept){Old, Here}(s);
    ensures list: \result ==> HF_FN(list_of){Old, Here}(s, source) && s->max == s->end;
    ensures elements: \result ==> HF_FN(items_copied){Old, Here}(s, source);
    ensures failed: !\result ==> hf_may_run_out && HF_FN(in_place){Old, Here}(s) &&
      HF_FN(same_contents){Old, Here}(s); */
static inline bool HF_FN(copy_some_)(hf_sparse *s, const hf_sparse *source)
{
    const hf_allocator *allocator = HF_SPARSE_ALLOCATOR(s);
    int32_t end = source->end;
    hf_cell *p = HF_FN(reallocate_)(allocator, NULL, 0, end) /*@ ghost (0) */;
    if (!p)
        return false;
    /*@ assert valid: HF_FN(valid)(s) && HF_FN(foreign_kept){Pre, Here}(s); */
    /*@ assert source: HF_FN(valid)(source); */
    /*@ assert is_new: HF_SPARSE_IS_NEW(p); */
    bool complete = HF_FN(copy_to_)(s, p, source, end);
    /*@ assert others: HF_FN(foreign_kept){Pre, Here}(s); */
    /*@ assert spare: !complete ==> HF_FN(foreign)(s, \base_addr(p)); */
    if (!complete)
        HF_FN(release_)(allocator, p, end);
    /*@ assert shaped: HF_FN(shaped)(s); */
    /*@ assert kept: HF_FN(foreign_kept){Pre, Here}(s); */
    return complete;
}

/* Replaces the contents with copies of those of `source`, at the same indices and with the same
 * free list. Returns false if there is no memory, or a clone fails.
 * Cost: O(n + k). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(s) && HF_FN(source_array)(s, source);
    terminates \true; exits \false;
    assigns HF_SPARSE_CONTENTS(s), s->cells, s->words, s->max, s->max_words, hf_heap, hf_clones,
      hf_drops, HF_SPARSE_NEW_SLOTS, HF_SPARSE_NEW_WORDS;
    ensures valid: HF_FN(valid)(s) && HF_FN(foreign_kept){Old, Here}(s);
    ensures list: \result ==> HF_FN(list_of){Old, Here}(s, source) && s->max == s->end;
    ensures elements: \result ==> HF_FN(items_copied){Old, Here}(s, source);
    ensures failed: !\result ==> hf_may_run_out && HF_FN(in_place){Old, Here}(s) &&
      HF_FN(same_contents){Old, Here}(s); */
HF_PUBLIC bool HF_FN(copy)(hf_sparse *s, const hf_sparse *source)
{
    if (source->end > 0)
        return HF_FN(copy_some_)(s, source);
    HF_FN(free)(s);
    /*@ assert none: HF_FN(list_of){Pre, Here}(s, source); */
    return true;
}
