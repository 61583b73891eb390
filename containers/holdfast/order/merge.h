/* The stable sort: a merge sort that sets each left run aside in a buffer. A merge reads from one
 * end only, so whatever the comparator says, each element is written exactly once. */

/* pass_, with the order that it keeps. */
/*@ requires cursors: HF_BASE(cursors)(p, buffer, lo, mid, hi, k, i, j);
    requires unread: right ? j < hi : k < j;
    requires comparable: HF_FN(mergeable)(p, buffer, lo, mid, hi, less);
    requires order: HF_FN(consistent)(HF_BY) ==>
      HF_FN(merging)(p, buffer, lo, mid, hi, k, i, j, HF_BY);
    requires choice: HF_FN(consistent)(HF_BY) && k < j < hi ==>
      (right <==> HF_FN(before)(HF_BASE(slot)(p, j), HF_BASE(slot)(buffer, i), HF_BY));
    terminates \true; exits \false;
    assigns p[k];
    ensures others: HF_BASE(same_outside){Old, Here}(p, k, k + 1) &&
      HF_BASE(same_outside){Old, Here}(buffer, 0, 0);
    ensures conserved:
      HF_BASE(conserved){Old, Here}(p, buffer, lo, mid, hi, k, j, k + 1, j + right);
    ensures comparable: HF_FN(mergeable)(p, buffer, lo, mid, hi, less);
    ensures order: HF_FN(consistent)(HF_BY) ==>
      HF_FN(merging)(p, buffer, lo, mid, hi, k + 1, i + 1 - right, j + right, HF_BY);
    ensures steady: HF_FN(consistent)(HF_BY) &&
      \old(HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY)) ==>
        HF_FN(merging_stably)(p, buffer, lo, mid, hi, k + 1, i + 1 - right, j + right, HF_BY); */
static inline HF_ALWAYS_INLINE void HF_FN(take_)(hf_element *p, const hf_element *buffer,
                                                 ptrdiff_t k, ptrdiff_t i, ptrdiff_t j, bool right)
/*@ ghost (ptrdiff_t lo, ptrdiff_t mid, ptrdiff_t hi, hf_comparator less, void *context) */
{
    HF_BASE(pass_)(p, buffer, k, i, j, right) /*@ ghost (lo, mid, hi) */;
}

/* Writes n elements from one run, without comparing them. */
/*@ requires cursors: HF_BASE(cursors)(p, buffer, lo, mid, hi, k, i, j);
    requires unread: 0 <= n <= (right ? hi - j : j - k);
    requires comparable: HF_FN(mergeable)(p, buffer, lo, mid, hi, less);
    requires order: HF_FN(consistent)(HF_BY) ==>
      HF_FN(merging)(p, buffer, lo, mid, hi, k, i, j, HF_BY);
    requires choice: HF_FN(consistent)(HF_BY) ==>
      HF_FN(next_from)(right, n, p, buffer, hi, i, j, HF_BY);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures others: HF_BASE(same_outside){Old, Here}(p, lo, hi);
    ensures conserved:
      HF_BASE(conserved){Old, Here}(p, buffer, lo, mid, hi, k, j, k + n, right ? j + n : j);
    ensures comparable: HF_FN(mergeable)(p, buffer, lo, mid, hi, less);
    ensures order: HF_FN(consistent)(HF_BY) ==>
      HF_FN(merging)(p, buffer, lo, mid, hi, k + n, right ? i : i + n, right ? j + n : j, HF_BY);
    ensures steady: HF_FN(consistent)(HF_BY) &&
      \old(HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY)) ==>
        HF_FN(merging_stably)(p, buffer, lo, mid, hi, k + n, right ? i : i + n,
                              right ? j + n : j, HF_BY); */
static inline HF_ALWAYS_INLINE void HF_FN(stride_)(hf_element *p, const hf_element *buffer,
                                                   ptrdiff_t k, ptrdiff_t i, ptrdiff_t j,
                                                   ptrdiff_t n, bool right)
/*@ ghost (ptrdiff_t lo, ptrdiff_t mid, ptrdiff_t hi, hf_comparator less, void *context) */
{
    /*@ loop invariant range: \at(k, Pre) <= k <= end && k == lo + i + j - mid &&
          (right ? i == \at(i, Pre) : j == \at(j, Pre));
        loop invariant others: HF_BASE(same_outside){Pre, Here}(p, \at(k, Pre), k) &&
          HF_BASE(same_outside){Pre, Here}(buffer, 0, 0);
        loop invariant conserved:
          HF_BASE(conserved){Pre, Here}(p, buffer, lo, mid, hi, \at(k, Pre), \at(j, Pre), k, j);
        loop invariant comparable: HF_FN(mergeable)(p, buffer, lo, mid, hi, less);
        loop invariant order: HF_FN(consistent)(HF_BY) ==>
          HF_FN(merging)(p, buffer, lo, mid, hi, k, i, j, HF_BY);
        loop invariant steady: HF_FN(consistent)(HF_BY) &&
          \at(HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY), Pre) ==>
            HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY);
        loop assigns k, i, j, p[lo .. hi - 1];
        loop variant end - k; */
    for (ptrdiff_t end = k + n; k < end; k++, i += !right, j += right)
        HF_FN(take_)(p, buffer, k, i, j, right) /*@ ghost (lo, mid, hi, HF_BY) */;
}

/* Whether the next HF_MERGE_STRIDE elements all come from the right run, or all from the left. */
/*@ requires cursors: HF_BASE(cursors)(p, buffer, lo, mid, hi, k, i, j) && k < j < hi;
    requires comparable: HF_FN(mergeable)(p, buffer, lo, mid, hi, less);
    requires order: HF_FN(consistent)(HF_BY) ==>
      HF_FN(merging)(p, buffer, lo, mid, hi, k, i, j, HF_BY);
    terminates \true; exits \false;
    assigns \nothing;
    ensures unread: \result ==> HF_MERGE_STRIDE <= (right ? hi - j : j - k);
    ensures choice: \result && HF_FN(consistent)(HF_BY) ==>
      HF_FN(next_from)(right, HF_MERGE_STRIDE, p, buffer, hi, i, j, HF_BY); */
static inline HF_ALWAYS_INLINE bool
HF_FN(can_stride_)(const hf_element *p, const hf_element *buffer, ptrdiff_t hi, ptrdiff_t k,
                   ptrdiff_t i, ptrdiff_t j, bool right, hf_comparator less, void *context)
/*@ ghost (ptrdiff_t lo, ptrdiff_t mid) */
{
    const ptrdiff_t ahead = HF_MERGE_STRIDE - 1;
    /*@ assert runs: HF_FN(consistent)(HF_BY) ==>
          (hi - j > ahead ==> HF_FN(at_most)(p, j, j + ahead, HF_BASE(slot)(p, j + ahead), HF_BY)) &&
          (j - k > ahead ==>
             HF_FN(at_most)(buffer, i, i + ahead, HF_BASE(slot)(buffer, i + ahead), HF_BY)); */
    if (right)
        return hi - j > ahead && HF_FN(precedes_)(p, j + ahead, buffer, i, less, context);
    return j - k > ahead && !HF_FN(precedes_)(p, j, buffer, i + ahead, less, context);
}

/* Merges a left run that has been set aside with the right run. Single steps take no branch on
 * their comparison. Strides get through nearly sorted input, where a branch would have won. */
/*@ requires cursors: HF_BASE(cursors)(p, buffer, lo, mid, hi, lo, 0, mid);
    requires comparable: HF_FN(mergeable)(p, buffer, lo, mid, hi, less);
    requires order: HF_FN(consistent)(HF_BY) ==>
      HF_FN(merging)(p, buffer, lo, mid, hi, lo, 0, mid, HF_BY);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures others: HF_BASE(same_outside){Old, Here}(p, lo, hi);
    ensures conserved: HF_BASE(conserved){Old, Here}(p, buffer, lo, mid, hi, lo, mid, hi, hi);
    ensures comparable: HF_FN(all_comparable)(p, lo, hi, less);
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, hi, HF_BY);
    ensures steady: HF_FN(consistent)(HF_BY) &&
      \old(HF_FN(merging_stably)(p, buffer, lo, mid, hi, lo, 0, mid, HF_BY)) ==>
        HF_FN(steady)(p, lo, hi, lo, hi, HF_BY); */
static inline void HF_FN(merge_)(hf_element *p, const hf_element *buffer, ptrdiff_t lo,
                                 ptrdiff_t mid, ptrdiff_t hi, hf_comparator less, void *context)
{
    const ptrdiff_t n = HF_MERGE_STRIDE;
    ptrdiff_t k = lo, i = 0, j = mid;
    int steps = 0;
    /*@ loop invariant cursors: HF_BASE(cursors)(p, buffer, lo, mid, hi, k, i, j);
        loop invariant others: HF_BASE(same_outside){Pre, Here}(p, lo, hi);
        loop invariant conserved:
          HF_BASE(conserved){Pre, Here}(p, buffer, lo, mid, hi, lo, mid, k, j);
        loop invariant comparable: HF_FN(mergeable)(p, buffer, lo, mid, hi, less);
        loop invariant order: HF_FN(consistent)(HF_BY) ==>
          HF_FN(merging)(p, buffer, lo, mid, hi, k, i, j, HF_BY);
        loop invariant steady: HF_FN(consistent)(HF_BY) &&
          \at(HF_FN(merging_stably)(p, buffer, lo, mid, hi, lo, 0, mid, HF_BY), Pre) ==>
            HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY);
        loop assigns k, i, j, steps, p[lo .. hi - 1];
        loop variant 2 * (hi - k) + (steps > 0 ? 0 : 1); */
    while (k < j && j < hi) {
        if (HF_LIKELY(steps > 0)) {
            bool right = HF_FN(precedes_)(p, j, buffer, i, less, context);
            /* Counted before the move, the comparison is an add with carry. */
            ptrdiff_t old_i = i, old_j = j;
            i += !right, j += right;
            HF_FN(take_)(p, buffer, k, old_i, old_j, right) /*@ ghost (lo, mid, hi, HF_BY) */;
            k++, steps--;
            /*@ assert step: HF_BASE(conserved){Pre, Here}(p, buffer, lo, mid, hi, lo, mid, k, j); */
            /*@ assert steady_step: HF_FN(consistent)(HF_BY) &&
                  \at(HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY), LoopCurrent) ==>
                    HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY); */
        } else if (HF_FN(can_stride_)(p, buffer, hi, k, i, j, false, less, context)
                   /*@ ghost (lo, mid) */) {
            HF_FN(stride_)(p, buffer, k, i, j, n, false) /*@ ghost (lo, mid, hi, HF_BY) */;
            k += n, i += n;
            /*@ assert left: HF_BASE(conserved){Pre, Here}(p, buffer, lo, mid, hi, lo, mid, k, j); */
            /*@ assert steady_left: HF_FN(consistent)(HF_BY) &&
                  \at(HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY), LoopCurrent) ==>
                    HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY); */
        } else if (HF_FN(can_stride_)(p, buffer, hi, k, i, j, true, less, context)
                   /*@ ghost (lo, mid) */) {
            HF_FN(stride_)(p, buffer, k, i, j, n, true) /*@ ghost (lo, mid, hi, HF_BY) */;
            k += n, j += n;
            /*@ assert right: HF_BASE(conserved){Pre, Here}(p, buffer, lo, mid, hi, lo, mid, k, j); */
            /*@ assert steady_right: HF_FN(consistent)(HF_BY) &&
                  \at(HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY), LoopCurrent) ==>
                    HF_FN(merging_stably)(p, buffer, lo, mid, hi, k, i, j, HF_BY); */
        } else {
            steps = HF_MERGE_PATIENCE;
        }
    }
    /* What is left of the right run is already in its place. */
    HF_FN(stride_)(p, buffer, k, i, j, j - k, false) /*@ ghost (lo, mid, hi, HF_BY) */;
}

/* Makes one run of two. Runs that are already in order cost one comparison. */
/*@ requires range: HF_FN(sortable)(p, lo, hi, less) && lo < mid < hi;
    requires buffer: HF_BASE(spare)(buffer, mid - lo, p);
    requires runs: HF_FN(consistent)(HF_BY) ==>
      HF_FN(rising)(p, lo, mid, HF_BY) && HF_FN(rising)(p, mid, hi, HF_BY);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1], buffer[0 .. mid - lo - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, hi, HF_BY);
    ensures steady: HF_FN(consistent)(HF_BY) &&
      \old(HF_FN(steady)(p, lo, mid, lo, mid, HF_BY) && HF_FN(steady)(p, mid, hi, mid, hi, HF_BY))
        ==> HF_FN(steady)(p, lo, hi, lo, hi, HF_BY); */
static inline void HF_FN(join_)(hf_element *p, hf_element *buffer, ptrdiff_t lo, ptrdiff_t mid,
                                ptrdiff_t hi, hf_comparator less, void *context)
{
    if (!HF_FN(precedes_)(p, mid, p, mid - 1, less, context))
        return;
    HF_BASE(set_aside_)(p, buffer, lo, mid);
    /*@ assert steady: \at(HF_FN(steady)(p, lo, mid, lo, mid, HF_BY) &&
                           HF_FN(steady)(p, mid, hi, mid, hi, HF_BY), Pre) ==>
          HF_FN(merging_stably)(p, buffer, lo, mid, hi, lo, 0, mid, HF_BY); */
    /*@ assert rising: HF_FN(consistent)(HF_BY) ==>
          HF_FN(rising)(buffer, 0, mid - lo, HF_BY) && HF_FN(rising)(p, mid, hi, HF_BY); */
    /*@ ghost HF_FN(chain)(buffer, 0, mid - lo, HF_BY);
              HF_FN(chain)(p, mid, hi, HF_BY); */
    HF_FN(merge_)(p, buffer, lo, mid, hi, less, context);
}

/*@ requires range: HF_FN(sortable)(p, lo, hi, less);
    requires buffer: hi - lo > HF_MERGE_ABOVE ==> HF_BASE(spare)(buffer, (hi - lo) / 2, p);
    terminates \true;
    decreases hi - lo;
    exits \false;
    assigns p[lo .. hi - 1], buffer[0 .. (hi - lo > HF_MERGE_ABOVE ? (hi - lo) / 2 : 0) - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, lo, hi, less);
    ensures rising: HF_FN(consistent)(HF_BY) ==> HF_FN(rising)(p, lo, hi, HF_BY);
    ensures steady: HF_FN(consistent)(HF_BY) && HF_BASE(numbered){Old}(p, lo, hi) ==>
      HF_FN(steady)(p, lo, hi, lo, hi, HF_BY); */
/* NOLINTNEXTLINE(misc-no-recursion) */
static inline void HF_FN(merge_sort_)(hf_element *p, hf_element *buffer, ptrdiff_t lo, ptrdiff_t hi,
                                      hf_comparator less, void *context)
{
    if (hi - lo <= HF_MERGE_ABOVE) {
        HF_FN(insertion_sort_)(p, lo, hi, less, context);
        return;
    }
    ptrdiff_t mid = lo + (hi - lo) / 2;
    HF_FN(merge_sort_)(p, buffer, lo, mid, less, context);
    /*@ assert right: HF_BASE(numbered){Pre}(p, lo, hi) ==>
          HF_BASE(numbered){Pre}(p, lo, mid) && HF_BASE(numbered)(p, mid, hi); */
    HF_FN(merge_sort_)(p, buffer, mid, hi, less, context);
    /*@ assert left: HF_FN(consistent)(HF_BY) && HF_BASE(numbered){Pre}(p, lo, hi) ==>
          HF_FN(steady)(p, lo, mid, lo, mid, HF_BY); */
    HF_FN(join_)(p, buffer, lo, mid, hi, less, context);
}

/* The buffer holds n / 2 elements. It is not used, and may be null, if n <= HF_MERGE_ABOVE. */
/*@ requires range: HF_FN(sortable)(p, 0, n, less);
    requires buffer: n > HF_MERGE_ABOVE ==> HF_BASE(spare)(buffer, n / 2, p);
    terminates \true; exits \false;
    assigns p[0 .. n - 1], buffer[0 .. (n > HF_MERGE_ABOVE ? n / 2 : 0) - 1];
    ensures permuted: HF_FN(permuted){Old, Here}(p, 0, n, less);
    ensures sorted: HF_FN(consistent)(HF_BY) ==> HF_FN(sorted)(p, 0, n, HF_BY);
    ensures stable: HF_FN(consistent)(HF_BY) && HF_BASE(numbered){Old}(p, 0, n) ==>
      HF_FN(stable)(p, 0, n, HF_BY); */
static inline void HF_FN(stable_sort_)(hf_element *p, hf_element *buffer, ptrdiff_t n,
                                       hf_comparator less, void *context)
{
    HF_FN(merge_sort_)(p, buffer, 0, n, less, context);
    /*@ ghost HF_FN(chain)(p, 0, n, HF_BY);
              HF_FN(chain_ties)(p, n, HF_BY); */
}
