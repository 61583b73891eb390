// One naive store, over which the adapters of this folder set every field. -DKIND_map, or another,
// chooses the kind. The environment chooses the rest:
//
//     BREAK=name     that function does nothing, or gives a wrong answer. Narrower faults have
//                    names too, which ci/tests/complete.py lists.
//     VERSION_1      only the fields of version 1 are set
//     HOLD, KEYS     owned, copied, by_value or borrowed: what it does with items, and with keys
//     FULL           refuses, overwrites or cuts: it holds at most LIMIT elements
//     SMALL          it holds at most 100, since it is slow with more
//     LAZY           it takes a huge capacity, and then every call that may fail does
//     NULLS          it takes null items
//     NO_NUM         it has no `num`
//     NO_RESERVE     it has no `reserve`
//     INTS           it orders values as ints, and never calls hf_item_compare
//     VARIANT        a max-heap, a multiset, a queue, text, a cache without `peek`, and so on
#ifndef COMPLETE_STORE_H
#define COMPLETE_STORE_H

#include <holdfast/fuzz.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

// A sequence and a heap have only values, and a set only keys. A pool's key is an id.
struct entry {
    uint64_t key, value;
};
using store = std::vector<entry>;

enum { LIMIT = 6, HUGE_COUNT = 1 << 20 };

static bool says(const char *variable, const char *word = nullptr)
{
    const char *value = getenv(variable);
    return value && (!word || strcmp(value, word) == 0);
}

static hf_fuzz_holding holding(const char *variable, hf_fuzz_holding otherwise)
{
    return says(variable, "owned")      ? HF_FUZZ_OWNED
           : says(variable, "copied")   ? HF_FUZZ_COPIED
           : says(variable, "by_value") ? HF_FUZZ_BY_VALUE
           : says(variable, "borrowed") ? HF_FUZZ_BORROWED
                                        : otherwise;
}

static const hf_fuzz_holding values_are = holding("HOLD", HF_FUZZ_BORROWED);
static const hf_fuzz_holding keys_are = holding("KEYS", values_are);
static const bool is_new = !says("VERSION_1"), is_variant = says("VARIANT"),
                  orders_ints = says("INTS");
static const size_t limit = says("FULL") ? LIMIT : says("SMALL") ? 100 : 0;
static const bool overwrites = says("FULL", "overwrites");
static const char *const broken = getenv("BREAK");

static bool works(const char *function)
{
    return !broken || strcmp(function, broken) != 0;
}

static store &of(void *c)
{
    return *static_cast<store *>(c);
}

static bool owns(hf_fuzz_holding how, uint64_t bits)
{
    return (how == HF_FUZZ_OWNED || how == HF_FUZZ_COPIED) && hf_item_identity(bits) != 0;
}

static entry copied(entry e)
{
    return {owns(keys_are, e.key) ? hf_item_clone(e.key) : e.key,
            owns(values_are, e.value) ? hf_item_clone(e.value) : e.value};
}

// What it stores for the items that it is given.
[[maybe_unused]] static entry taken(uint64_t key, uint64_t value)
{
    entry copies =
        copied({keys_are == HF_FUZZ_COPIED ? key : 0, values_are == HF_FUZZ_COPIED ? value : 0});
    return {keys_are == HF_FUZZ_COPIED ? copies.key : key,
            values_are == HF_FUZZ_COPIED ? copies.value : value};
}

[[maybe_unused]] static int compare(hf_item a, hf_item b)
{
    auto x = static_cast<int32_t>(a), y = static_cast<int32_t>(b);
    return orders_ints ? (x > y) - (x < y) : hf_item_compare(a, b);
}

// It asks first, so that a call can be refused before it changes anything.
static bool is_granted()
{
    void *block = hf_fuzz_malloc(1);
    hf_fuzz_free(block);
    hf_item clone = 0;
    if (block && values_are == HF_FUZZ_COPIED && hf_item_try_clone(&clone, hf_item_borrowed(1)))
        hf_item_drop(clone);
    return block && (clone != 0 || values_are != HF_FUZZ_COPIED);
}

// The container whose huge block is yet to be asked for.
static void *starved;

static bool fits(void *c, size_t more)
{
    return more < HUGE_COUNT && (limit == 0 || of(c).size() + more <= limit);
}

static void put_at(void *c, size_t index, entry e)
{
    of(c).insert(of(c).begin() + static_cast<ptrdiff_t>(index), e);
}

static entry take(void *c, size_t index)
{
    entry e = of(c)[index];
    of(c).erase(of(c).begin() + static_cast<ptrdiff_t>(index));
    return e;
}

static void erase(void *c, size_t index, size_t count = 1)
{
    for (size_t i = index + count; i-- > index;) {
        entry e = take(c, i);
        if (owns(keys_are, e.key))
            hf_item_drop_key(e.key);
        if (owns(values_are, e.value))
            hf_item_drop_value(e.value);
    }
}

template <typename Test> static size_t erase_if(void *c, Test test)
{
    size_t before = of(c).size();
    for (size_t i = before; i-- > 0;)
        if (test(of(c)[i]))
            erase(c, i);
    return before - of(c).size();
}

template <typename Test> static size_t first(void *c, Test test, size_t from = 0)
{
    while (from < of(c).size() && !test(of(c)[from]))
        from++;
    return from;
}

static void *slice(void *c, size_t index, size_t count)
{
    auto *made = new store;
    for (size_t i = index; i < index + count; i++)
        made->push_back(copied(of(c)[i]));
    return made;
}

static void *create()
{
    return new store;
}

static void *create_with(size_t number)
{
    if (number % 5 == 0 || !is_granted())
        return nullptr;
    bool is_huge = number >= HUGE_COUNT;
    auto *made = new store(!works("create_with") || (is_huge && !works("huge_capacity")));
    if (is_huge && says("LAZY"))
        starved = made;
    return made;
}

static void destroy(void *c)
{
    if (c == starved)
        starved = nullptr;
    erase(c, 0, of(c).size());
    delete &of(c);
}

static void assign(void *c, void *from)
{
    void *copy = slice(from, 0, of(from).size());
    of(c).swap(of(copy));
    destroy(copy);
}

static std::vector<uint64_t> values_of(void *c, bool in_order)
{
    std::vector<uint64_t> values;
    for (entry e : of(c))
        values.push_back(e.key << 32 | hf_item_value(e.value));
    if (!in_order)
        std::sort(values.begin(), values.end());
    return values;
}

template <typename Visit> static void iterate_until(void *c, Visit visit)
{
    size_t next = 0;
    while (next < of(c).size() && !(hf_fuzz_should_stop() && works("stopping")))
        visit(next++);
    if (next == of(c).size())
        return;
    if (!works("last_visit") && hf_fuzz_visited.count > 1) {
        hf_fuzz_visited.first[hf_fuzz_visited.count - 1] = hf_fuzz_visited.first[0];
        hf_fuzz_visited.second[hf_fuzz_visited.count - 1] = hf_fuzz_visited.second[0];
    }
    if (!works("unvisited"))
        erase(c, next);
}

#define N of(c).size()
#define E of(c)[i]
#define EACH for (size_t i = 0; i < N; i++)
#define DO(name, parameters, ...) \
    .name = [] parameters {       \
        if (works(#name)) {       \
            __VA_ARGS__;          \
        }                         \
    }
// It fails unless `more` elements fit.
#define TRY(name, more, parameters, ...)                     \
    .name = [] parameters {                                  \
        if (!fits(c, more) || !is_granted() || c == starved) \
            return false;                                    \
        if (works(#name)) {                                  \
            __VA_ARGS__;                                     \
        }                                                    \
        return true;                                         \
    }
#define ASK(name, parameters, ...)                             \
    .name = [] parameters {                                    \
        auto answer = [&] { __VA_ARGS__; };                    \
        return works(#name) ? answer() : decltype(answer()){}; \
    }
// Follows any of those three: the field is set only if the condition holds.
#define IF(condition) \
    | only_if         \
    {                 \
        condition     \
    }
#define NEW IF(is_new)

struct only_if {
    bool holds;
};

template <typename Function> static auto operator|(Function function, only_if condition)
{
    return condition.holds ? +function : nullptr;
}

// `visit` visits E, `in_order` says whether two that are equal have one order, and the rest merges.
#define COMMON(visit, in_order, ...)                                                              \
    .create = create, .destroy = destroy, ASK(num, (void *c), return N) IF(!says("NO_NUM")),      \
    .reserve =                                                                                    \
        [](void *, size_t count) {                                                                \
            return count < HUGE_COUNT && is_granted() && works("reserve");                        \
        } IF(!says("NO_RESERVE")),                                                                \
    DO(clear, (void *c), erase(c, 0, N)),                                                         \
    .shrink = [](void *c) { works("shrink") ? of(c).shrink_to_fit() : erase(c, 0, N); },          \
    .copy = [](void *c) { return is_granted() ? slice(c, 0, works("copy") ? N : 0) : nullptr; },  \
    DO(iterate, (void *c), EACH visit), ASK(is_valid, (void *), return true),                     \
    .create_with = create_with NEW,                                                               \
    .try_shrink =                                                                                 \
        [](void *c) {                                                                             \
            return is_granted() && (works("try_shrink") || (erase(c, 0, N), true));               \
        } NEW,                                                                                    \
    ASK(rejects_index, (void *c, size_t index), return index >= N) NEW,                           \
    DO(iterate_backwards, (void *c), for (size_t i = N; i-- > 0;) visit) NEW,                     \
    DO(iterate_until, (void *c), iterate_until(c, [&](size_t i) { visit; })) NEW,                 \
    TRY(assign, 0, (void *c, void *from), assign(c, from)) NEW,                                   \
    DO(move, (void *c, void *from), if (c != from) erase(c, 0, N), of(c).swap(of(from))) NEW,     \
    DO(swap, (void *c, void *b), of(c).swap(of(b))) NEW,                                          \
    ASK(equals, (void *c, void *b), return values_of(c, in_order) == values_of(b, in_order)) NEW, \
    TRY(                                                                                          \
        merge, 0, (void *c, void *from), if (c != from) { __VA_ARGS__; }) NEW
#define SPLICE                              \
    while (!of(from).empty() && fits(c, 1)) \
    put_at(c, N, take(from, 0))
#define REMOVE_IF(member) \
    DO(remove_if, (void *c), erase_if(c, [](entry e) { return hf_fuzz_should_remove(e.member); }))
#define TRAITS_WITH(most, drops)                                                                   \
    .count_limit = is_new ? SIZE_MAX : 0, .owns_items = values_are == HF_FUZZ_OWNED,               \
    .survives_oom = true, .max_num = most,                                                         \
    .when_full = overwrites                ? HF_FUZZ_OVERWRITES                                    \
                 : says("FULL", "refuses") ? HF_FUZZ_REFUSES                                       \
                                           : hf_fuzz_fullness{},                                   \
    .copies_items = values_are == HF_FUZZ_COPIED, .stores_values = values_are == HF_FUZZ_BY_VALUE, \
    .survives_failed_clones = values_are == HF_FUZZ_COPIED, .pop_drops = drops,                    \
    .takes_null = says("NULLS")
#define TRAITS TRAITS_WITH(limit, false)

#endif
