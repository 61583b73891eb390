/* Changing the index. */

/* Makes n groups, which may be uninitialised, an empty index. */
/*@ requires groups: hf_groups_exist(g, n);
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures empty: hf_groups_valid(g, n) && hf_none_stored(g, n); */
static inline void hf_groups_clear(hf_index_byte *g, int64_t n)
{
    /*@ loop invariant range: 0 <= k <= HF_TAG_AT(n, 0);
        loop invariant empty: \forall integer q, j; hf_lane(n, q, j) && HF_TAG_AT(q, j) < k ==>
          hf_tag_at(g, q, j) == 0;
        loop assigns k, HF_GROUPS(g, n);
        loop variant HF_TAG_AT(n, 0) - k; */
    for (int64_t k = 0; k < HF_TAG_AT(n, 0); k++)
        g[k].bits = 0;
    /*@ ghost hf_define_groups(g, n); */
}

/* Files a new id in an empty lane that a look-up of h reaches. */
/*@ requires groups: hf_groups_valid(g, n) && hf_lane(n, p, j) && hf_tag_at(g, p, j) == 0;
    requires id: 0 <= id < hf_groups_room(n) && !hf_stored(g, n, id);
    requires path: hf_goes(g, n, h, hf_distance(n, h, p));
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures valid: hf_groups_valid(g, n);
    ensures others: hf_others_filed{Old, Here}(g, n, id);
    ensures filed: hf_filed(g, n, h, id); */
static inline void hf_groups_write(hf_index_byte *g, int64_t n, int64_t p, int32_t j, uint64_t h,
                                   int32_t id)
{
    /*@ ghost hf_define_groups(g, n); */
    hf_group_put(g, n, p, j, hf_groups_tag(h), id);
    /*@ assert used: \forall integer q, k; q != p || k != j ==>
          (hf_used(g, n, q, k) <==> hf_used{Pre}(g, n, q, k)); */
    /*@ assert goes: \forall integer x, d; hf_goes{Pre}(g, n, x, d) ==> hf_goes(g, n, x, d); */
    /*@ assert met: \forall integer x, i, q, k; hf_met_at{Pre}(g, n, x, i, q, k) ==>
          hf_met_at(g, n, x, i, q, k); */
    /*@ assert own: hf_met_at(g, n, h, id, p, j); */
    /*@ ghost hf_define_groups(g, n); */
}

/* Empties the lane of an id. */
/*@ requires groups: hf_groups_valid(g, n) && hf_used(g, n, p, j) && hf_id_at(g, n, p, j) == id;
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures valid: hf_groups_valid(g, n);
    ensures others: hf_others_filed{Old, Here}(g, n, id);
    ensures gone: !hf_stored(g, n, id); */
static inline void hf_groups_erase(hf_index_byte *g, int64_t p, int64_t j)
/*@ ghost (int64_t n, int32_t id) */
{
    /*@ ghost hf_define_groups(g, n); */
    hf_group_vacate(g, p, j) /*@ ghost (n) */;
    /*@ assert used: \forall integer q, k;
          hf_used(g, n, q, k) <==> hf_used{Pre}(g, n, q, k) && (q != p || k != j); */
    /*@ assert goes: \forall integer x, d; hf_goes{Pre}(g, n, x, d) ==> hf_goes(g, n, x, d); */
    /*@ assert met: \forall integer x, i, q, k; i != id && hf_met_at{Pre}(g, n, x, i, q, k) ==>
          hf_met_at(g, n, x, i, q, k); */
    /*@ ghost hf_define_groups(g, n); */
}

/* Returns the first group from home that has an empty lane, and flags those before it. */
/*@ requires groups: hf_groups_valid(g, n) && 0 < n;
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures valid: hf_groups_valid(g, n) && hf_all_filed{Old, Here}(g, n);
    ensures room: \exists integer j; hf_lane(n, \result, j) && hf_tag_at(g, \result, j) == 0;
    ensures path: hf_goes(g, n, h, hf_distance(n, h, \result)); */
static inline int64_t hf_groups_open(hf_index_byte *g, int64_t n, uint64_t h)
{
    /*@ ghost hf_define_groups(g, n); */
    /*@ ghost hf_find_empty_lane(g, n); */
    int64_t p = hf_groups_home(h, n);
    uint32_t flag = hf_groups_flag(h);
    /*@ loop invariant range: 0 <= p < n;
        loop invariant lanes: hf_lanes_kept{Pre, Here}(g, n, HF_NONE, 0);
        loop invariant flags: hf_flags_kept{Pre, Here}(g, n);
        loop invariant path: hf_goes(g, n, h, hf_distance(n, h, p));
        loop invariant ahead: \forall integer q, j;
          hf_lane(n, q, j) && hf_tag_at{Pre}(g, q, j) == 0 ==>
          hf_distance(n, h, p) <= hf_distance(n, h, q);
        loop assigns p, HF_GROUPS(g, n);
        loop variant n - hf_distance(n, h, p); */
    for (;;) {
        uint64_t empty = hf_group_vacancies(g, p);
        if (empty != 0) {
            /*@ ghost hf_word_borrow(empty); */
            break;
        }
        /*@ assert full: \forall integer j; hf_lane(n, p, j) ==> hf_tag_at{Pre}(g, p, j) != 0; */
        /*@ assert not_last: hf_distance(n, h, p) < n - 1; */
        hf_group_flag(g, p, flag) /*@ ghost (n) */;
        p = p + 1 == n ? 0 : p + 1;
    }
    /*@ assert used: \forall integer q, k; hf_used(g, n, q, k) <==> hf_used{Pre}(g, n, q, k); */
    /*@ assert goes: \forall integer x, d; hf_goes{Pre}(g, n, x, d) ==> hf_goes(g, n, x, d); */
    /*@ assert met: \forall integer x, i, q, k; hf_met_at{Pre}(g, n, x, i, q, k) ==>
          hf_met_at(g, n, x, i, q, k); */
    /*@ ghost hf_define_groups(g, n); */
    return p;
}

/* Files a new id under h if its home has an empty lane, and returns whether it had. */
/*@ requires groups: hf_groups_valid(g, n);
    requires id: 0 <= id < hf_groups_room(n) && !hf_stored(g, n, id);
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures valid: hf_groups_valid(g, n);
    ensures result: \result ? hf_filed(g, n, h, id) : !hf_stored(g, n, id);
    ensures others: hf_others_filed{Old, Here}(g, n, id); */
static inline bool hf_groups_insert_home(hf_index_byte *g, int64_t n, uint64_t h, int32_t id)
{
    int64_t home = hf_groups_home(h, n);
    uint64_t empty = hf_group_vacancies(g, home);
    if (HF_UNLIKELY(empty == 0))
        return false;
    hf_groups_write(g, n, home, hf_word_lowest(empty), h, id);
    return true;
}

/* Files a new id under h. Returns whether its home had not had its flag. */
/*@ requires groups: hf_groups_valid(g, n);
    requires id: 0 <= id < hf_groups_room(n) && !hf_stored(g, n, id);
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures valid: hf_groups_valid(g, n);
    ensures filed: hf_filed(g, n, h, id);
    ensures others: hf_others_filed{Old, Here}(g, n, id); */
HF_OUTLINED bool hf_groups_insert(hf_index_byte *g, int64_t n, uint64_t h, int32_t id)
{
    bool was_flagged = hf_group_flagged(g, hf_groups_home(h, n), hf_groups_flag(h));
    int64_t p = hf_groups_open(g, n, h);
    hf_groups_write(g, n, p, hf_word_lowest(hf_group_vacancies(g, p)), h, id);
    return !was_flagged;
}

/* Removes an id if it is the first candidate in the home of h, and returns whether it was. After a
 * look-up, the compiler already has all that this reads. */
/*@ requires groups: hf_groups_valid(g, n) && 0 < n;
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures valid: hf_groups_valid(g, n);
    ensures result: \result ? !hf_stored(g, n, id) : hf_all_filed{Old, Here}(g, n);
    ensures others: hf_others_filed{Old, Here}(g, n, id); */
static inline bool hf_groups_remove_home(hf_index_byte *g, int64_t n, uint64_t h, int32_t id)
{
    /*@ ghost hf_define_groups(g, n); */
    int64_t p = hf_groups_home(h, n);
    uint64_t lanes = hf_group_match(g, p, h);
    if (HF_UNLIKELY(lanes == 0))
        return false;
    int64_t j = hf_group_first(lanes);
    /*@ assert used: hf_used(g, n, p, j); */
    if (HF_UNLIKELY(hf_group_id(g, n, p, j) != id))
        return false;
    hf_groups_erase(g, p, j) /*@ ghost (n, id) */;
    return true;
}

/* Removes an id if it is filed under h, and returns whether it was. */
/*@ requires groups: hf_groups_valid(g, n);
    requires id: 0 <= id < hf_groups_room(n) && (hf_filed(g, n, h, id) || !hf_stored(g, n, id));
    terminates \true; exits \false;
    assigns HF_GROUPS(g, n);
    ensures valid: hf_groups_valid(g, n);
    ensures gone: !hf_stored(g, n, id);
    ensures result: \result <==> \old(hf_filed(g, n, h, id));
    ensures others: hf_others_filed{Old, Here}(g, n, id); */
HF_OUTLINED bool hf_groups_remove(hf_index_byte *g, int64_t n, uint64_t h, int32_t id)
{
    hf_probe at = hf_probe_first(g, n, h);
    /*@ loop invariant ahead: hf_probe_stands(g, n, h, at) &&
          (hf_filed(g, n, h, id) ==> hf_to_come(g, n, h, at, id));
        loop invariant stored: at.id == HF_NONE || hf_stored(g, n, at.id);
        loop assigns at;
        loop variant hf_probe_left(n, at); */
    while (at.id != id && at.id != HF_NONE)
        at = hf_probe_next(g, n, h, at);
    if (at.id != id)
        return false;
    hf_groups_erase(g, at.group, at.lane) /*@ ghost (n, id) */;
    return true;
}
