/* The contracts of a user's hooks for an item that owns something. Include this after the
 * template, whose vocabulary they use, and declare the hooks before it. */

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
