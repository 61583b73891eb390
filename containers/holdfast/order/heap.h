/* Binary min-heaps in p[lo .. hi-1], with the root at lo. Elements move into a hole instead of
 * being exchanged. Order is kept for the parents from `top` on. */

/* The child that goes first, chosen without a branch. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo <= parent && 2 * parent - lo + 1 < hi;
    terminates \true; exits \false;
    assigns \nothing;
    ensures child: 2 * parent - lo + 1 <= \result <= 2 * parent - lo + 2 && \result < hi;
    ensures least: HF_FN(consistent)(HF_BY) ==>
      HF_FN(over)(p, lo, hi, parent, HF_BASE(slot)(p, \result), HF_BY); */
static inline HF_ALWAYS_INLINE ptrdiff_t HF_FN(least_child_)(const hf_element *p, ptrdiff_t lo,
                                                             ptrdiff_t hi, ptrdiff_t parent,
                                                             hf_comparator less, void *context)
{
    ptrdiff_t left = parent + (parent - lo) + 1, right = left + 1;
    if (right == hi)
        return left;
    if (left - lo < (hi - lo) / 8)
        HF_BASE(prefetch_)(p, lo + 8 * (left - lo) + 7); /* three levels further down */
    return left + HF_FN(precedes_)(p, right, p, left, less, context);
}

/* Moves a hole down to a leaf, which it returns, with one comparison a level. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo <= top <= hole < hi;
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures leaf: top <= \result < hi && hi <= 2 * \result - lo + 1;
    ensures traded:
      HF_BASE(traded){Old, Here}(p, lo, hi, HF_BASE(slot){Old}(p, hole), HF_BASE(slot)(p, \result));
    ensures comparable: HF_FN(all_comparable)(p, lo, hi, less);
    ensures heap: HF_FN(consistent)(HF_BY) && \old(HF_FN(holed)(p, lo, top, hi, hole, HF_BY)) ==>
      HF_FN(holed)(p, lo, top, hi, \result, HF_BY); */
static inline ptrdiff_t HF_FN(sink_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t hole,
                                     hf_comparator less, void *context) /*@ ghost (ptrdiff_t top) */
{
    ptrdiff_t n = hi - lo;
    /*@ loop invariant range: top <= hole < hi;
        loop invariant traded: HF_BASE(traded){Pre, Here}(p, lo, hi,
          \at(HF_BASE(slot)(p, hole), Pre), HF_BASE(slot)(p, hole));
        loop invariant comparable: HF_FN(all_comparable)(p, lo, hi, less);
        loop invariant heap:
          HF_FN(consistent)(HF_BY) && \at(HF_FN(holed)(p, lo, top, hi, hole, HF_BY), Pre) ==>
            HF_FN(holed)(p, lo, top, hi, hole, HF_BY);
        loop assigns hole, p[lo .. hi - 1];
        loop variant hi - hole; */
    while (hole - lo < n / 2) {
        ptrdiff_t child = HF_FN(least_child_)(p, lo, hi, hole, less, context);
        HF_BASE(transfer_)(p, hole, p, child);
        hole = child;
    }
    return hole;
}

/* Moves a parent into the hole below it, to make way for x. */
/*@ requires range: HF_BASE(span)(p, lo, hi) && lo <= top <= parent && hole < hi;
    requires child: 2 * parent - lo + 1 <= hole <= 2 * parent - lo + 2;
    requires order: HF_FN(consistent)(HF_BY) ==> HF_FN(before)(x, HF_BASE(slot)(p, parent), HF_BY);
    terminates \true; exits \false;
    assigns p[hole];
    ensures moved: HF_BASE(slot)(p, hole) == HF_BASE(slot){Old}(p, parent) &&
      HF_BASE(traded){Old, Here}(p, hole, hole + 1, HF_BASE(slot){Old}(p, hole),
                                 HF_BASE(slot){Old}(p, parent));
    ensures heap: HF_FN(consistent)(HF_BY) && \old(HF_FN(holed)(p, lo, top, hi, hole, HF_BY)) ==>
      HF_FN(holed)(p, lo, top, hi, parent, HF_BY) && HF_FN(over)(p, lo, hi, parent, x, HF_BY); */
static inline void HF_FN(lower_)(hf_element *p, ptrdiff_t parent, ptrdiff_t hole)
/*@ ghost (ptrdiff_t lo, ptrdiff_t top, ptrdiff_t hi, hf_element x, hf_comparator less,
           void *context) */
{
    HF_BASE(transfer_)(p, hole, p, parent);
    /*@ assert around:
          HF_FN(consistent)(HF_BY) && \at(HF_FN(holed)(p, lo, top, hi, hole, HF_BY), Pre) ==>
            HF_FN(over)(p, lo, hi, parent, HF_BASE(slot)(p, parent), HF_BY); */
    /*@ assert heap:
          HF_FN(consistent)(HF_BY) && \at(HF_FN(holed)(p, lo, top, hi, hole, HF_BY), Pre) ==>
            HF_FN(heap)(p, lo, top, hi, HF_BY); */
}

/* Moves a hole up until x belongs in it, and puts x there. Returns that place. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo <= top <= hole < hi;
    requires comparable: HF_FN(comparable)(x, less);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures placed: top <= \result < hi && HF_BASE(slot)(p, \result) == x;
    ensures traded: HF_BASE(traded){Old, Here}(p, lo, hi, HF_BASE(slot){Old}(p, hole), x);
    ensures comparable: HF_FN(all_comparable)(p, lo, hi, less);
    ensures heap: HF_FN(consistent)(HF_BY) && \old(HF_FN(lifting)(p, lo, top, hi, hole, x, HF_BY)) ==>
      HF_FN(heap)(p, lo, top, hi, HF_BY); */
static inline ptrdiff_t HF_FN(lift_)(hf_element *p, ptrdiff_t lo, ptrdiff_t top, ptrdiff_t hole,
                                     hf_element x, hf_comparator less, void *context)
/*@ ghost (ptrdiff_t hi) */
{
    /*@ loop invariant range: top <= hole < hi;
        loop invariant traded: HF_BASE(traded){Pre, Here}(p, lo, hi,
          \at(HF_BASE(slot)(p, hole), Pre), HF_BASE(slot)(p, hole));
        loop invariant comparable: HF_FN(all_comparable)(p, lo, hi, less);
        loop invariant heap:
          HF_FN(consistent)(HF_BY) && \at(HF_FN(lifting)(p, lo, top, hi, hole, x, HF_BY), Pre) ==>
            HF_FN(lifting)(p, lo, top, hi, hole, x, HF_BY);
        loop assigns hole, p[lo .. hi - 1];
        loop variant hole; */
    while (hole - top > top - lo) {
        hf_known(hole > lo);
        ptrdiff_t parent = lo + (hole - lo - 1) / 2;
        if (HF_FN(goes_left_)(p, parent, x, true, less, context))
            break;
        HF_FN(lower_)(p, parent, hole) /*@ ghost (lo, top, hi, x, HF_BY) */;
        hole = parent;
    }
    HF_BASE(place_)(p, hole, x);
    return hole;
}

#ifdef HF_ORDER_SCALARS
/*@ // The element at `place` has come up to `level`, or has stopped below it in a heap.
    predicate HF_FN(climbing){L}(hf_element *p, integer hi, integer level, integer place,
                                 hf_comparator less, void *context) =
      (place == level ==> HF_FN(lifting)(p, 0, 0, hi, level, HF_BASE(slot)(p, level), HF_BY)) &&
      (place != level ==> HF_FN(heap)(p, 0, 0, hi, HF_BY));
*/

/* Puts a child and its parent in order, without a branch. Returns where the element that was at
 * `place` then is. The result is a product, because gcc would branch on a choice. */
/*@ requires range: HF_FN(sortable)(p, 0, hi, less) && 0 <= parent && child <= place < hi;
    requires child: 2 * parent + 1 <= child <= 2 * parent + 2;
    terminates \true; exits \false;
    assigns p[parent], p[child];
    ensures placed: (\result == parent || \result == place) &&
      HF_BASE(slot)(p, \result) == HF_BASE(slot){Old}(p, place);
    ensures permuted: HF_FN(permuted){Old, Here}(p, 0, hi, less);
    ensures heap: HF_FN(consistent)(HF_BY) && \old(HF_FN(climbing)(p, hi, child, place, HF_BY)) ==>
      HF_FN(climbing)(p, hi, parent, \result, HF_BY); */
static inline HF_ALWAYS_INLINE ptrdiff_t HF_FN(climb_)(hf_element *p, ptrdiff_t parent,
                                                       ptrdiff_t child, ptrdiff_t place,
                                                       hf_comparator less, void *context)
/*@ ghost (ptrdiff_t hi) */
{
    bool up = HF_FN(precedes_)(p, child, p, parent, less, context);
    HF_BASE(transpose_if_)(p, parent, child, up);
    return place - (child - parent) * (up & (place == child));
}
#endif

/* Lifts a heap's new last element to its place, which it returns. */
/*@ requires range: HF_FN(sortable)(p, 0, last + 1, less) && 0 <= last;
    terminates \true; exits \false;
    assigns p[0 .. last];
    ensures placed: 0 <= \result <= last && HF_BASE(slot)(p, \result) == HF_BASE(slot){Old}(p, last);
    ensures permuted: HF_FN(permuted){Old, Here}(p, 0, last + 1, less);
    ensures heap: HF_FN(consistent)(HF_BY) && \old(HF_FN(heap)(p, 0, 0, last, HF_BY)) ==>
      HF_FN(heap)(p, 0, 0, last + 1, HF_BY); */
static inline HF_ALWAYS_INLINE ptrdiff_t HF_FN(rise_)(hf_element *p, ptrdiff_t last,
                                                      hf_comparator less, void *context)
{
    ptrdiff_t place = last;
#ifdef HF_ORDER_SCALARS
    /* Where a new element stops cannot be predicted, but most stop within three levels. */
    if (last >= 7) {
        ptrdiff_t first = (last - 1) / 2, second = (last - 3) / 4, third = (last - 7) / 8;
        place = HF_FN(climb_)(p, first, last, place, less, context) /*@ ghost (last + 1) */;
        place = HF_FN(climb_)(p, second, first, place, less, context) /*@ ghost (last + 1) */;
        place = HF_FN(climb_)(p, third, second, place, less, context) /*@ ghost (last + 1) */;
        if (place != third)
            return place;
    }
#endif
    return HF_FN(lift_)(p, 0, 0, place, p[place], less, context) /*@ ghost (last + 1) */;
}

/* Fills a hole with x. Most elements belong near the leaves, so going all the way down and then
 * up a little takes half the comparisons of stopping on the way. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo <= top <= hole < hi;
    requires comparable: HF_FN(comparable)(x, less);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures traded: HF_BASE(traded){Old, Here}(p, lo, hi, HF_BASE(slot){Old}(p, hole), x);
    ensures comparable: HF_FN(all_comparable)(p, lo, hi, less);
    ensures heap: HF_FN(consistent)(HF_BY) && \old(HF_FN(holed)(p, lo, top, hi, hole, HF_BY)) ==>
      HF_FN(heap)(p, lo, top, hi, HF_BY); */
static inline HF_ALWAYS_INLINE void HF_FN(settle_)(hf_element *p, ptrdiff_t lo, ptrdiff_t top,
                                                   ptrdiff_t hi, ptrdiff_t hole, hf_element x,
                                                   hf_comparator less, void *context)
{
    ptrdiff_t leaf = HF_FN(sink_)(p, lo, hi, hole, less, context) /*@ ghost (top) */;
    (void)HF_FN(lift_)(p, lo, top, leaf, x, less, context) /*@ ghost (hi) */;
}

/* Builds a heap from the bottom up, in linear time. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures heap: HF_FN(consistent)(HF_BY) ==> HF_FN(heap)(p, lo, lo, hi, HF_BY); */
static inline void HF_FN(heapify_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi, hf_comparator less,
                                   void *context)
{
    /*@ loop invariant range: lo - 1 <= top < hi;
        loop invariant permuted: HF_FN(permuted){Pre, Here}(p, lo, hi, less);
        loop invariant heap: HF_FN(consistent)(HF_BY) ==> HF_FN(heap)(p, lo, top + 1, hi, HF_BY);
        loop assigns top, p[lo .. hi - 1];
        loop variant top; */
    for (ptrdiff_t top = lo + (hi - lo) / 2 - 1; top >= lo; top--)
        HF_FN(settle_)(p, lo, top, hi, top, p[top], less, context);
}

/* Moves p[index] to the last slot, and leaves the others a heap. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo <= index < hi;
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures last: HF_BASE(slot)(p, hi - 1) == HF_BASE(slot){Old}(p, index);
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures heap: HF_FN(consistent)(HF_BY) && \old(HF_FN(heap)(p, lo, lo, hi, HF_BY)) ==>
      HF_FN(heap)(p, lo, lo, hi - 1, HF_BY); */
static inline HF_ALWAYS_INLINE void HF_FN(extract_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi,
                                                    ptrdiff_t index, hf_comparator less,
                                                    void *context)
{
    ptrdiff_t last = hi - 1;
    if (index == last)
        return;
    /*@ assert around: HF_FN(heap)(p, lo, lo, hi, HF_BY) ==>
          HF_FN(over)(p, lo, hi, index, HF_BASE(slot)(p, index), HF_BY); */
    /*@ assert holed: HF_FN(consistent)(HF_BY) && HF_FN(heap)(p, lo, lo, hi, HF_BY) ==>
          HF_FN(holed)(p, lo, lo, last, index, HF_BY); */
    hf_element x = p[last];
    HF_BASE(transfer_)(p, last, p, index);
    /*@ assert still_holed:
          HF_FN(consistent)(HF_BY) && \at(HF_FN(heap)(p, lo, lo, hi, HF_BY), Pre) ==>
            HF_FN(holed)(p, lo, lo, last, index, HF_BY); */
    HF_FN(settle_)(p, lo, lo, last, index, x, less, context);
}

/*@ requires range: HF_FN(sortable)(p, 0, n, less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: HF_FN(consistent)(HF_BY) ==> (\result <==> HF_FN(heap)(p, 0, 0, n, HF_BY)); */
static inline bool HF_FN(is_heap_)(const hf_element *p, ptrdiff_t n, hf_comparator less,
                                   void *context)
{
    /*@ loop invariant range: 1 <= child;
        loop invariant heap: HF_FN(consistent)(HF_BY) ==> HF_FN(heap)(p, 0, 0, child, HF_BY);
        loop assigns child;
        loop variant n - child; */
    for (ptrdiff_t child = 1; child < n; child++)
        if (HF_FN(precedes_)(p, child, p, (child - 1) / 2, less, context))
            return false;
    return true;
}
