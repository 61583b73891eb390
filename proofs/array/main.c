/* Owning elements on the default heap, with every hook uninterpreted. */
#include "../item.h"

void item_drop(item *x);
bool item_clone(item *copy, const item *original);

#define HF_NAME array
#define HF_T item
#define HF_EQUAL item_equal
#define HF_EQUAL_SPEC is_equal
#define HF_COMPARABLE_SPEC is_comparable
#define HF_DROP item_drop
#define HF_CLONE item_clone
#include <holdfast/array.h>

/*@ requires \valid(x);
    terminates \true; exits \false;
    assigns *x, hf_drops;
    ensures array_dropped_value{Old, Here}(\old(*x)); */
void item_drop(item *x);

/*@ requires \valid(copy) && \valid_read(original) && \separated(copy, original);
    terminates \true; exits \false;
    assigns *copy, hf_clones;
    ensures \result ==>
      hf_clones == \old(hf_clones) + 1 && array_clone_of(\old(hf_clones), *copy, \old(*original));
    ensures !\result ==> hf_clones == \old(hf_clones) && hf_may_run_out; */
bool item_clone(item *copy, const item *original);
