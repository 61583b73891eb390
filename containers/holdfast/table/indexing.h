/* Filing ids in the index, and rebuilding or replacing it. */

/*@ requires slots: HF_SLOTS(shaped)(&t->slots) && HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \valid_read(\result) && \base_addr(\result) == \base_addr(t->slots.cells);
    ensures key: *\result == HF_FN(key_of)(HF_HELD(t, id)); */
static inline const hf_key *HF_FN(key_at_)(const hf_table *t, int32_t id)
{
    return HF_FN(key_in_)(HF_SLOTS(held_)(t->slots.cells, id));
}

/* What the index files the element's key under. */
/*@ requires slots: HF_FN(filled)(&t->slots) && HF_TAKEN(t, id);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(filing)(HF_LABEL(t, id)); */
static inline uint64_t HF_FN(filing_at_)(const hf_table *t, int32_t id)
{
    return HF_FN(filing_)(*HF_FN(key_at_)(t, id));
}

/* True of every key but one such as a NaN, which the proofs take not to exist. */
/*@ requires key: \valid_read(key) && HF_FN(key_comparable)(*key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result; */
static inline bool HF_FN(equals_itself_)(const hf_key *key)
{
    /*@ ghost HF_FN(define_identity)(*key, *key); */
    return HF_FN(key_equal_)(key, *key);
}

/* Files a new id under h, and returns whether that set a flag in its home.
 *
 * No look-up finds a key that does not equal itself, so each add of one makes another element with
 * the same hash. Those that their home has no lane for stay out of the index, and so never lengthen
 * a probe. Other keys seldom pay for the test. */
/*@ requires groups: hf_groups_valid(g, n);
    requires id: 0 <= id < hf_groups_room(n) && !hf_stored(g, n, id);
    requires key: \valid_read(key) && HF_FN(key_comparable)(*key);
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures valid: hf_groups_valid(g, n);
    ensures filed: hf_filed(g, n, h, id);
    ensures others: hf_others_filed{Old, Here}(g, n, id); */
static inline HF_ALWAYS_INLINE bool HF_FN(enter_)(hf_index_byte *g, int64_t n, uint64_t h,
                                                  int32_t id, const hf_key *key)
{
    return !hf_groups_insert_home(g, n, h, id) && HF_FN(equals_itself_)(key) &&
           hf_groups_insert(g, n, h, id);
}

/*@ requires table: HF_FN(lacks)(t, id);
    requires leader: HF_TAKEN(t, id) && HF_FN(leads)(HF_HELD(t, id));
    requires hash: h == HF_FN(filing)(HF_LABEL(t, id));
    terminates \true; exits \false;
    assigns HF_TABLE_INDEX(t);
    ensures valid: HF_FN(valid)(t); */
static inline void HF_FN(file_)(hf_table *t, uint64_t h, int32_t id)
{
    if (HF_FN(enter_)(t->groups, t->num_groups, h, id, HF_FN(key_at_)(t, id)) && t->patience > 0)
        t->patience--;
}

/* If the index lacks a key that equals itself, the key was changed where it lay. */
/*@ requires key: \valid_read(key) && (was_filed || (HF_FN(key_comparable)(*key) &&
      !HF_FN(key_equal)(*key, *key)));
    terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(check_filed_)(bool was_filed, const hf_key *key, int32_t id)
{
    if (!was_filed)
        hf_check(!HF_FN(key_equal_)(key, *key), "holdfast",
                 "id %lld: expected its key to hash as when it was added", id, 0, 0);
}

/*@ requires valid: HF_FN(valid)(t);
    requires leader: HF_TAKEN(t, id) && HF_FN(leads)(HF_HELD(t, id));
    requires hash: h == HF_FN(filing)(HF_LABEL(t, id));
    terminates \true; exits \false;
    assigns HF_TABLE_GROUPS(t);
    ensures lacks: HF_FN(lacks)(t, id); */
static inline void HF_FN(unfile_)(hf_table *t, uint64_t h, int32_t id)
{
    if (hf_groups_remove_home(t->groups, t->num_groups, h, id))
        return;
    bool was_filed = hf_groups_remove(t->groups, t->num_groups, h, id);
    HF_FN(check_filed_)(was_filed, HF_FN(key_at_)(t, id), id);
}

/* Files every leader anew, which leaves no stale overflow flag. */
/*@ requires table: HF_FN(stocked)(t) && t->slots.end <= hf_groups_room(t->num_groups);
    terminates \true; exits \false;
    assigns HF_TABLE_INDEX(t);
    ensures valid: HF_FN(valid)(t); */
HF_OUTLINED void HF_FN(rebuild_)(hf_table *t)
{
    hf_index_byte *g = t->groups;
    int64_t n = t->num_groups;
    /* A stored tag may alias anything. Read again after each one, these would make every cache
     * miss wait for the last. */
    const hf_cell *cells = t->slots.cells;
    const uint64_t *words = t->slots.words;
    int32_t end = t->slots.end;
    int64_t secret = t->secret;
    hf_groups_clear(g, n);
    /*@ loop invariant range: 0 <= i <= t->slots.end;
        loop invariant indexed: HF_FN(indexed)(t, i, HF_NONE);
        loop assigns i, HF_GROUPS(g, n);
        loop variant t->slots.end - i; */
    for (int32_t i = 0; i < end; i++) {
        /*@ ghost HF_SLOTS(define_slots)(); */
        if (!hf_words_get(words, i))
            continue;
        /*@ assert taken: HF_TAKEN(t, i); */
        const hf_element *held = HF_SLOTS(held_)(cells, i);
        if (!HF_FN(leads_)(held))
            continue;
        const hf_key *key = HF_FN(key_in_)(held);
        (void)HF_FN(enter_)(g, n, HF_FN(filing_under_)(*key, secret), i, key);
    }
    t->patience = n / 3 + 1;
}

/* The same, in the first n groups of the block. */
/*@ requires table: HF_FN(stocked)(t) && 0 <= n <= t->max_groups;
    requires room: t->slots.end <= hf_groups_room(n);
    terminates \true; exits \false;
    assigns t->num_groups, t->patience, HF_GROUPS(t->groups, n);
    ensures valid: HF_FN(valid)(t) && t->num_groups == n; */
static inline void HF_FN(rebuild_in_)(hf_table *t, int64_t n)
{
    t->num_groups = n;
    HF_FN(rebuild_)(t);
}

/* The same, with room for `count` ids, and in time that depends on that and not on how large the
 * table once was. An index that was cut down grows again within its block. */
/*@ requires table: HF_FN(stocked)(t) && t->slots.end <= count <= hf_groups_room(t->max_groups);
    terminates \true; exits \false;
    assigns t->num_groups, t->patience, HF_GROUPS(t->groups, t->max_groups);
    ensures valid: HF_FN(valid)(t) && count <= hf_groups_room(t->num_groups); */
static inline void HF_FN(rebuild_for_)(hf_table *t, int32_t count)
{
    int64_t n = (int64_t)hf_lesser((uint64_t)hf_groups_for(count), (uint64_t)t->max_groups);
    HF_FN(rebuild_in_)(t, n <= t->num_groups && t->num_groups / 8 <= n ? t->num_groups : n);
}

/*@ requires table: \valid(t) && HF_SLOTS(shaped)(&t->slots);
    terminates \true; exits \false;
    assigns t->groups, t->num_groups, t->max_groups, t->secret;
    ensures stored: t->groups == g && t->num_groups == n && t->max_groups == n;
    ensures secret: 0 <= t->secret == hf_secret;
    ensures slots: HF_SLOTS(written){Old, Here}(&t->slots, HF_NONE); */
static inline void HF_FN(write_index_)(hf_table *t, hf_index_byte *g, int64_t n)
{
    /*@ ghost HF_SLOTS(define_slots)(); */
    t->groups = g;
    t->num_groups = t->max_groups = n;
    t->secret = (int64_t)hf_hash_secret();
    /*@ ghost HF_SLOTS(define_slots)(); */
}

/* Makes the n groups at g, which may be uninitialised, the index. */
/*@ requires table: \valid(t) && HF_FN(filled)(&t->slots);
    requires groups: HF_FN(houses)(t, g, n) && t->slots.end <= hf_groups_room(n);
    terminates \true; exits \false;
    assigns HF_TABLE_INDEX_FIELDS(t), HF_GROUPS(g, n);
    ensures valid: HF_FN(valid)(t) && t->groups == g && t->num_groups == n && t->max_groups == n;
    ensures slots: HF_SLOTS(same_blocks){Old, Here}(&t->slots) &&
      HF_FN(same_contents){Old, Here}(t); */
static inline void HF_FN(adopt_index_)(hf_table *t, hf_index_byte *g, int64_t n)
{
    /*@ ghost HF_FN(define_opaque)(t); */
    HF_FN(write_index_)(t, g, n);
    /*@ assert kept: HF_FN(kept){Pre, Here}(&t->slots, &t->slots); */
    /*@ ghost HF_FN(define_opaque)(t); */
    HF_FN(rebuild_)(t);
}

/*@ requires table: \valid_read(t);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_SLOTS(allocator)(&t->slots); */
static inline const hf_allocator *HF_FN(allocator_)(const hf_table *t)
{
    return HF_SPARSE_ALLOCATOR(&t->slots);
}

/* As adopt_index_, and releases the old groups. */
/*@ requires table: HF_FN(stocked)(t);
    requires groups: HF_FN(houses)(t, g, n) && t->slots.end <= hf_groups_room(n);
    requires other: g != \null ==> HF_FN(foreign)(t, \base_addr(g));
    terminates \true; exits \false;
    assigns HF_TABLE_INDEX_FIELDS(t), HF_GROUPS(g, n), hf_heap;
    ensures valid: HF_FN(valid)(t) && t->groups == g && t->num_groups == n && t->max_groups == n;
    ensures slots: HF_SLOTS(same_blocks){Old, Here}(&t->slots) &&
      HF_FN(same_contents){Old, Here}(t);
    ensures others: HF_FN(others_live){Old, Here}(t); */
static inline void HF_FN(replace_index_)(hf_table *t, hf_index_byte *g, int64_t n)
{
    if (t->groups)
        hf_groups_release(HF_FN(allocator_)(t), t->groups, t->max_groups);
    HF_FN(adopt_index_)(t, g, n);
}

/* Gives the table an index of n groups, or leaves it the one that it has. */
/*@ requires valid: HF_FN(valid)(t);
    requires n: 0 <= n <= HF_GROUPS_MOST && t->slots.end <= hf_groups_room(n);
    terminates \true; exits \false;
    assigns HF_TABLE_NEW_INDEX(t);
    ensures valid: HF_FN(valid)(t) && HF_FN(foreign_kept){Old, Here}(t);
    ensures slots: HF_SLOTS(same_blocks){Old, Here}(&t->slots) &&
      HF_FN(same_contents){Old, Here}(t);
    ensures done: \result ==> t->num_groups == n && t->max_groups == n;
    ensures failed: !\result ==> hf_may_run_out && HF_FN(same_index){Old, Here}(t); */
static inline bool HF_FN(reindex_)(hf_table *t, int64_t n)
{
    hf_index_byte *g = NULL;
    if (n > 0) {
        g = hf_groups_allocate(HF_FN(allocator_)(t), n);
        if (!g)
            return false;
    }
    HF_FN(replace_index_)(t, g, n);
    return true;
}
