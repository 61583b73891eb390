/* The orders that a trace can choose. Reproducers borrow these. */

/* Traces store these numbers. Those from OR_EQUAL on are not strict weak orders. */
enum { ASCENDING, DESCENDING, BY_REMAINDER, ALL_TIED, OR_EQUAL, ALWAYS, AT_RANDOM, CYCLIC };

enum { MOST_ELEMENTS = 2048 };

static struct {
    unsigned order;
    uint64_t count;
    /* McIlroy's adversary decides how values rank only when it must, so as to make each pivot one of
       the least. A rank of 0 is undecided, and higher than any other. */
    bool is_adversary;
    uint32_t decided, candidate, ranks[MOST_ELEMENTS];
} comparing;

static inline bool adversary_says_before(uint32_t x, uint32_t y)
{
    uint32_t *ranks = comparing.ranks;
    if (ranks[x] == 0 && ranks[y] == 0)
        ranks[x == comparing.candidate ? x : y] = ++comparing.decided;
    if (ranks[x] == 0 || ranks[y] == 0)
        comparing.candidate = ranks[x] == 0 ? x : y;
    return ranks[x] != 0 && (ranks[y] == 0 || ranks[x] < ranks[y]);
}

/* The first three neither rise nor fall, or one pass would find the values in order. */
static inline void start_adversary(void)
{
    memset(comparing.ranks, 0, sizeof comparing.ranks);
    memcpy(comparing.ranks, (uint32_t[]){2, 1, 3}, sizeof(uint32_t[3]));
    comparing.decided = 3;
    comparing.candidate = 0;
    comparing.is_adversary = true;
}

static inline int64_t rank_of(hf_item item)
{
    int64_t value = hf_item_value(item);
    if (comparing.order == DESCENDING)
        return -value;
    if (comparing.order == ALL_TIED)
        return 0;
    return comparing.order == BY_REMAINDER ? value % 5 : value;
}

static inline bool goes_before(hf_item x, hf_item y)
{
    comparing.count++;
    if (comparing.is_adversary)
        return adversary_says_before(hf_item_value(x), hf_item_value(y));
    if (comparing.order == OR_EQUAL)
        return rank_of(x) <= rank_of(y);
    if (comparing.order == AT_RANDOM)
        return (comparing.count * comparing.count + x) * 0x9E3779B97F4A7C15U >> 63;
    if (comparing.order == CYCLIC)
        return (rank_of(x) + 1) % 3 == rank_of(y) % 3;
    return comparing.order == ALWAYS || rank_of(x) < rank_of(y);
}

static inline bool comparator(const hf_item *x, const hf_item *y, void *context)
{
    if (context != &comparing)
        HF_FUZZ_EXPECT("context", true, context == &comparing);
    return goes_before(*x, *y);
}

static inline int64_t occurrences(const hf_item *items, int32_t count, hf_item item)
{
    int64_t times = 0;
    for (int32_t i = 0; i < count; i++)
        times += items[i] == item;
    return times;
}
