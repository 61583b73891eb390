// Every field of the set, the map, the multimap and the cache. store.h says how to vary them.
#include "store.h"

#define HAS_KEY [&](entry e) { return hf_item_equal(e.key, key); }
#define FIND(name)                                                                 \
    ASK(name, (void *c, hf_item key, hf_item *value), size_t i = place_of(c, key); \
        return i < N && (*value = E.value, true))
#define PAIR_TRAITS .holds_keys = keys_are, .takes_null_keys = says("NULLS")

static size_t place_of(void *c, hf_item key)
{
    return first(c, HAS_KEY);
}

static bool has(void *c, hf_item key)
{
    return place_of(c, key) < N;
}

#ifdef KIND_cache
// The entry that goes next is the first. EVICTS is oldest, renewing or any, if it is not the least recent.
static const bool is_by_age = says("EVICTS", "oldest") || says("EVICTS", "renewing");

static void put(void *c, entry given)
{
    size_t i = place_of(c, given.key);
    bool keeps_place = i < N && says("EVICTS", "oldest");
    if (i < N || N == LIMIT)
        erase(c, i < N ? i : says("EVICTS", "any") || !works("evicts") ? N / 2 : 0);
    put_at(c, keeps_place ? i : N, given);
}

static bool use(void *c, hf_item key, hf_item *value)
{
    size_t i = place_of(c, key);
    if (i == N)
        return false;
    *value = E.value;
    if (!is_by_age)
        of(c).push_back(take(c, i));
    return true;
}

HF_FUZZ_CACHE(cache) = {
    COMMON(hf_fuzz_visit_pair(E.key, E.value), true,
           for (size_t i = of(from).size(); i-- > 0;) if (!has(c, of(from)[i].key))
               put_at(c, N / 2, take(from, i))),
    TRY(put, 0, (void *c, hf_item key, hf_item value), put(c, taken(key, value))),
    ASK(find, (void *c, hf_item key, hf_item *value), return use(c, key, value)),
    ASK(remove, (void *c, hf_item key), return erase_if(c, HAS_KEY) > 0),
    FIND(peek) IF(!is_variant),
    .evicts = is_by_age               ? HF_FUZZ_EVICTS_OLDEST
              : says("EVICTS", "any") ? HF_FUZZ_EVICTS_ANY
                                      : HF_FUZZ_EVICTS_LEAST_RECENT,
    PAIR_TRAITS,
    TRAITS_WITH(LIMIT, false),
};
#else

#if defined(KIND_multimap)
static const bool keeps_duplicates = true;
#elif defined(KIND_set)
static const bool keeps_duplicates = is_variant;
#else
static const bool keeps_duplicates = false;
#endif

// The first place whose key is at least this one, or above it.
static size_t bound(void *c, hf_item key, bool is_above = false)
{
    return first(c, [&](entry e) { return compare(e.key, key) >= is_above; });
}

static void put(void *c, entry given)
{
    if (!keeps_duplicates && has(c, given.key))
        erase(c, place_of(c, given.key));
    put_at(c, bound(c, given.key), given);
}

static bool key_at(void *c, size_t i, hf_item *found)
{
    return i < N && (*found = E.key, true);
}

[[maybe_unused]] static size_t count(void *c, hf_item key)
{
    return bound(c, key, true) - bound(c, key);
}

#define MERGE                                             \
    for (size_t i = of(from).size(); i-- > 0;)            \
        if (keeps_duplicates || !has(c, of(from)[i].key)) \
    put(c, take(from, i))
#define NEAREST(name, place) \
    ASK(name, (void *c, hf_item key, hf_item *found), return key_at(c, place, found)) NEW
#define TABLE(visit, removal)                                                                      \
    DO(remove_range, (void *c, size_t i, size_t count), erase(c, i, count))                        \
    NEW, DO(remove_own, (void *c, hf_item key), erase(c, place_of(c, key), removal)) NEW,          \
        NEAREST(below, bound(c, key) - 1), NEAREST(at_most, bound(c, key, true) - 1),              \
        NEAREST(at_least, bound(c, key)), NEAREST(above, bound(c, key, true)),                     \
        ASK(first, (void *c, hf_item *found), return key_at(c, 0, found)) NEW,                     \
        ASK(last, (void *c, hf_item *found), return key_at(c, N - 1, found)) NEW,                  \
        ASK(key_at, (void *c, size_t i), return E.key) NEW,                                        \
        ASK(count_below, (void *c, hf_item key), return bound(c, key)) NEW,                        \
        DO(iterate_from, (void *c, hf_item key), for (size_t i = bound(c, key); i < N; i++) visit) \
            NEW,                                                                                   \
        DO(remove_first, (void *c), erase(c, 0)) NEW,                                              \
        DO(remove_last, (void *c), erase(c, N - 1)) NEW,                                           \
        DO(remove_between, (void *c, hf_item low, hf_item high),                                   \
           erase(c, bound(c, low), bound(c, high) - bound(c, low))) NEW
#define VISIT_PAIR hf_fuzz_visit_pair(E.key, E.value)

#if defined(KIND_set)
static void combine(void *c, void *from, bool keeps_shared, bool keeps_own, bool takes_others)
{
    void *others = slice(from, 0, of(from).size());
    void *own = slice(c, 0, N);
    erase_if(c, [&](entry e) { return !(has(others, e.key) ? keeps_shared : keeps_own); });
    for (entry e : of(others))
        if (takes_others && !has(own, e.key))
            put(c, copied(e));
    destroy(others);
    destroy(own);
}

#define SETS IF(is_new && !keeps_duplicates)
#define COMBINE(name, ...) TRY(name, 0, (void *c, void *from), combine(c, from, __VA_ARGS__)) SETS
#define ALL(name, is_shared)                                                           \
    ASK(name, (void *c, void *b), EACH if (has(b, E.key) != (is_shared)) return false; \
        return true)                                                                   \
    SETS
HF_FUZZ_SET(set) = {
    COMMON(hf_fuzz_visit(E.key), true, MERGE),
    TRY(add, 1, (void *c, hf_item key), put(c, taken(key, 0))),
    ASK(contains, (void *c, hf_item key), return has(c, key)),
    ASK(remove, (void *c, hf_item key), return has(c, key) && (erase(c, place_of(c, key)), true)),
    REMOVE_IF(key),
    TRY(find_or_add, !has(c, key), (void *c, hf_item key, bool *was_there),
        *was_there = has(c, key);
        if (!*was_there) put(c, taken(key, 0))) NEW,
    TRY(add_own, 1, (void *c, hf_item key), put(c, copied(of(c)[place_of(c, key)]))) NEW,
    ASK(count, (void *c, hf_item key), return count(c, key)) NEW,
    ASK(remove_all, (void *c, hf_item key), return erase_if(c, HAS_KEY)) NEW,
    COMBINE(union_with, true, true, true),
    COMBINE(intersect_with, true, false, false),
    COMBINE(subtract, false, true, false),
    COMBINE(xor_with, false, true, true),
    ALL(is_subset, true),
    ALL(is_disjoint, false),
    TABLE(hf_fuzz_visit(E.key), 1),
    .keeps_duplicates = keeps_duplicates,
    .iterates_sorted = true,
    TRAITS,
};
#elif defined(KIND_map)
HF_FUZZ_MAP(map) = {
    COMMON(VISIT_PAIR, true, MERGE),
    TRY(put, 1, (void *c, hf_item key, hf_item value), put(c, taken(key, value))) IF(!is_variant),
    FIND(find),
    ASK(remove, (void *c, hf_item key), return erase_if(c, HAS_KEY) > 0),
    REMOVE_IF(key),
    TRY(find_or_put, !has(c, key), (void *c, hf_item key, hf_item value, hf_item *found),
        if (!has(c, key)) put(c, taken(key, value));
        *found = of(c)[place_of(c, key)].value) NEW,
    TRY(put_own, 1, (void *c, hf_item key, hf_item from),
        put(c, {taken(key, 0).key, copied({0, of(c)[place_of(c, from)].value}).value})) NEW,
    TRY(put_all, 0, (void *c, void *from),
        for (entry e
             : of(from)) put(c, copied(e))) NEW,
    TABLE(VISIT_PAIR, 1),
    PAIR_TRAITS,
    TRAITS,
};
#else
#define HAS_PAIR [&](entry e) { return hf_item_equal(e.key, key) && hf_item_equal(e.value, value); }
HF_FUZZ_MULTIMAP(multimap) = {
    COMMON(VISIT_PAIR, true, MERGE),
    TRY(add, 1, (void *c, hf_item key, hf_item value), put(c, taken(key, value))),
    DO(values, (void *c, hf_item key), EACH if (hf_item_equal(E.key, key)) hf_fuzz_visit(E.value)),
    ASK(remove, (void *c, hf_item key), return erase_if(c, HAS_KEY)),
    ASK(remove_pair, (void *c, hf_item key, hf_item value), size_t i = first(c, HAS_PAIR);
        return i < N && (erase(c, i), true)),
    REMOVE_IF(value),
    ASK(count, (void *c, hf_item key), return count(c, key)),
    TRY(add_own, 1, (void *c, hf_item key), put(c, copied(of(c)[bound(c, key, true) - 1]))) NEW,
    TABLE(VISIT_PAIR, count(c, key)),
    PAIR_TRAITS,
    .iterates_sorted = true,
    TRAITS,
};
#endif
#endif
