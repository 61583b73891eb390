/* Needs CONTENDER, and put, find, erase, sum_values and clear on the contender's one table. Its
 * values are uint64_t, and find gives 0 for an absent key. With STRING_KEYS, a key is the address
 * of a C string. */

static uint64_t put_all(const bench_input *in)
{
    for (size_t i = 0, n = in->n; i < n; i++)
        put(in->values[i], i + 1);
    return 0;
}

static void fill(const bench_input *in)
{
    put_all(in);
}

static uint64_t find_all(const bench_input *in)
{
    uint64_t sum = 0;
    for (size_t i = 0, n = in->n; i < n; i++)
        sum += find(in->queries[i]);
    return sum;
}

static uint64_t finish(void)
{
    uint64_t sum = sum_values();
    clear();
    return sum;
}

#ifdef STRING_KEYS
BENCH_ENTRIES
{
    bench_enter("map insert, strings", CONTENDER, NULL, put_all, finish);
    bench_enter("map hit, strings", CONTENDER, fill, find_all, finish);
}
#else
/* Replaces every key with a new one, in random order, and then each of those with the old. */
static uint64_t churn(const bench_input *in)
{
    for (uint64_t flip = 0; flip < 2; flip++)
        for (size_t i = 0, n = in->n; i < n; i++) {
            erase(in->queries[i] ^ -flip);
            put(~in->queries[i] ^ -flip, i);
        }
    return 0;
}

static uint64_t iterate(const bench_input *in)
{
    (void)in;
    return sum_values();
}

#ifndef FIND_MANY
#define FIND_MANY find_all
#endif

BENCH_ENTRIES
{
    bench_enter("map insert", CONTENDER, NULL, put_all, finish);
    bench_enter("map hit", CONTENDER, fill, find_all, finish);
    bench_enter("map miss", CONTENDER, fill, find_all, finish);
    bench_enter("map churn", CONTENDER, fill, churn, finish);
    bench_enter("map find_many", CONTENDER, fill, FIND_MANY, finish);
    bench_enter("map iterate", CONTENDER, fill, iterate, finish);
}
#endif
