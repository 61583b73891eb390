/* Needs CONTENDER, the type `sequence` of int32_t, and the macros in capitals. */

static sequence kept;

static uint64_t add_all(const bench_input *in)
{
    sequence local = EMPTY;
    for (size_t i = 0, n = in->n; i < n; i++)
        ADD(local, (int32_t)in->values[i]);
    kept = BENCH_MOVE(local);
    return 0;
}

static void fill(const bench_input *in)
{
    add_all(in);
}

#ifdef FIND
static uint64_t find_some(const bench_input *in)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < BENCH_LINEAR_CALLS; i++)
        sum += (uint64_t)FIND(kept, (int32_t)in->queries[i]);
    return sum;
}
#endif

static uint64_t insert_and_remove(const bench_input *in)
{
    const int32_t middle = (int32_t)(in->n / 2);
    for (size_t i = 0; i < BENCH_LINEAR_CALLS; i++) {
        INSERT(kept, middle, (int32_t)in->queries[i]);
        REMOVE_AT(kept, middle - 1);
    }
    return 0;
}

static uint64_t finish(void)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < (size_t)NUM(kept); i++)
        sum = bench_fold(sum, (uint32_t)DATA(kept)[i]);
    FREE(kept);
    return sum;
}

BENCH_ENTRIES
{
    bench_enter("array add", CONTENDER, NULL, add_all, finish);
    bench_enter("array insert and remove", CONTENDER, fill, insert_and_remove, finish);
#ifdef FIND
    bench_enter("array find", CONTENDER, fill, find_some, finish);
#endif
}
