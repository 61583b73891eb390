/* The moves that heaps and sorts are made of. both.h includes it once for an element type.
 *
 * Indices are ptrdiff_t whatever the container's are, so one proof serves every container. */
#include "../core/base.h"
#include "tuning.h"
#ifdef __FRAMAC__
#include "moves.acsl"
#endif

/* The only writer, and so the only place where elements are counted. */
/*@ requires slots: 0 <= i && \valid(p + i) && \valid_read(q + j);
    terminates \true; exits \false;
    assigns p[i];
    ensures stored: HF_FN(slot)(p, i) == HF_FN(slot){Old}(q, j);
    ensures traded:
      HF_FN(traded){Old, Here}(p, i, i + 1, HF_FN(slot){Old}(p, i), HF_FN(slot){Old}(q, j)); */
static inline HF_ALWAYS_INLINE void HF_FN(transfer_)(hf_element *p, ptrdiff_t i,
                                                     const hf_element *q, ptrdiff_t j)
{
    /*@ ghost hf_element x = q[j];
              HF_FN(define_tally)(); */
    p[i] = q[j];
    /*@ ghost HF_FN(define_tally)(); */
    /*@ assert stored: HF_FN(slot)(p, i) == x; */
    /*@ assert others: HF_FN(same_outside){Pre, Here}(p, i, i + 1); */
    /*@ ghost
      /@ loop invariant range: 0 <= k <= PTRDIFF_MAX;
         loop invariant counts: \forall integer n, hf_element v; 0 <= n <= k ==>
           HF_FN(tally)(p, n, v) == HF_FN(tally){Pre}(p, n, v) +
             (n <= i ? 0 : HF_FN(one_if)(x, v) - HF_FN(one_if)(HF_FN(slot){Pre}(p, i), v));
         loop assigns k;
         loop variant PTRDIFF_MAX - k; @/
      for (ptrdiff_t k = 0; k != PTRDIFF_MAX; k++) {
          /@ assert step: HF_FN(one_more)(p, k) && HF_FN(one_more){Pre}(p, k); @/
      }
    */
}

/*@ requires slot: 0 <= i && \valid(p + i);
    terminates \true; exits \false;
    assigns p[i];
    ensures stored: HF_FN(slot)(p, i) == x;
    ensures traded: HF_FN(traded){Old, Here}(p, i, i + 1, HF_FN(slot){Old}(p, i), x); */
static inline void HF_FN(place_)(hf_element *p, ptrdiff_t i, hf_element x)
{
    HF_FN(transfer_)(p, i, &x, 0);
}

/*@ requires slots: 0 <= i <= j && \valid(p + i) && \valid(p + j);
    terminates \true; exits \false;
    assigns p[i], p[j];
    ensures exchanged: HF_FN(exchanged){Old, Here}(p, i, j, j, i);
    ensures counts: HF_FN(same_counts){Old, Here}(p, i, j + 1); */
static inline void HF_FN(transpose_)(hf_element *p, ptrdiff_t i, ptrdiff_t j)
{
    hf_element x = p[i];
    HF_FN(transfer_)(p, i, p, j);
    HF_FN(place_)(p, j, x);
}

/* Exchanges two elements if `wanted`, without a branch. Compilers choose between scalars with
 * conditional moves, but between structs with a branch, so those are chosen by index. */
/*@ requires slots: 0 <= i <= j && \valid(p + i) && \valid(p + j);
    terminates \true; exits \false;
    assigns p[i], p[j];
    ensures exchanged: HF_FN(exchanged){Old, Here}(p, i, j, wanted ? j : i, wanted ? i : j);
    ensures counts: HF_FN(same_counts){Old, Here}(p, i, j + 1); */
static inline HF_ALWAYS_INLINE void HF_FN(transpose_if_)(hf_element *p, ptrdiff_t i, ptrdiff_t j,
                                                         bool wanted)
{
#ifdef HF_SCALAR
    hf_element x = p[i], y = p[j];
    HF_FN(place_)(p, i, wanted ? y : x);
    HF_FN(place_)(p, j, wanted ? x : y);
#else
    ptrdiff_t shift = wanted * (j - i);
    hf_element second = p[j - shift];
    HF_FN(transfer_)(p, i, p, i + shift);
    HF_FN(place_)(p, j, second);
#endif
}

/* Reverses a range. */
/*@ requires range: HF_FN(span)(p, lo, hi);
    terminates \true; exits \false;
    assigns p[lo .. hi - 1];
    ensures flipped: HF_FN(flipped){Old, Here}(p, lo, hi, hi - lo);
    ensures counts: HF_FN(same_counts){Old, Here}(p, lo, hi); */
static inline void HF_FN(flip_)(hf_element *p, ptrdiff_t lo, ptrdiff_t hi)
{
    /*@ loop invariant range: lo <= i <= j + 1 && i + j == lo + hi - 1;
        loop invariant flipped: HF_FN(flipped){Pre, Here}(p, lo, hi, i - lo);
        loop invariant counts: HF_FN(same_counts){Pre, Here}(p, lo, hi);
        loop assigns i, j, p[lo .. hi - 1];
        loop variant j - i; */
    for (ptrdiff_t i = lo, j = hi - 1; i < j; i++, j--)
        HF_FN(transpose_)(p, i, j);
}

/* Copies a range to the start of a buffer. A trusted leaf; HF_PLAIN_C selects its proved twin. */
/*@ requires range: HF_FN(span)(p, lo, hi) && lo < hi && HF_FN(spare)(buffer, hi - lo, p);
    terminates \true; exits \false;
    assigns buffer[0 .. hi - lo - 1];
    ensures copied: \forall integer i; 0 <= i < hi - lo ==>
      HF_FN(slot)(buffer, i) == HF_FN(slot){Old}(p, lo + i);
    ensures source: HF_FN(same_outside){Old, Here}(p, 0, 0); */
static inline void HF_FN(copy_out_)(hf_element *buffer, const hf_element *p, ptrdiff_t lo,
                                    ptrdiff_t hi)
{
#ifdef HF_PLAIN_C
    /*@ loop invariant range: lo <= k <= hi;
        loop invariant copied: \forall integer i; 0 <= i < k - lo ==>
          HF_FN(slot)(buffer, i) == HF_FN(slot){Pre}(p, lo + i);
        loop invariant source: HF_FN(same_outside){Pre, Here}(p, 0, 0);
        loop assigns k, buffer[0 .. hi - lo - 1];
        loop variant hi - k; */
    for (ptrdiff_t k = lo; k < hi; k++)
        HF_FN(transfer_)(buffer, k - lo, p, k);
#else
    memcpy((void *)buffer, (const void *)(p + lo), (size_t)(hi - lo) * sizeof(hf_element));
#endif
}

/* The start of a merge: copy_out_, with the elements counted. */
/*@ requires range: HF_FN(span)(p, lo, mid) && lo < mid && HF_FN(spare)(buffer, mid - lo, p);
    terminates \true; exits \false;
    assigns buffer[0 .. mid - lo - 1];
    ensures copied: \forall integer i; 0 <= i < mid - lo ==>
      HF_FN(slot)(buffer, i) == HF_FN(slot){Old}(p, lo + i);
    ensures source: HF_FN(shuffled){Old, Here}(p, 0, 0);
    ensures none: \forall hf_element v; HF_FN(tally)(buffer, 0, v) == 0;
    ensures counts: \forall hf_element v; HF_FN(tally)(buffer, mid - lo, v) ==
      HF_FN(tally){Old}(p, mid, v) - HF_FN(tally){Old}(p, lo, v); */
static inline void HF_FN(set_aside_)(hf_element *p, hf_element *buffer, ptrdiff_t lo, ptrdiff_t mid)
{
    /*@ ghost HF_FN(define_tally)(); */
    HF_FN(copy_out_)(buffer, p, lo, mid);
    /*@ ghost HF_FN(define_tally)(); */
    /*@ ghost
      /@ loop invariant range: 0 <= k <= PTRDIFF_MAX;
         loop invariant source: \forall integer n, hf_element v; 0 <= n <= k ==>
           HF_FN(tally)(p, n, v) == HF_FN(tally){Pre}(p, n, v);
         loop assigns k;
         loop variant PTRDIFF_MAX - k; @/
      for (ptrdiff_t k = 0; k != PTRDIFF_MAX; k++) {
          /@ assert step: HF_FN(one_more)(p, k) && HF_FN(one_more){Pre}(p, k); @/
      }

      /@ loop invariant range: lo <= k <= mid;
         loop invariant copy: \forall hf_element v; HF_FN(tally)(buffer, k - lo, v) ==
           HF_FN(tally){Pre}(p, k, v) - HF_FN(tally){Pre}(p, lo, v);
         loop assigns k;
         loop variant mid - k; @/
      for (ptrdiff_t k = lo; k != mid; k++) {}
    */
}

/* One step of a merge: writes the head of the right run if `right`, or else that of the left. */
/*@ requires cursors: HF_FN(cursors)(p, buffer, lo, mid, hi, k, i, j);
    requires unread: right ? j < hi : k < j;
    terminates \true; exits \false;
    assigns p[k];
    ensures stored: HF_FN(slot)(p, k) == \old(right ? HF_FN(slot)(p, j) : HF_FN(slot)(buffer, i));
    ensures others: HF_FN(same_outside){Old, Here}(p, k, k + 1);
    ensures buffer: HF_FN(same_outside){Old, Here}(buffer, 0, 0);
    ensures conserved:
      HF_FN(conserved){Old, Here}(p, buffer, lo, mid, hi, k, j, k + 1, j + right); */
static inline HF_ALWAYS_INLINE void HF_FN(pass_)(hf_element *p, const hf_element *buffer,
                                                 ptrdiff_t k, ptrdiff_t i, ptrdiff_t j, bool right)
/*@ ghost (ptrdiff_t lo, ptrdiff_t mid, ptrdiff_t hi) */
{
    /* Given the two addresses to choose from, gcc would make the comparison wait for them too. */
    const hf_element *head = (right ? p : buffer) + (i + right * (j - i));
    /*@ ghost HF_FN(define_tally)(); */
    HF_FN(transfer_)(p, k, head, 0);
    /*@ ghost HF_FN(define_tally)(); */
    /*@ assert read: \forall hf_element v; HF_FN(one_if)(HF_FN(slot)(p, k), v) ==
          \at(right ? HF_FN(tally)(p, j + 1, v) - HF_FN(tally)(p, j, v) :
                      HF_FN(tally)(buffer, i + 1, v) - HF_FN(tally)(buffer, i, v), Pre); */
    /*@ assert written: \forall hf_element v; HF_FN(tally)(p, k + 1, v) ==
          HF_FN(tally){Pre}(p, k, v) + HF_FN(one_if)(HF_FN(slot)(p, k), v); */
    /*@ assert buffer: HF_FN(same_outside){Pre, Here}(buffer, 0, 0); */
    /*@ ghost
      /@ loop invariant range: 0 <= t <= mid - lo;
         loop invariant counts: \forall integer n, hf_element v; 0 <= n <= t ==>
           HF_FN(tally)(buffer, n, v) == HF_FN(tally){Pre}(buffer, n, v);
         loop assigns t;
         loop variant mid - lo - t; @/
      for (ptrdiff_t t = 0; t != mid - lo; t++) {
          /@ assert step: HF_FN(one_more)(buffer, t) && HF_FN(one_more){Pre}(buffer, t); @/
      }
    */
}

/* Starts loading p[i]. A trusted leaf, whose twin does nothing. */
/*@ requires slot: \valid_read(p + i);
    terminates \true; exits \false;
    assigns \nothing; */
static inline HF_ALWAYS_INLINE void HF_FN(prefetch_)(const hf_element *p, ptrdiff_t i)
{
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
    __builtin_prefetch((const void *)(p + i));
#else
    (void)p, (void)i;
#endif
}

/* How deep a quicksort of n elements may go: twice the binary logarithm. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: 0 <= \result; */
static inline ptrdiff_t HF_FN(depth_limit_)(ptrdiff_t n)
{
    ptrdiff_t depth = 0;
    /*@ loop invariant range: 0 <= depth <= 128;
        loop assigns n, depth;
        loop variant 128 - depth; */
    for (; n > 1 && depth <= 126; n /= 2)
        depth += 2;
    return depth;
}
