/* Runs of slots, moved bytewise. These take a pointer and indices, never the array, so that the
 * prover deals with addresses once, and a null block is never offset.
 *
 * move_, copy_ and zero_range_ are trusted leaves. HF_PLAIN_C selects their twins, which are
 * proved against the same contracts. */

/*@ requires slot: \valid(p + index);
    terminates \true; exits \false;
    assigns p[index];
    ensures stored: HF_FN(slot)(p, index) == value;
    ensures others: HF_FN(same_outside){Old, Here}(p, index, index + 1); */
static inline void HF_FN(put_)(hf_element *p, hf_index index, hf_element value)
{
    p[index] = value;
}

/*@ requires slots: HF_FN(writable)(p, lo, hi);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures stored: HF_FN(all_are)(p, lo, hi, value);
    ensures others: HF_FN(same_outside){Old, Here}(p, lo, hi); */
static inline void HF_FN(put_range_)(hf_element *p, hf_index lo, hf_index hi, hf_element value)
{
    /*@ loop invariant range: lo <= k <= hi;
        loop invariant stored: HF_FN(all_are)(p, lo, k, value);
        loop invariant others: HF_FN(same_outside){Pre, Here}(p, lo, hi);
        loop assigns k, p[lo .. hi - 1];
        loop variant hi - k; */
    for (hf_index k = lo; k < hi; k++)
        HF_FN(put_)(p, k, value);
}

/*@ requires slots: HF_FN(writable)(p, lo, hi);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures zeroed: HF_FN(all_are)(p, lo, hi, HF_FN(zero_));
    ensures others: HF_FN(same_outside){Old, Here}(p, lo, hi); */
static inline void HF_FN(zero_range_)(hf_element *p, hf_index lo, hf_index hi)
{
#ifdef HF_PLAIN_C
    HF_FN(put_range_)(p, lo, hi, HF_FN(zero_));
#else
    if (lo < hi)
        memset((void *)(p + lo), 0, (size_t)(hi - lo) * sizeof(hf_element));
#endif
}

/*@ requires slots: HF_FN(writable)(p, lo, hi);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures defaulted: HF_FN(all_are)(p, lo, hi, HF_FN(default_value));
    ensures others: HF_FN(same_outside){Old, Here}(p, lo, hi); */
static inline void HF_FN(default_range_)(hf_element *p, hf_index lo, hf_index hi)
{
#ifdef HF_DEFAULT
    /*@ loop invariant range: lo <= hf_k <= hi;
        loop invariant defaulted: HF_FN(all_are)(p, lo, hf_k, HF_FN(default_value));
        loop invariant others: HF_FN(same_outside){Pre, Here}(p, lo, hi);
        loop assigns hf_k, p[lo .. hi - 1];
        loop variant hi - hf_k; */
    for (hf_index hf_k = lo; hf_k < hi; hf_k++) {
        hf_element hf_value = HF_DEFAULT;
        HF_FN(put_)(p, hf_k, hf_value);
    }
#else
    HF_FN(zero_range_)(p, lo, hi);
#endif
}

#ifdef HF_PLAIN_C
/*@ requires slots: HF_FN(writable)(p, to, to + n) && HF_FN(writable)(p, from, from + n);
    requires direction: to <= from;
    terminates \true; exits \false;
    assigns p[to .. to + n - 1];
    ensures moved: HF_FN(moved){Old, Here}(p, to, to + n, from - to); */
static inline void HF_FN(move_down_)(hf_element *p, hf_index to, hf_index from, hf_index n)
{
    /*@ loop invariant range: 0 <= k <= n;
        loop invariant moved: HF_FN(moved){Pre, Here}(p, to, to + k, from - to);
        loop assigns k, p[to .. to + n - 1];
        loop variant n - k; */
    for (hf_index k = 0; k < n; k++)
        HF_FN(put_)(p, to + k, p[from + k]);
}

/*@ requires slots: HF_FN(writable)(p, to, to + n) && HF_FN(writable)(p, from, from + n);
    requires direction: from <= to;
    terminates \true; exits \false;
    assigns p[to .. to + n - 1];
    ensures moved: HF_FN(moved){Old, Here}(p, to, to + n, from - to); */
static inline void HF_FN(move_up_)(hf_element *p, hf_index to, hf_index from, hf_index n)
{
    /*@ loop invariant range: 0 <= k <= n;
        loop invariant moved: HF_FN(moved){Pre, Here}(p, to + k, to + n, from - to);
        loop assigns k, p[to .. to + n - 1];
        loop variant k; */
    for (hf_index k = n; k > 0; k--)
        HF_FN(put_)(p, to + k - 1, p[from + k - 1]);
}
#endif

/* Moves n elements within one block. The two runs may overlap. */
/*@ requires slots: HF_FN(writable)(p, to, to + n) && HF_FN(writable)(p, from, from + n);
    terminates \true; exits \false;
    assigns p[to .. to + n - 1];
    ensures moved: HF_FN(moved){Old, Here}(p, to, to + n, from - to); */
static inline void HF_FN(move_)(hf_element *p, hf_index to, hf_index from, hf_index n)
{
#ifdef HF_PLAIN_C
    if (to <= from)
        HF_FN(move_down_)(p, to, from, n);
    else
        HF_FN(move_up_)(p, to, from, n);
#else
    if (n > 0)
        memmove((void *)(p + to), (const void *)(p + from), (size_t)n * sizeof(hf_element));
#endif
}

/* Copies source[from ..] to p[to ..]. They may overlap only if the source comes later. */
/*@ requires slots: HF_FN(writable)(p, to, to + n);
    requires source: 0 <= from <= HF_ARRAY_INDEX_MAX - n &&
      \valid_read(source + (from .. from + n - 1));
    requires overlap: HF_FN(safe_forward)(p + to, source + from, n);
    terminates \true; exits \false;
    assigns p[to .. to + n - 1];
    ensures copied: HF_FN(copied){Old, Here}(p, to, to + n, source, from - to);
    ensures others: HF_FN(same_outside){Old, Here}(p, to, to + n); */
static inline void HF_FN(copy_)(hf_element *p, hf_index to, const hf_element *source, hf_index from,
                                hf_index n)
{
#ifdef HF_PLAIN_C
    /*@ loop invariant range: 0 <= k <= n;
        loop invariant copied: HF_FN(copied){Pre, Here}(p, to, to + k, source, from - to);
        loop invariant unread: HF_FN(same_inside){Pre, Here}(source, from + k, from + n);
        loop invariant others: HF_FN(same_outside){Pre, Here}(p, to, to + n);
        loop assigns k, p[to .. to + n - 1];
        loop variant n - k; */
    for (hf_index k = 0; k < n; k++)
        HF_FN(put_)(p, to + k, source[from + k]);
#else
    if (n > 0)
        memmove((void *)(p + to), (const void *)(source + from), (size_t)n * sizeof(hf_element));
#endif
}

/* The one way in which the first n elements are permuted, and so the one place to count them. */
/*@ requires slots: 0 <= i < n && 0 <= j < n && \valid(p + (0 .. n - 1));
    terminates \true; exits \false;
    assigns p[i], p[j];
    ensures exchanged: \forall integer k;
      HF_FN(slot)(p, k) == HF_FN(slot){Old}(p, k == i ? j : k == j ? i : k);
    ensures permuted: HF_FN(permuted){Old, Here}(p, n); */
static inline void HF_FN(exchange_)(hf_element *p, hf_index i, hf_index j) /*@ ghost (hf_index n) */
{
    hf_element x = p[i], y = p[j];
    HF_FN(put_)(p, i, y);
    HF_FN(put_)(p, j, x);
    /*@ ghost
      /@ loop invariant range: 0 <= k <= n;
         loop invariant counts: \forall hf_element v;
           HF_FN(count)(p, k, v) == HF_FN(count){Pre}(p, k, v) +
             (i < k ? HF_FN(one_if)(y, v) - HF_FN(one_if)(x, v) : 0) +
             (j < k ? HF_FN(one_if)(x, v) - HF_FN(one_if)(y, v) : 0);
         loop assigns k;
         loop variant n - k; @/
      for (hf_index k = 0; k < n; k++) {}
    */
}

/*@ requires slots: 0 <= lo <= hi && HF_FN(writable)(p, 0, hi);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures mirrored: HF_FN(mirrored){Old, Here}(p, lo, hi, hi - lo); */
static inline void HF_FN(mirror_)(hf_element *p, hf_index lo, hf_index hi)
{
    /*@ loop invariant range: lo <= i <= j + 1 && i + j == lo + hi - 1;
        loop invariant mirrored: HF_FN(mirrored){Pre, Here}(p, lo, hi, i - lo);
        loop assigns i, j, p[lo .. hi - 1];
        loop variant j - i; */
    for (hf_index i = lo, j = hi - 1; i < j; i++, j--)
        HF_FN(exchange_)(p, i, j) /*@ ghost (hi) */;
}
