/* Looking up many keys at once, so that their cache misses overlap. */

#define HF_MAP_BATCH 128

/* Starts loading the element of a slot. A trusted leaf, whose twin does nothing. */
/*@ requires slot: \valid_read(p + i);
    terminates \true; exits \false;
    assigns \nothing; */
static inline HF_ALWAYS_INLINE void HF_FN(prefetch_)(const hf_cell *p, int32_t i)
{
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
    __builtin_prefetch((const void *)(p + i));
#else
    (void)p, (void)i;
#endif
}

/*@ predicate HF_FN(are_keys){L}(hf_key *keys, integer count) =
      0 <= count && \valid_read(keys + (0 .. count - 1)) &&
      \forall integer k; 0 <= k < count ==> HF_FN(key_comparable)(keys[k]);

    // The user's array of pointers is no part of the table, or of the keys.
    predicate HF_FN(takes_pointers){L}(hf_table *t, hf_key *keys, integer count,
      hf_value **values) =
      \valid(values + (0 .. count - 1)) &&
      (count > 0 ==> HF_FN(outside)(t, \base_addr(values)) &&
        \base_addr(values) != \base_addr(keys));
*/

/* Writes the user's pointer, with the table and the keys as bystanders. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(takes_pointers)(t, keys, k + 1, values) && 0 <= k;
    terminates \true; exits \false;
    assigns values[k];
    ensures table: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures keys: \forall integer j; keys[j] == \old(keys[j]); */
static inline void HF_FN(report_)(hf_value **values, int32_t k, hf_value *value)
/*@ ghost (const hf_table *t, const hf_key *keys) */
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ ghost HF_FN(define_opaque)(t); */
    values[k] = value;
    /*@ ghost HF_SLOTS(define_slots)(); */
    /*@ assert fields: HF_FN(same_fields){Pre, Here}(t); */
    /*@ assert blocks: HF_FN(same_memory){Pre, Here}(t); */
    /*@ assert alone: HF_FN(left_alone){Pre, Here}(t); */
    /*@ assert kept: HF_FN(kept){Pre, Here}(&t->slots, &t->slots); */
    /*@ ghost HF_FN(define_opaque)(t); */
}

/* Starts loading the group that a look-up of h begins at. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing; */
static inline HF_ALWAYS_INLINE void HF_FN(fetch_group_)(const hf_table *t, uint64_t h)
{
    if (t->num_groups == 0)
        return;
    int64_t p = hf_groups_home(h, t->num_groups);
    hf_group_prefetch(t->groups, HF_TAG_AT(p, 0));
    hf_group_prefetch(t->groups, HF_ID_AT(t->num_groups, p, 0));
}

/* Starts loading its first candidate. */
/*@ requires valid: HF_FN(valid)(t);
    terminates \true; exits \false;
    assigns \nothing; */
static inline HF_ALWAYS_INLINE void HF_FN(fetch_pair_)(const hf_table *t, uint64_t h)
{
    int32_t id = hf_groups_guess(t->groups, t->num_groups, h);
    if (id >= 0)
        HF_FN(prefetch_)(t->slots.cells, id);
}

/* Looks up the n keys from `first`, in three passes. Returns how many are present. */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(are_keys)(keys, count);
    requires values: HF_FN(takes_pointers)(t, keys, count, values);
    requires batch: 0 <= first && 0 < n <= HF_MAP_BATCH && first + n <= count;
    terminates \true; exits \false;
    assigns values[0 .. count - 1];
    ensures table: HF_FN(valid)(t) && HF_FN(same_blocks){Old, Here}(t);
    ensures keys: HF_FN(are_keys)(keys, count) && 0 <= \result <= n; */
static inline int32_t HF_FN(find_batch_)(const hf_table *t, int32_t first, int32_t n,
                                         const hf_key *keys, hf_value **values)
/*@ ghost (int32_t count) */
{
    uint64_t hashes[HF_MAP_BATCH];
    /*@ loop invariant range: 0 <= k <= n;
        loop invariant hashes: \forall integer j; 0 <= j < k ==>
          hashes[j] == HF_FN(filing)(HF_FN(key_identity)(keys[first + j]));
        loop assigns k, hashes[0 .. HF_MAP_BATCH - 1];
        loop variant n - k; */
    for (int32_t k = 0; k < n; k++) {
        hashes[k] = HF_FN(filing_)(keys[first + k]);
        HF_FN(fetch_group_)(t, hashes[k]);
    }
    /*@ loop invariant range: 0 <= k <= n;
        loop assigns k;
        loop variant n - k; */
    for (int32_t k = 0; k < n; k++)
        HF_FN(fetch_pair_)(t, hashes[k]);
    int32_t present = 0;
    /*@ loop invariant range: 0 <= present <= k <= n;
        loop invariant table: HF_FN(valid)(t) && HF_FN(same_blocks){Pre, Here}(t);
        loop invariant keys: \forall integer j; keys[j] == \at(keys[j], Pre);
        loop assigns k, present, values[0 .. count - 1];
        loop variant n - k; */
    for (int32_t k = 0; k < n; k++) {
        int32_t id = HF_FN(seek_)(t, hashes[k], keys[first + k]);
        present += id != HF_NONE;
        HF_FN(report_)(values, first + k, HF_FN(value_at_)(t, id)) /*@ ghost (t, keys) */;
    }
    return present;
}

/* Sets each of `values` to what find gives for that one of `keys`. Returns how many are present.
 * Cost: O(k). */
/*@ requires valid: HF_FN(valid)(t) && HF_FN(are_keys)(keys, count);
    requires values: HF_FN(takes_pointers)(t, keys, count, values);
    terminates \true; exits \false;
    assigns values[0 .. count - 1];
    ensures valid: HF_FN(valid)(t) && 0 <= \result <= count; */
HF_PUBLIC int32_t HF_FN(find_many)(hf_table *t, int32_t count, const hf_key *keys,
                                   hf_value **values)
{
    hf_check_count(__func__, count);
    int32_t present = 0, done = 0;
    /*@ loop invariant range: 0 <= present <= done <= count;
        loop invariant table: HF_FN(valid)(t) && HF_FN(same_blocks){Pre, Here}(t);
        loop invariant keys: HF_FN(are_keys)(keys, count);
        loop assigns done, present, values[0 .. count - 1];
        loop variant count - done; */
    while (done < count) {
        int32_t n = count - done < HF_MAP_BATCH ? count - done : HF_MAP_BATCH;
        present += HF_FN(find_batch_)(t, done, n, keys, values) /*@ ghost (count) */;
        done += n;
    }
    return present;
}

#undef HF_MAP_BATCH
