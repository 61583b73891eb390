/* The broken preconditions that the three tables share, and their limit. Include it after `misused`,
   with ADD(table, number), KEY_AT(table, id), JOIN(table, other) and misuse_own_calls. */

static misused m, more;

/* A key with the same tag might still be found. */
static inline void misuse_changed_key(void)
{
    while (hf_groups_tag(misused_filing_(KEY_AT(&m, 0))) == hf_groups_tag(misused_filing_(0)))
        KEY_AT(&m, 0) += 1000;
    REFUSED_IN(holdfast, "to hash as when it was added", misused_remove_by_id(&m, 0));
    KEY_AT(&m, 0) = 0;
}

static inline void misuse(int call, int32_t size, int32_t excess)
{
    choose_misuse(call, size + 1, excess);
    for (int32_t i = 0; i < bad.size; i++)
        HF_FUZZ_EXPECT("add", i, ADD(&m, i));
    REFUSES(misused_at, &m, bad.index);
    REFUSES(misused_at_const, &m, bad.index);
    REFUSES(misused_remove_by_id, &m, bad.index);
    REFUSES(misused_first, &m, bad.count);
    REFUSES(misused_reserve, &m, bad.count);
    REFUSES(misused_reset, &m, bad.count);
    REFUSES(misused_empty, &m, bad.count);
    REFUSES(misused_find_id_by_hash, &m, 0, NULL, NULL);
    misuse_changed_key();
    refusals_to_skip -= refusals_to_skip < 0 ? 0 : 31; /* A kind's own calls count from 40. */
    misuse_own_calls(&m);
    HF_FUZZ_EXPECT("num", bad.size, misused_num(&m));
    for (int32_t i = 0; i < bad.size; i++)
        HF_FUZZ_EXPECT("contents", i, misused_find_id(&m, i));
    misused_free(&m);
}

HF_FUZZ_RULE(200, misuse, A_MISUSE)
{
    PLAY(misuse(call, size, excess));
}

static inline void meet_limit(int excess)
{
    int32_t limit = 30, wanted = limit + excess;
    HF_FUZZ_EXPECT("limit", limit, misused_limit());
    HF_FUZZ_EXPECT("reserve", wanted <= limit, misused_reserve(&m, wanted));
    misused_free(&m);
    for (int32_t i = 0; i < wanted; i++)
        HF_FUZZ_EXPECT("add", i < limit ? i : HF_NONE, ADD(&m, i));
    HF_FUZZ_EXPECT("append", true, misused_append(&more, &m));
    misused_free(&m);
    misused_free(&more);
    for (int32_t i = 0; i < wanted; i++)
        HF_FUZZ_EXPECT("add", i / 2, ADD(i % 2 ? &more : &m, i));
    HF_FUZZ_EXPECT("join", wanted <= limit, JOIN(&m, &more));
    HF_FUZZ_EXPECT("num", wanted <= limit ? wanted : (wanted + 1) / 2, misused_num(&m));
    misused_free(&m);
    misused_free(&more);
}

HF_FUZZ_RULE(201, meet_limit, (int, excess, AN_EXCESS))
{
    PLAY(meet_limit(excess));
}
