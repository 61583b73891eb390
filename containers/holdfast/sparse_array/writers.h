/* One store each. Fields, links and elements may have the same types, so the prover has to show
 * that a store reaches none of the others. It does that here, once. */

/*@ // The element is no part of the array. Steps pass on its address, because each copy of a large
    // one would take as much of the stack.
    predicate HF_FN(lent){L}(hf_sparse *s, hf_element *x) =
      \valid_read(x) && \base_addr(x) != \base_addr(s) && \base_addr(x) != \base_addr(s->cells) &&
      \base_addr(x) != \base_addr(s->words);
*/

/*@ requires shaped: HF_FN(shaped)(s) && 0 <= i < s->max && HF_FN(lent)(s, value);
    terminates \true; exits \false;
    assigns s->cells[i];
    ensures stored: HF_FN(item)(s, i) == \old(*value);
    ensures others: HF_FN(written){Old, Here}(s, i); */
static inline void HF_FN(write_item_)(hf_sparse *s, int32_t i, const hf_element *value)
{
    /*@ ghost HF_FN(define_slots)(); */
    HF_FN(put_held_)(s->cells, i, value);
    /*@ ghost HF_FN(define_slots)(); */
}

/*@ requires shaped: HF_FN(shaped)(s) && 0 <= i < s->max;
    terminates \true; exits \false;
    assigns s->cells[i], hf_drops;
    ensures dropped: HF_FN(dropped_value){Old, Here}(HF_FN(item){Old}(s, i));
    ensures others: HF_FN(written){Old, Here}(s, i); */
static inline void HF_FN(drop_item_)(hf_sparse *s, int32_t i)
{
    /*@ ghost HF_FN(define_slots)(); */
    HF_FN(drop_held_)(s->cells, i);
    /*@ ghost HF_FN(define_slots)(); */
}

/*@ requires shaped: HF_FN(shaped)(s) && 0 <= i < s->max;
    terminates \true; exits \false;
    assigns s->cells[i];
    ensures stored: HF_FN(before)(s, i) == prev && HF_FN(after)(s, i) == next;
    ensures others: HF_FN(written){Old, Here}(s, i); */
static inline void HF_FN(write_links_)(hf_sparse *s, int32_t i, int32_t prev, int32_t next)
{
    /*@ ghost HF_FN(define_slots)(); */
    HF_FN(put_links_)(s->cells, i, prev, next);
    /*@ ghost HF_FN(define_slots)(); */
}

/*@ requires shaped: HF_FN(shaped)(s);
    terminates \true; exits \false;
    assigns s->first_free, s->num_free;
    ensures stored: s->first_free == head && s->num_free == length && s->end == \old(s->end);
    ensures blocks: HF_FN(shaped)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures flags: HF_FN(same_flags){Old, Here}(s);
    ensures cells: HF_FN(same_cells){Old, Here}(s, s->max, HF_NONE); */
static inline void HF_FN(write_list_)(hf_sparse *s, int32_t head, int32_t length)
{
    /*@ ghost HF_FN(define_slots)(); */
    s->first_free = head;
    s->num_free = length;
    /*@ ghost HF_FN(define_slots)(); */
}

/* Marks slot i as allocated or not, and moves the end by at most that one slot. */
/*@ requires shaped: HF_FN(shaped)(s) && HF_FN(spare_clear)(s) && 0 <= i < s->max;
    requires end: end == s->end ? i < end : flag ? i == s->end == end - 1 : i == end == s->end - 1;
    terminates \true; exits \false;
    assigns s->end, s->words[i / 64];
    ensures counts: s->end == end && s->num_free == \old(s->num_free) &&
      s->first_free == \old(s->first_free);
    ensures blocks: HF_FN(shaped)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures spare: HF_FN(spare_clear)(s);
    ensures flags: \forall integer j;
      HF_FN(allocated)(s, j) == (j == i ? flag != 0 : HF_FN(allocated){Old}(s, j));
    ensures cells: HF_FN(same_cells){Old, Here}(s, s->max, HF_NONE); */
static inline void HF_FN(write_flag_)(hf_sparse *s, int32_t i, bool flag, int32_t end)
{
    /*@ ghost HF_FN(define_slots)(); */
    HF_FN(poison_)(s->cells, i, i + 1, !flag);
    hf_words_set(s->words, i, flag);
    s->end = end;
    /*@ ghost HF_FN(define_slots)(); */
}

/* Adds an allocated slot at the end, when no slot is free. */
/*@ requires shaped: HF_FN(shaped)(s) && HF_FN(spare_clear)(s) && i == s->end < s->max;
    requires full: HF_FN(all_allocated)(s, 0, i);
    terminates \true; exits \false;
    assigns s->end, s->words[i / 64];
    ensures counts: s->end == i + 1 && s->num_free == \old(s->num_free) &&
      s->first_free == \old(s->first_free);
    ensures blocks: HF_FN(shaped)(s) && HF_FN(same_blocks){Old, Here}(s);
    ensures spare: HF_FN(spare_clear)(s);
    ensures flags: \forall integer j;
      HF_FN(allocated)(s, j) == (j == i || HF_FN(allocated){Old}(s, j));
    ensures cells: HF_FN(same_cells){Old, Here}(s, s->max, HF_NONE); */
static inline void HF_FN(write_end_)(hf_sparse *s, int32_t i)
{
    /*@ ghost HF_FN(define_slots)(); */
    /*@ assert full: \forall integer j; 0 <= j < i ==>
          HF_FN(allocated)(s, j) && hf_bit(s->words, j); */
    hf_words_set_next(s->words, i);
    s->end = i + 1;
    /*@ ghost HF_FN(define_slots)(); */
}

/* Points the array at another block of slots, or at none. */
/*@ requires array: \valid(s) && (cells != \null ==> \base_addr(cells) != \base_addr(s));
    terminates \true; exits \false;
    assigns s->cells, s->max;
    ensures stored: s->cells == cells && s->max == max;
    ensures fields: HF_FN(same_counts){Old, Here}(s) && s->words == \old(s->words) &&
      s->max_words == \old(s->max_words) && HF_FN(allocator)(s) == HF_FN(allocator){Old}(s);
    ensures flags: HF_FN(same_flags){Old, Here}(s);
    ensures cells: cells != \null ==> HF_FN(cells_from){Old, Here}(s, cells); */
static inline void HF_FN(write_cells_)(hf_sparse *s, hf_cell *cells, int32_t max)
{
    /*@ ghost HF_FN(define_slots)(); */
    s->cells = cells;
    s->max = max;
    /*@ ghost HF_FN(define_slots)(); */
}

/* Points the array at another block of words, or at none, and clears all but the first `kept`. */
/*@ requires array: \valid(s) && (s->cells != \null ==> \base_addr(s->cells) != \base_addr(s));
    requires words: 0 <= kept <= count && \valid(words + (0 .. count - 1));
    requires apart: count > 0 ==> \base_addr(words) != \base_addr(s->cells);
    terminates \true; exits \false;
    assigns s->words, s->max_words, words[0 .. count - 1];
    ensures stored: s->words == words && s->max_words == count;
    ensures fields: HF_FN(same_counts){Old, Here}(s) && s->cells == \old(s->cells) &&
      s->max == \old(s->max) && HF_FN(allocator)(s) == HF_FN(allocator){Old}(s);
    ensures flags: hf_bits_filled{Old, Here}(words, 64 * kept, 64 * count, \false);
    ensures cells: s->cells != \null ==> HF_FN(same_cells){Old, Here}(s, s->max, HF_NONE); */
static inline void HF_FN(write_words_)(hf_sparse *s, uint64_t *words, int32_t kept, int32_t count)
{
    /*@ ghost HF_FN(define_slots)(); */
    s->words = words;
    s->max_words = count;
    hf_words_fill(words, kept, count, false);
    /*@ ghost HF_FN(define_slots)(); */
}
