/* Growing and shrinking the two blocks. The words grow first and shrink last, so that a failure of
 * either allocation leaves a valid array. */

/* The most slots that an array of this type can have. Cost: O(1). */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(most); */
HF_PUBLIC int32_t HF_FN(limit)(void)
{
    const uint64_t addressable = PTRDIFF_MAX / sizeof(hf_cell), ceiling = HF_SLOT_LIMIT_;
    return (int32_t)hf_lesser(addressable, ceiling);
}

/*@ requires valid: HF_FN(valid)(s);
    requires max: s->end <= max <= HF_FN(most) && max <= 64 * s->max_words;
    terminates \true; exits \false;
    assigns s->cells, s->max, hf_heap;
    ensures valid: HF_FN(valid)(s) && HF_FN(foreign_kept){Old, Here}(s);
    ensures contents: HF_FN(same_contents){Old, Here}(s);
    ensures words: s->words == \old(s->words) && s->max_words == \old(s->max_words);
    ensures done: \result ==> s->max == max;
    ensures failed: !\result ==> max > 0 && hf_may_run_out && HF_FN(in_place){Old, Here}(s); */
static inline bool HF_FN(set_max_)(hf_sparse *s, int32_t max)
{
    /*@ ghost HF_FN(define_listed)(s); */
    hf_cell *cells = NULL;
    if (max > 0) {
        cells = HF_FN(reallocate_)(HF_SPARSE_ALLOCATOR(s), s->cells, s->max, max)
            /*@ ghost (s->end) */;
        HF_FN(poison_free_)(cells ? cells : s->cells, s->words, s->end, cells ? max : s->max);
        if (!cells)
            return false;
    } else if (s->cells) {
        HF_FN(release_)(HF_SPARSE_ALLOCATOR(s), s->cells, s->max);
    }
    HF_FN(write_cells_)(s, cells, max);
    /*@ assert shaped: HF_FN(shaped)(s) && HF_FN(spare_clear)(s); */
    /*@ assert list: HF_FN(list_of){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_listed)(s); */
    /*@ assert listed: HF_FN(listed)(s); */
    return true;
}

/*@ requires valid: HF_FN(valid)(s);
    requires count: s->max <= 64 * count && count <= HF_WORDS_MOST;
    terminates \true; exits \false;
    assigns s->words, s->max_words, hf_heap,
      \at(s->words, Post)[0 .. \at(s->max_words, Post) - 1];
    ensures valid: HF_FN(valid)(s) && HF_FN(in_place){Old, Here}(s);
    ensures contents: HF_FN(same_contents){Old, Here}(s);
    ensures done: \result ==> s->max_words == count;
    ensures failed: !\result ==> count > 0 && hf_may_run_out; */
static inline bool HF_FN(set_max_words_)(hf_sparse *s, int32_t count)
{
    /*@ ghost HF_FN(define_slots)(); */
    /*@ ghost HF_FN(define_listed)(s); */
    uint64_t *words = NULL;
    int32_t kept = count < s->max_words ? count : s->max_words;
    if (count > 0) {
        words = hf_words_reallocate(HF_SPARSE_ALLOCATOR(s), s->words, s->max_words, count, kept);
        if (!words) {
            hf_words_move_poison(s->words, kept, s->max_words);
            return false;
        }
        hf_words_move_poison(words, kept, count);
    } else if (s->words) {
        hf_words_release(HF_SPARSE_ALLOCATOR(s), s->words, s->max_words);
    }
    HF_FN(write_words_)(s, words, kept, count);
    /*@ ghost HF_FN(define_slots)(); */
    /*@ assert shaped: HF_FN(shaped)(s); */
    /*@ assert spare: HF_FN(spare_clear)(s); */
    /*@ assert list: HF_FN(list_of){Pre, Here}(s, s); */
    /*@ ghost HF_FN(define_listed)(s); */
    /*@ assert listed: HF_FN(listed)(s); */
    return true;
}

/*@ requires valid: HF_FN(valid)(s) && s->max < max <= HF_FN(most);
    terminates \true; exits \false;
    assigns HF_SPARSE_SIZE_FRAME(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(foreign_kept){Old, Here}(s);
    ensures contents: HF_FN(same_contents){Old, Here}(s);
    ensures done: \result ==> s->max == max;
    ensures failed: !\result ==> hf_may_run_out && HF_FN(in_place){Old, Here}(s); */
static inline HF_COLD bool HF_FN(raise_max_)(hf_sparse *s, int32_t max)
{
    int32_t count = hf_words_for(max);
    if (count > s->max_words && !HF_FN(set_max_words_)(s, count))
        return false;
    return HF_FN(set_max_)(s, max);
}

/* A block whose reallocation fails stays as it is. */
/*@ requires valid: HF_FN(valid)(s) && s->end <= max <= s->max;
    terminates \true; exits \false;
    assigns HF_SPARSE_SIZE_FRAME(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(fitted){Old, Here}(s, max);
    ensures contents: HF_FN(same_contents){Old, Here}(s);
    ensures words: hf_may_run_out || s->max_words == hf_words_for(max);
    ensures blank: max == 0 ==> HF_FN(blank)(s); */
static inline void HF_FN(lower_max_)(hf_sparse *s, int32_t max)
{
    if (max < s->max)
        (void)HF_FN(set_max_)(s, max);
    int32_t count = hf_words_for(s->max);
    if (count < s->max_words)
        (void)HF_FN(set_max_words_)(s, count);
}

/* Makes room for exactly `count` slots, if there is less. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_SIZE_FRAME(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_contents){Old, Here}(s);
    ensures done: \result ==> count <= s->max && HF_FN(enlarged){Old, Here}(s, count, count);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(s, count); */
static inline bool HF_FN(make_room_)(hf_sparse *s, int32_t count)
{
    return count <= s->max || (count <= HF_FN(limit)() && HF_FN(raise_max_)(s, count));
}

/* Makes room for slot `index`, with slack. */
/*@ requires valid: HF_FN(valid)(s);
    terminates \true; exits \false;
    assigns HF_SPARSE_SIZE_FRAME(s);
    ensures valid: HF_FN(valid)(s) && HF_FN(same_contents){Old, Here}(s);
    ensures done: \result ==> index < s->max && HF_FN(grown){Old, Here}(s, index + 1);
    ensures failed: !\result ==> HF_FN(refused){Old, Here}(s, index + 1); */
static inline bool HF_FN(grow_)(hf_sparse *s, int32_t index)
{
    if (HF_LIKELY(index < s->max))
        return true;
    int32_t limit = HF_FN(limit)();
    if (index >= limit)
        return false;
    int64_t wish = hf_grow_ue5((int64_t)index + 1, s->max);
    return HF_FN(raise_max_)(s, wish < limit ? (int32_t)wish : limit);
}
