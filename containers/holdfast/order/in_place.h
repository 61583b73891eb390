/* The stable sort for a container that never allocates: a merge sort whose merges rotate. It makes
 * O(n log n) comparisons and O(n log n log n) moves, and its recursion is O(log n) deep.
 *
 * Every fact here is about neighbours, so none needs the order to be transitive. */

/*@ // lo .. mid-1 and mid .. hi-1 have changed places.
    predicate HF_FN(rotated){L1, L2}(hf_element *p, integer lo, integer mid, integer hi) =
      \forall integer i; HF_BASE(slot){L2}(p, i) == HF_BASE(slot){L1}(p,
        i < lo || hi <= i ? i : i < lo + hi - mid ? i + mid - lo : i + mid - hi);

    predicate HF_FN(both_rising){L}(hf_element *p, integer lo, integer mid, integer hi,
                                    hf_comparator less, void *context) =
      HF_FN(rising)(p, lo, mid, HF_BY) && HF_FN(rising)(p, mid, hi, HF_BY);

    // The left run came from first .. split-1, and the right from split .. end-1.
    predicate HF_FN(both_steady){L}(hf_element *p, integer lo, integer mid, integer hi,
                                    integer first, integer split, integer end,
                                    hf_comparator less, void *context) =
      HF_FN(steady)(p, lo, mid, first, split, HF_BY) && HF_FN(steady)(p, mid, hi, split, end, HF_BY);

    // The range starts as one of the two runs did, and ends as one of them did.
    predicate HF_FN(ends_kept){L1, L2}(hf_element *p, integer lo, integer mid, integer hi) =
      lo < hi ==>
        ((lo < mid && HF_BASE(slot){L2}(p, lo) == HF_BASE(slot){L1}(p, lo)) ||
         (mid < hi && HF_BASE(slot){L2}(p, lo) == HF_BASE(slot){L1}(p, mid))) &&
        ((lo < mid && HF_BASE(slot){L2}(p, hi - 1) == HF_BASE(slot){L1}(p, mid - 1)) ||
         (mid < hi && HF_BASE(slot){L2}(p, hi - 1) == HF_BASE(slot){L1}(p, hi - 1)));
*/

/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo <= mid <= hi;
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures rotated: HF_FN(rotated){Old, Here}(p, lo, mid, hi);
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less); */
static inline void HF_FN(rotate_)(hf_element *p, ptrdiff_t lo, ptrdiff_t mid, ptrdiff_t hi)
/*@ ghost (hf_comparator less) */
{
    HF_BASE(flip_)(p, lo, mid);
    HF_BASE(flip_)(p, mid, hi);
    HF_BASE(flip_)(p, lo, hi);
    /*@ assert rotated: HF_FN(rotated){Pre, Here}(p, lo, mid, hi); */
}

/* Where p[at] belongs in a run: after what goes before it, and before its equivalents. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && \valid_read(p + at);
    requires comparable: HF_FN(comparable)(HF_BASE(slot)(p, at), less);
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: lo <= \result <= hi;
    ensures left: HF_FN(consistent)(HF_BY) && lo < \result ==>
      HF_FN(before)(HF_BASE(slot)(p, \result - 1), HF_BASE(slot)(p, at), HF_BY);
    ensures right: HF_FN(consistent)(HF_BY) && \result < hi ==>
      !HF_FN(before)(HF_BASE(slot)(p, \result), HF_BASE(slot)(p, at), HF_BY); */
static inline ptrdiff_t HF_FN(cut_)(const hf_element *p, ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t at,
                                    hf_comparator less, void *context)
{
    ptrdiff_t left = lo, right = hi;
    /*@ loop invariant range: lo <= left <= right <= hi;
        loop invariant left: HF_FN(consistent)(HF_BY) && lo < left ==>
          HF_FN(before)(HF_BASE(slot)(p, left - 1), HF_BASE(slot)(p, at), HF_BY);
        loop invariant right: HF_FN(consistent)(HF_BY) && right < hi ==>
          !HF_FN(before)(HF_BASE(slot)(p, right), HF_BASE(slot)(p, at), HF_BY);
        loop assigns left, right;
        loop variant right - left; */
    while (left < right) {
        ptrdiff_t mid = left + (right - left) / 2;
        if (HF_FN(precedes_)(p, mid, p, at, less, context))
            left = mid + 1;
        else
            right = mid;
    }
    return left;
}

/*@ // The pivot at `place` may follow the last of each run on its left, and lead the first of each
    // on its right. The runs meet at `left` and at `right`.
    predicate HF_FN(between){L}(hf_element *p, integer lo, integer left, integer place,
                                integer right, integer hi, hf_comparator less, void *context) =
      \let x = HF_BASE(slot)(p, place);
      (lo < left ==> !HF_FN(before)(x, HF_BASE(slot)(p, left - 1), HF_BY)) &&
      (left < place ==> !HF_FN(before)(x, HF_BASE(slot)(p, place - 1), HF_BY)) &&
      (place + 1 < right ==> !HF_FN(before)(HF_BASE(slot)(p, place + 1), x, HF_BY)) &&
      (right < hi ==> !HF_FN(before)(HF_BASE(slot)(p, right), x, HF_BY));

    predicate HF_FN(between_stably){L}(hf_element *p, integer lo, integer left, integer place,
                                       integer right, integer hi, integer first, integer end,
                                       hf_comparator less, void *context) =
      \let x = HF_BASE(slot)(p, place);
      first <= HF_BASE(origin)(x) < end &&
      (lo < left ==> HF_FN(may_lead)(HF_BASE(slot)(p, left - 1), x, HF_BY)) &&
      (left < place ==> HF_FN(may_lead)(HF_BASE(slot)(p, place - 1), x, HF_BY)) &&
      (place + 1 < right ==> HF_FN(may_lead)(x, HF_BASE(slot)(p, place + 1), HF_BY)) &&
      (right < hi ==> HF_FN(may_lead)(x, HF_BASE(slot)(p, right), HF_BY));
*/

/* Brings p[at], of the left run, to its final place, which leaves two runs on either side of it.
 * Returns where the right run was cut. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo <= at < mid <= hi;
    requires runs: HF_FN(consistent)(HF_BY) ==> HF_FN(both_rising)(p, lo, mid, hi, HF_BY);
    requires origins: first <= split <= end;
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures range: mid <= \result <= hi;
    ensures rotated: HF_FN(rotated){Old, Here}(p, at, mid, \result);
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures left: HF_FN(consistent)(HF_BY) ==>
      HF_FN(both_rising)(p, lo, at, at + \result - mid, HF_BY);
    ensures right: HF_FN(consistent)(HF_BY) ==>
      HF_FN(both_rising)(p, at + \result - mid + 1, \result, hi, HF_BY);
    ensures pivot: HF_FN(consistent)(HF_BY) ==>
      HF_FN(between)(p, lo, at, at + \result - mid, \result, hi, HF_BY);
    ensures steady_left: \old(HF_FN(both_steady)(p, lo, mid, hi, first, split, end, HF_BY)) ==>
      HF_FN(both_steady)(p, lo, at, at + \result - mid, first, split, end, HF_BY);
    ensures steady_right: \old(HF_FN(both_steady)(p, lo, mid, hi, first, split, end, HF_BY)) ==>
      HF_FN(both_steady)(p, at + \result - mid + 1, \result, hi, first, split, end, HF_BY);
    ensures steady_pivot: HF_FN(consistent)(HF_BY) &&
      \old(HF_FN(both_steady)(p, lo, mid, hi, first, split, end, HF_BY)) ==>
        HF_FN(between_stably)(p, lo, at, at + \result - mid, \result, hi, first, end, HF_BY); */
static inline ptrdiff_t HF_FN(place_pivot_)(hf_element *p, ptrdiff_t at, ptrdiff_t mid,
                                            ptrdiff_t hi, hf_comparator less, void *context)
/*@ ghost (ptrdiff_t lo, ptrdiff_t first, ptrdiff_t split, ptrdiff_t end) */
{
    /*@ assert pivot: HF_FN(comparable)(HF_BASE(slot)(p, at), less); */
    ptrdiff_t cut = HF_FN(cut_)(p, mid, hi, at, less, context);
    HF_FN(rotate_)(p, at, mid, cut) /*@ ghost (less) */;
    return cut;
}

/* Makes one run of two. Each level of the recursion halves the left run. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo <= mid <= hi;
    requires runs: HF_FN(consistent)(HF_BY) ==> HF_FN(both_rising)(p, lo, mid, hi, HF_BY);
    requires origins: first <= split <= end;
    terminates \true;
    decreases mid - lo;
    exits \false;
    assigns p[lo .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures ends: HF_FN(ends_kept){Old, Here}(p, lo, mid, hi);
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, hi, HF_BY);
    ensures steady: HF_FN(consistent)(HF_BY) &&
      \old(HF_FN(both_steady)(p, lo, mid, hi, first, split, end, HF_BY)) ==>
        HF_FN(steady)(p, lo, hi, first, end, HF_BY); */
/* NOLINTNEXTLINE(misc-no-recursion) */
static inline void HF_FN(merge_in_place_)(hf_element *p, ptrdiff_t lo, ptrdiff_t mid, ptrdiff_t hi,
                                          hf_comparator less, void *context)
/*@ ghost (ptrdiff_t first, ptrdiff_t split, ptrdiff_t end) */
{
    if (lo == mid || mid == hi || !HF_FN(precedes_)(p, mid, p, mid - 1, less, context))
        return;
    ptrdiff_t at = lo + (mid - lo) / 2;
    ptrdiff_t cut =
        HF_FN(place_pivot_)(p, at, mid, hi, less, context) /*@ ghost (lo, first, split, end) */;
    ptrdiff_t place = at + (cut - mid);
    HF_FN(merge_in_place_)(p, lo, at, place, less, context) /*@ ghost (first, split, end) */;
    /*@ assert first: \let x = HF_BASE(slot)(p, lo);
          x == HF_BASE(slot){Pre}(p, lo) || x == HF_BASE(slot){Pre}(p, mid); */
    /*@ assert last: \let x = HF_BASE(slot)(p, place + 1 < cut ? cut - 1 : place);
          x == HF_BASE(slot){Pre}(p, mid - 1) &&
          (cut < hi ==> HF_BASE(slot)(p, hi - 1) == HF_BASE(slot){Pre}(p, hi - 1)); */
    /*@ assert right: \at(HF_FN(both_steady)(p, lo, mid, hi, first, split, end, HF_BY), Pre) ==>
          HF_FN(both_steady)(p, place + 1, cut, hi, first, split, end, HF_BY); */
    /*@ assert rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, place + 1, HF_BY) &&
          HF_FN(between)(p, place, place, place, cut, hi, HF_BY); */
    /*@ assert steady: HF_FN(consistent)(HF_BY) &&
          \at(HF_FN(both_steady)(p, lo, mid, hi, first, split, end, HF_BY), Pre) ==>
            HF_FN(steady)(p, lo, place + 1, first, end, HF_BY) &&
            HF_FN(between_stably)(p, place, place, place, cut, hi, first, end, HF_BY); */
    HF_FN(merge_in_place_)(p, place + 1, cut, hi, less, context) /*@ ghost (first, split, end) */;
    /*@ assert still_first: \let x = HF_BASE(slot)(p, lo);
          x == HF_BASE(slot){Pre}(p, lo) || x == HF_BASE(slot){Pre}(p, mid); */
    /*@ assert still_last: \let x = HF_BASE(slot)(p, hi - 1);
          x == HF_BASE(slot){Pre}(p, mid - 1) || x == HF_BASE(slot){Pre}(p, hi - 1); */
    /*@ assert rising_left: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, place + 1, HF_BY); */
    /*@ assert joint: \let x = HF_BASE(slot)(p, place); \let y = HF_BASE(slot)(p, place + 1);
          HF_FN(consistent)(HF_BY) && place + 1 < hi ==> !HF_FN(before)(y, x, HF_BY); */
    /*@ assert rising_right: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, place, hi, HF_BY); */
    /*@ assert steady_left: HF_FN(consistent)(HF_BY) &&
          \at(HF_FN(both_steady)(p, lo, mid, hi, first, split, end, HF_BY), Pre) ==>
            HF_FN(steady)(p, lo, place + 1, first, end, HF_BY); */
    /*@ assert steady_right: HF_FN(consistent)(HF_BY) &&
          \at(HF_FN(both_steady)(p, lo, mid, hi, first, split, end, HF_BY), Pre) ==>
            HF_FN(steady)(p, place, hi, first, end, HF_BY); */
}

/*@ requires range: HF_FN(sortable)(p, lo, hi, less);
    terminates \true;
    decreases hi - lo;
    exits \false;
    assigns p[lo .. hi - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, hi, HF_BY);
    ensures steady: HF_FN(consistent)(HF_BY) && HF_BASE(numbered){Old}(p, lo, hi) ==>
      HF_FN(steady)(p, lo, hi, lo, hi, HF_BY); */
/* NOLINTNEXTLINE(misc-no-recursion) */
static inline void HF_FN(sort_in_place_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi,
                                         hf_comparator less, void *context)
{
    if (hi - lo <= HF_MERGE_ABOVE) {
        HF_FN(insertion_sort_)(p, lo, hi, less, context);
        return;
    }
    ptrdiff_t mid = lo + (hi - lo) / 2;
    HF_FN(sort_in_place_)(p, lo, mid, less, context);
    /*@ assert right: HF_BASE(numbered){Pre}(p, lo, hi) ==>
          HF_BASE(numbered){Pre}(p, lo, mid) && HF_BASE(numbered)(p, mid, hi); */
    HF_FN(sort_in_place_)(p, mid, hi, less, context);
    /*@ assert left: HF_FN(consistent)(HF_BY) && HF_BASE(numbered){Pre}(p, lo, hi) ==>
          HF_FN(steady)(p, lo, mid, lo, mid, HF_BY); */
    HF_FN(merge_in_place_)(p, lo, mid, hi, less, context) /*@ ghost (lo, mid, hi) */;
}

/*@ requires range: HF_FN(sortable)(p, 0, n, less);
    terminates \true; exits \false;
    assigns p[0 .. n - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, 0, n, less);
    ensures sorted: HF_FN(consistent)(HF_BY) ==> HF_FN(sorted)(p, 0, n, HF_BY);
    ensures stable: HF_FN(consistent)(HF_BY) && HF_BASE(numbered){Old}(p, 0, n) ==>
      HF_FN(stable)(p, 0, n, HF_BY); */
static inline void HF_FN(stable_sort_in_place_)(hf_element *p, ptrdiff_t n, hf_comparator less,
                                                void *context)
{
    HF_FN(sort_in_place_)(p, 0, n, less, context);
    /*@ ghost HF_FN(chain)(p, 0, n, HF_BY);
              HF_FN(chain_ties)(p, n, HF_BY); */
}
