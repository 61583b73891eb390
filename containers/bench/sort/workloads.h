/* Needs CONTENDER, SORT_NUMBERS and SORT_WIDES, and takes SORT_RECORDS. With STABLE_CONTENDER, it
 * needs STABLE_SORT_NUMBERS and STABLE_SORT_RECORDS too. Every contender's elements are in the arrays of arrays.h. */

static numbers some_numbers;
static wides some_wides;
static records some_records;

static void fill_numbers(const bench_input *in)
{
    bench_require(numbers_reserve(&some_numbers, (int32_t)in->n));
    for (size_t i = 0; i < in->n; i++)
        numbers_add(&some_numbers, (uint32_t)in->values[i]);
}

static void fill_wides(const bench_input *in)
{
    bench_require(wides_from_array(&some_wides, (int32_t)in->n, in->values));
}

#ifdef SORT_RECORDS
static void fill_records(const bench_input *in)
{
    bench_require(records_reserve(&some_records, (int32_t)in->n));
    for (size_t i = 0; i < in->n; i++) {
        bench_record record = {in->values[i], i};
        records_add(&some_records, record);
    }
}
#endif

static uint64_t finish(void)
{
    uint64_t sum = 0;
    for (int32_t i = 0; i < numbers_num(&some_numbers); i++)
        sum = bench_fold(sum, *numbers_at(&some_numbers, i));
    for (int32_t i = 0; i < wides_num(&some_wides); i++)
        sum = bench_fold(sum, *wides_at(&some_wides, i));
    for (int32_t i = 0; i < records_num(&some_records); i++)
        sum = bench_fold(sum, records_at(&some_records, i)->payload);
    numbers_free(&some_numbers);
    wides_free(&some_wides);
    records_free(&some_records);
    return sum;
}

#define RUN(name, call)                         \
    static uint64_t name(const bench_input *in) \
    {                                           \
        (void)in;                               \
        call;                                   \
        return 0;                               \
    }

RUN(sort_numbers, SORT_NUMBERS(&some_numbers))
RUN(sort_wides, SORT_WIDES(&some_wides))
#ifdef SORT_RECORDS
RUN(sort_records, SORT_RECORDS(&some_records))
#endif
#ifdef STABLE_CONTENDER
RUN(stably_numbers, STABLE_SORT_NUMBERS(&some_numbers))
RUN(stably_records, STABLE_SORT_RECORDS(&some_records))
#endif

BENCH_ENTRIES
{
    bench_enter("sort numbers", CONTENDER, fill_numbers, sort_numbers, finish);
    bench_enter("sort 64-bit numbers", CONTENDER, fill_wides, sort_wides, finish);
#ifdef SORT_RECORDS
    bench_enter("sort records", CONTENDER, fill_records, sort_records, finish);
#endif
    bench_enter("sort sorted", CONTENDER, fill_numbers, sort_numbers, finish);
    bench_enter("sort reversed", CONTENDER, fill_numbers, sort_numbers, finish);
    bench_enter("sort few values", CONTENDER, fill_numbers, sort_numbers, finish);
#ifdef STABLE_CONTENDER
    const char *who = STABLE_CONTENDER;
    bench_enter("stable sort numbers", who, fill_numbers, stably_numbers, finish);
    bench_enter("stable sort records", who, fill_records, stably_records, finish);
    bench_enter("stable sort numbers, 99% sorted", who, fill_numbers, stably_numbers, finish);
    bench_enter("stable sort records, 99% sorted", who, fill_records, stably_records, finish);
#endif
}
