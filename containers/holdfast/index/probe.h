/* A look-up yields the ids that have its hash's tag, and among them all that are filed under it. */

/* What nearly every look-up needs, in few instructions: its first candidate, or HF_NONE if it has
 * none. If the home group cannot tell, the result is HF_FURTHER. */
/*@ requires groups: hf_groups_valid(g, n);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: (\result == HF_FURTHER && n > 0) || \result == HF_NONE ||
      (0 <= \result && n > 0 && hf_stored(g, n, \result) && hf_filed(g, n, h, \result));
    ensures none: \result == HF_NONE ==> \forall integer id; !hf_filed(g, n, h, id); */
static inline HF_ALWAYS_INLINE int32_t hf_groups_guess(const hf_index_byte *g, int64_t n,
                                                       uint64_t h)
{
    /*@ ghost hf_define_groups(g, n); */
    if (HF_UNLIKELY(n == 0))
        return HF_NONE;
    int64_t p = hf_groups_home(h, n);
    uint64_t lanes = hf_group_match(g, p, h);
    if (lanes == 0)
        return HF_UNLIKELY(hf_group_flagged(g, p, hf_groups_flag(h))) ? HF_FURTHER : HF_NONE;
    /* A processor that expects a match runs this before the tags have come. */
    hf_group_prefetch(g, HF_ID_AT(n, p, 0));
    int64_t j = hf_group_first(lanes);
    /*@ assert met: hf_met_at(g, n, h, hf_id_at(g, n, p, j), p, j); */
    int32_t id = hf_group_id(g, n, p, j);
    hf_known(id >= 0);
    return id;
}

/* Goes on to the first candidate that `at` has not passed. Every group may have the flag, so it
 * counts its steps. */
/*@ requires groups: hf_groups_exist(g, n) && hf_lanes_fit(g, n) && 0 <= hf_groups_home(h, n) < n;
    requires probe: hf_probe_holds(g, n, h, at);
    terminates \true; exits \false;
    assigns \nothing;
    ensures stands: hf_probe_stands(g, n, h, \result);
    ensures onward: \result.id == HF_NONE || hf_probe_position(at) <= hf_probe_position(\result);
    ensures complete: \forall integer id; hf_ahead(g, n, h, hf_probe_position(at), id) ==>
      hf_to_come(g, n, h, \result, id); */
HF_OUTLINED hf_probe hf_probe_settle(const hf_index_byte *g, int64_t n, uint64_t h, hf_probe at)
{
    uint32_t flag = hf_groups_flag(h);
    /*@ ghost int64_t start = HF_LANES * at.steps + at.lane; */
    /*@ loop invariant holds: hf_probe_holds(g, n, h, at) && start <= hf_probe_position(at);
        loop invariant passed: \forall integer id, p, j;
          hf_met_at(g, n, h, id, p, j) && start <= HF_LANES * hf_distance(n, h, p) + j ==>
            hf_probe_position(at) <= HF_LANES * hf_distance(n, h, p) + j;
        loop assigns at;
        loop variant n - at.steps; */
    while (at.rest == 0) {
        /*@ assert none: \forall integer j; at.lane <= j < HF_LANES ==>
              !hf_word_bit(at.rest, j) && hf_tag_at(g, at.group, j) != hf_groups_tag(h); */
        if (!hf_group_flagged(g, at.group, flag) || at.steps + 1 == n) {
            at.id = HF_NONE;
            return at;
        }
        at.steps++;
        at.group = at.group + 1 == n ? 0 : at.group + 1;
        at.lane = 0;
        at.rest = hf_group_match(g, at.group, h);
    }
    int32_t lane = hf_word_lowest(at.rest);
    /*@ assert first: \forall integer j; at.lane <= j < lane ==>
          !hf_word_bit(at.rest, j) && hf_tag_at(g, at.group, j) != hf_groups_tag(h); */
    /*@ assert used: hf_used(g, n, at.group, lane) &&
          hf_id_at(g, n, at.group, lane) <= INT32_MAX; */
    at.lane = lane;
    at.id = hf_group_id(g, n, at.group, lane);
    return at;
}

/*@ requires groups: hf_groups_valid(g, n);
    terminates \true; exits \false;
    assigns \nothing;
    ensures stands: hf_probe_stands(g, n, h, \result);
    ensures stored: \result.id == HF_NONE || hf_stored(g, n, \result.id);
    ensures complete: \forall integer id; hf_filed(g, n, h, id) ==>
      hf_to_come(g, n, h, \result, id); */
static inline hf_probe hf_probe_first(const hf_index_byte *g, int64_t n, uint64_t h)
{
    /*@ ghost hf_define_groups(g, n); */
    hf_probe at = {HF_NONE, 0, 0, 0, 0};
    if (n == 0)
        return at;
    at.group = hf_groups_home(h, n);
    at.rest = hf_group_match(g, at.group, h);
    /*@ assert all: \forall integer id; hf_filed(g, n, h, id) ==>
          hf_ahead(g, n, h, hf_probe_position(at), id); */
    return hf_probe_settle(g, n, h, at);
}

/*@ requires groups: hf_groups_valid(g, n);
    requires probe: at.id != HF_NONE && hf_probe_stands(g, n, h, at);
    terminates \true; exits \false;
    assigns \nothing;
    ensures stands: hf_probe_stands(g, n, h, \result);
    ensures stored: \result.id == HF_NONE || hf_stored(g, n, \result.id);
    ensures onward: 0 <= hf_probe_left(n, \result) < hf_probe_left(n, at);
    ensures complete: \forall integer id; id != at.id && hf_to_come(g, n, h, at, id) ==>
      hf_to_come(g, n, h, \result, id); */
static inline hf_probe hf_probe_next(const hf_index_byte *g, int64_t n, uint64_t h, hf_probe at)
{
    /*@ ghost hf_define_groups(g, n); */
    /*@ ghost hf_home_is_a_group(h, n); */
    hf_probe past = at;
    past.rest = hf_word_pass(at.rest) /*@ ghost (at.lane) */;
    past.lane++;
    /*@ assert others: \forall integer id; id != at.id && hf_to_come(g, n, h, at, id) ==>
          hf_ahead(g, n, h, hf_probe_position(past), id); */
    return hf_probe_settle(g, n, h, past);
}
