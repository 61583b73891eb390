/* Needs CONTENDER, the type `bits`, and the macros in capitals. */

static bits kept;

static void fill(const bench_input *in)
{
    for (size_t i = 0; i < in->n; i++)
        ADD(kept, in->values[i] != 0);
}

static uint64_t walk(const bench_input *in)
{
    (void)in;
    uint64_t sum = 0;
    FOR_EACH (it, kept)
        sum += (uint64_t)INDEX(it);
    return sum;
}

static uint64_t count(const bench_input *in)
{
    (void)in;
    return (uint64_t)COUNT(kept);
}

static uint64_t finish(void)
{
    FREE(kept);
    return 0;
}

BENCH_ENTRIES
{
    bench_enter("set bits, 1%", CONTENDER, fill, walk, finish);
    bench_enter("set bits, 50%", CONTENDER, fill, walk, finish);
    bench_enter("set bits, 99%", CONTENDER, fill, walk, finish);
    bench_enter("count bits", CONTENDER, fill, count, finish);
}
