/* Needs CONTENDER, the type `heap` of uint32_t, and the macros in capitals. */

static heap kept;

static uint64_t push_all(const bench_input *in)
{
    heap local = EMPTY;
    for (size_t i = 0, n = in->n; i < n; i++)
        PUSH(local, (uint32_t)in->values[i]);
    kept = BENCH_MOVE(local);
    return 0;
}

static void fill(const bench_input *in)
{
    push_all(in);
}

static uint64_t pop_all(const bench_input *in)
{
    uint64_t sum = 0;
    for (size_t i = 0, n = in->n; i < n; i++)
        sum = bench_fold(sum, POP(kept));
    return sum;
}

static uint64_t finish(void)
{
    uint64_t sum = (uint64_t)NUM(kept);
    for (int i = 0; i < 100 && NUM(kept) > 0; i++)
        sum = bench_fold(sum, POP(kept));
    FREE(kept);
    return sum;
}

BENCH_ENTRIES
{
    bench_enter("heap push", CONTENDER, NULL, push_all, finish);
    bench_enter("heap pop", CONTENDER, fill, pop_all, finish);
}
