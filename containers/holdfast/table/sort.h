/* Sorting a set or a map. Afterwards its ids are 0 .. num-1, in that order. */

#ifdef __FRAMAC__
#include "sort.acsl"
#endif

/* Whether x goes before y. */
typedef HF_SLOTS(comparator) HF_FN(comparator);

#define HF_ORDER(name) HF_PASTE(HF_NAME, _slots_given_##name)
#define HF_SORTING(name) HF_PASTE(HF_NAME, _##name)
#include "sorting.h"

/* Sorts, and renumbers from 0. Equivalent elements may change places.
 * Cost: O(n log n). Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t);
    requires less: less != \null;
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(same_capacity){Old, Here}(t);
    ensures sorted: HF_FN(put_in_order){Old, Here}(t) && HF_FN(sorted)(&t->slots, less, context); */
HF_PUBLIC void HF_FN(sort_by)(hf_table *t, HF_FN(comparator) less, void *context)
{
    hf_check_comparator(__func__, less != NULL);
    HF_FN(sort_)(t, false, NULL, less, context);
}

/* As sort_by, but equivalent elements keep their order. Returns false if there is no memory for a
 * buffer of half the table's size. Cost: O(n log n). May fail. Invalidates pointers. */
/*@ requires valid: HF_FN(valid)(t);
    requires less: less != \null;
    terminates \true; exits \false;
    assigns HF_TABLE_REFILE_FRAME(t), hf_heap, HF_SPARSE_NEW_SLOTS;
    ensures valid: HF_FN(valid)(t) && HF_FN(sort_gave){Old, Here}(t, \result);
    ensures sorted: \result ==> HF_FN(sorted)(&t->slots, less, context); */
HF_PUBLIC bool HF_FN(stable_sort_by)(hf_table *t, HF_FN(comparator) less, void *context)
{
    hf_check_comparator(__func__, less != NULL);
    return HF_FN(stable_sort_)(t, less, context);
}

#ifdef HF_TABLE_KEY_LESS
#define HF_BY_PART(name) HF_PASTE(HF_NAME, _key_##name)
#define HF_PART_OF(element) HF_KEY_OF(element)
#define HF_ORDER(name) HF_PASTE(HF_NAME, _slots_by_key_##name)
#define HF_SORTING(name) HF_PASTE(HF_NAME, _by_key_##name)
#include "compiled_order.h"
#endif
