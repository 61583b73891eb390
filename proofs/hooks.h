/* The contracts of the hooks that keyed.h declares. They use the template's vocabulary. */

/*@ requires \valid(x);
    terminates \true; exits \false;
    assigns *x; */
void key_drop(some_key *x);

/*@ requires \valid(copy) && \valid_read(original) && \separated(copy, original);
    terminates \true; exits \false;
    assigns *copy;
    ensures \result ==> table_key_alike{Old, Here}(*copy, \old(*original));
    ensures !\result ==> hf_may_run_out; */
bool key_clone(some_key *copy, const some_key *original);

#ifdef KEYED_PAIRS
/*@ requires \valid(x);
    terminates \true; exits \false;
    assigns *x; */
void value_drop(some_value *x);

/*@ requires \valid(copy) && \valid_read(original) && \separated(copy, original);
    terminates \true; exits \false;
    assigns *copy;
    ensures \result ==> table_value_alike{Old, Here}(*copy, \old(*original));
    ensures !\result ==> hf_may_run_out; */
bool value_clone(some_value *copy, const some_value *original);
#endif
