/* The manual's words for each container. With -DWRONG each function breaks what is marked. */
#include <stdint.h>

#include <holdfast/bit_array.h>

#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>

#define HF_NAME few
#define HF_T int16_t
#define HF_INLINE 4
#define HF_NO_SORT
#include <holdfast/array.h>

#define HF_NAME pool
#define HF_T int64_t
#define HF_NO_SORT
#include <holdfast/sparse_array.h>

#define HF_NAME names
#define HF_T const char *
#define HF_STRING
#define HF_NO_SORT
#include <holdfast/set.h>

#define HF_NAME stock
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/map.h>

#define HF_NAME edges
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#define HF_NO_SORT
#include <holdfast/multimap.h>

#ifdef WRONG
#define IF_WRONG(wrong, right) (wrong)
#else
#define IF_WRONG(wrong, right) (right)
#endif

/*@ requires ints_valid(a) && ints_is_sorted(a) && a->num >= 5;
    assigns \nothing;
    ensures \forall integer i; 0 <= i < a->num ==> ints_item(a, i) <= \result; // fails: sorted
*/
int32_t sorted(const ints *a)
{
    return *ints_at_const(a, a->num - IF_WRONG(2, 1));
}

/*@ requires ints_valid(a) && ints_is_heap(a) && a->num > 3;
    assigns HF_ARRAY_CHANGES(ints, a);
    ensures ints_is_heap(a); // fails: heap
*/
void heap(ints *a, int32_t x)
{
    (void)IF_WRONG(ints_add(a, x), ints_heap_push(a, x));
}

/*@ requires ints_valid(a) && a->num > 1;
    assigns HF_ARRAY_CHANGES(ints, a);
    ensures ints_occurrences(a, \old(ints_item(a, 1))) > 0;
    ensures ints_rearranged{Old, Here}(a); // fails: counted
*/
void counted(ints *a)
{
    *ints_at(a, 0) = *ints_at(a, IF_WRONG(1, 0));
    ints_sort(a);
}

/*@ requires ints_valid(to) && ints_valid(from) && ints_apart(to, from) && to->num == from->num;
    requires \valid(out) && ints_foreign(to, \base_addr(out)) && \separated(to, from, out);
    assigns *out, HF_ARRAY_CHANGES(ints, to); // fails: apart
*/
void apart(ints *to, ints *from, int32_t *out)
{
    *out = 0;
    /*@ loop invariant HF_WALKS(from, it);
        loop variant from->num - HF_INDEX_OF(it); */
    HF_ARRAY_FOR_EACH (ints, it, from) {
        ints_add(to, *it);
        *it ^= IF_WRONG(1, 0);
    }
}

/*@ requires few_valid(a) && \forall integer i; 0 <= i < a->num ==> few_item(a, i) == i;
    assigns \nothing;
    ensures \result == a->num - 1; // fails: inside
*/
int inside(const few *a)
{
    return a->num == 0 ? -1 : *few_at_const(a, IF_WRONG(a->num > 4 ? 3 : a->num - 1, a->num - 1));
}

/*@ requires hf_bit_array_valid(b) && 0 <= i < b->num && hf_bit_array_item(b, i);
    assigns HF_BIT_ARRAY_CHANGES(b);
    ensures \forall integer k; 0 <= k < b->num ==> // fails: bits
      hf_bit_array_item(b, k) == (k != i && \old(hf_bit_array_item(b, k))); */
void bits(hf_bit_array *b, int32_t i)
{
    hf_bit_array_set(b, IF_WRONG(i % 3, i), false);
}

/*@ requires pool_valid(s) && pool_size(s) > 1;
    assigns \nothing;
    ensures pool_allocated(s, \result); // fails: holes
*/
int32_t holes(const pool *s)
{
    return IF_WRONG(0, pool_first(s, 0).index);
}

/*@ requires names_valid(t) && valid_read_string(name) && names_has(t, name);
    assigns HF_SET_CHANGES(names, t);
    ensures \forall char *other; !names_same_key(other, name) ==> // fails: strings
      names_has(t, other) == \old(names_has(t, other)); */
void strings(names *t, const char *name)
{
    names_remove(t, name);
    names_remove(t, IF_WRONG("a", name));
}

/*@ requires stock_valid(t) && \forall integer k; stock_has(t, k) ==> 10 < stock_value_of(t, k) < 20;
    assigns \nothing;
    ensures stock_size(t) > 0 ==> \exists int32_t k; stock_has(t, k) && stock_value_of(t, k) == \result; */
int32_t keys(const stock *t)
{
    int32_t most = 0;
    /*@ loop invariant stock_cursor_valid(t, it);
        loop invariant \forall int32_t k; stock_visited(t, it, k) ==> stock_value_of(t, k) <= most; // fails: keys
        loop variant HF_CURSOR_LEFT(it); */
    HF_MAP_FOR_EACH (stock, it, t)
        if (stock_at_const(t, it.index)->value > IF_WRONG(0, most))
            most = stock_at_const(t, it.index)->value;
    return most;
}

/*@ requires edges_valid(t) && edges_has(t, from);
    assigns \nothing;
    ensures \result == edges_value_of(t, from); // fails: first_value
*/
int32_t first_value(const edges *t, int32_t from)
{
    return *edges_find_const(t, from) ^ IF_WRONG(edges_num_for_key(t, from) > 1, 0);
}
