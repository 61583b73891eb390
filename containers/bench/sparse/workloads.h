/* Needs CONTENDER, the types `pool` of bench_record and `handle`, and the macros in capitals. */

static pool kept;
static handle handles[2000000];

static inline handle add(pool *to, uint64_t value)
{
    bench_record record = {value, ~value};
    return ADD(to, record);
}

static uint64_t add_all(const bench_input *in)
{
    for (size_t i = 0, n = in->n; i < n; i++)
        handles[i] = add(&kept, in->values[i]);
    return 0;
}

static void fill(const bench_input *in)
{
    add_all(in);
}

static void fill_half(const bench_input *in)
{
    add_all(in);
    for (size_t i = 0; i < in->n; i++)
        if (in->values[i] % 2)
            REMOVE(&kept, handles[i]);
}

/* Removes a random element, and adds another. */
static uint64_t churn(const bench_input *in)
{
    for (size_t i = 0, n = in->n; i < n; i++) {
        handle *chosen = &handles[in->queries[i]];
        REMOVE(&kept, *chosen);
        *chosen = add(&kept, in->values[i]);
    }
    return 0;
}

static uint64_t iterate(const bench_input *in)
{
    (void)in;
    uint64_t sum = 0;
    FOR_EACH (it, &kept)
        sum += ELEMENT(&kept, it).key;
    return sum;
}

static uint64_t finish(void)
{
    uint64_t sum = iterate(NULL);
    FREE(&kept);
    return sum;
}

BENCH_ENTRIES
{
    bench_enter("sparse add", CONTENDER, NULL, add_all, finish);
    bench_enter("sparse churn", CONTENDER, fill, churn, finish);
    bench_enter("sparse iterate", CONTENDER, fill_half, iterate, finish);
}
