// Adapters that set every field, over one naive store. -DKIND_map, or another, chooses the kind.
// In the environment, OWNS makes it own its items, and BREAK names a function that then does nothing.
#include <holdfast/fuzz.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

namespace
{

// A sequence and a heap have only values, and a set only keys. A pool's key is an id.
struct entry {
    uint64_t key, value;
};
using store = std::vector<entry>;

const bool owns = getenv("OWNS") != nullptr;
const char *const broken = getenv("BREAK");
size_t next_id;

bool works(const char *function)
{
    return !broken || strcmp(function, broken) != 0;
}

store &of(void *c)
{
    return *static_cast<store *>(c);
}

bool is_owned(uint64_t bits)
{
    return owns && hf_item_identity(bits) != 0;
}

uint64_t copied(uint64_t bits)
{
    return is_owned(bits) ? hf_item_clone(bits) : bits;
}

// It asks for memory first, so that a call can be refused before it changes anything.
bool has_memory()
{
    void *block = hf_fuzz_malloc(1);
    hf_fuzz_free(block);
    return block != nullptr;
}

void put_at(void *c, size_t index, entry e)
{
    of(c).insert(of(c).begin() + static_cast<ptrdiff_t>(index), e);
}

uint64_t take(void *c, size_t index)
{
    uint64_t value = of(c)[index].value;
    of(c).erase(of(c).begin() + static_cast<ptrdiff_t>(index));
    return value;
}

void erase(void *c, size_t index, size_t count = 1)
{
    for (size_t i = index + count; i-- > index;)
        for (uint64_t bits : {uint64_t{of(c)[i].key}, take(c, i)})
            if (is_owned(bits))
                hf_item_drop(bits);
}

template <typename Test> size_t erase_if(void *c, Test test)
{
    size_t before = of(c).size();
    for (size_t i = before; i-- > 0;)
        if (test(of(c)[i]))
            erase(c, i);
    return before - of(c).size();
}

template <typename Test> size_t first(void *c, Test test, size_t from = 0)
{
    while (from < of(c).size() && !test(of(c)[from]))
        from++;
    return from;
}

void *copy(void *c)
{
    if (!has_memory())
        return nullptr;
    auto *made = new store;
    for (size_t i = 0; works("copy") && i < of(c).size(); i++)
        made->push_back({copied(of(c)[i].key), copied(of(c)[i].value)});
    return made;
}

} // namespace

#define N of(c).size()
#define DO(name, parameters, ...) \
    .name = [] parameters {       \
        if (works(#name)) {       \
            __VA_ARGS__;          \
        }                         \
    }
#define TRY(name, parameters, ...) \
    .name = [] parameters {        \
        if (!has_memory())         \
            return false;          \
        if (works(#name)) {        \
            __VA_ARGS__;           \
        }                          \
        return true;               \
    }
#define ASK(name, parameters, ...)                             \
    .name = [] parameters {                                    \
        auto answer = [&] { __VA_ARGS__; };                    \
        return works(#name) ? answer() : decltype(answer()){}; \
    }
#define COMMON(...)                                                                           \
    .create = []() -> void * { return next_id = 0, new store; },                              \
    .destroy = [](void *c) { erase(c, 0, N), delete &of(c); }, ASK(num, (void *c), return N), \
    .reserve = [](void *, size_t) { return has_memory() && works("reserve"); },               \
    DO(clear, (void *c), erase(c, 0, N)),                                                     \
    .shrink = [](void *c) { works("shrink") ? of(c).shrink_to_fit() : erase(c, 0, N); },      \
    .copy = copy, DO(iterate, (void *c), for (size_t i = 0; i < N; i++) __VA_ARGS__),         \
    ASK(is_valid, (void *), return true)
#define TRAITS .owns_items = owns, .survives_oom = true
#define E of(c)[i]
#define REMOVE_IF(member) \
    DO(remove_if, (void *c), erase_if(c, [](entry e) { return hf_fuzz_should_remove(e.member); }))
#define HAS_KEY [&](entry e) { return hf_item_equal(e.key, key); }
#define PLACE first(c, [&](entry e) { return hf_item_compare(e.key, key) >= 0; })
#define BY_VALUE                \
    of(c).begin(), of(c).end(), \
        [](entry a, entry b) { return hf_item_compare(a.value, b.value) < 0; }

#if defined(KIND_heap)
#define LEAST static_cast<size_t>(std::min_element(BY_VALUE) - of(c).begin())
HF_FUZZ_HEAP(heap) = {
    COMMON(hf_fuzz_visit(E.value)),
    TRY(push, (void *c, hf_item item), put_at(c, N / 2, {0, item})),
    ASK(pop, (void *c), return take(c, LEAST)),
    ASK(get, (void *c, size_t i), return E.value),
    DO(remove_at, (void *c, size_t i), erase(c, i)),
    REMOVE_IF(value),
    ASK(top, (void *c), return of(c)[LEAST].value),
    TRAITS,
};
#elif defined(KIND_bits)
HF_FUZZ_BITS(bits) = {
    COMMON(if (E.value) hf_fuzz_visit(i)),
    TRY(resize, (void *c, size_t count, bool fill), of(c).resize(count, {0, fill})),
    ASK(get, (void *c, size_t i), return E.value != 0),
    DO(set, (void *c, size_t i, bool value), E.value = value),
    ASK(count, (void *c), size_t n = 0; for (entry e
                                             : of(c)) n += e.value;
        return n),
    TRY(add, (void *c, bool value), put_at(c, N, {0, value})),
    TRY(insert, (void *c, size_t i, bool value), put_at(c, i, {0, value})),
    DO(remove_at, (void *c, size_t i), erase(c, i)),
    DO(flip, (void *c, size_t i), E.value ^= 1),
    DO(flip_all, (void *c),
       for (entry &e
            : of(c)) e.value ^= 1),
    DO(set_range, (void *c, size_t i, size_t count, bool value),
       for (; count-- > 0; i++) E.value = value),
    ASK(find, (void *c, size_t from, bool value, size_t *index),
        return (*index = first(
                    c, [&](entry e) { return e.value == value; }, from)) < N),
    .survives_oom = true,
};
#elif defined(KIND_set)
HF_FUZZ_SET(set) = {
    COMMON(hf_fuzz_visit(E.key)),
    TRY(add, (void *c, hf_item key), erase_if(c, HAS_KEY), put_at(c, PLACE, {key, 0})),
    ASK(contains, (void *c, hf_item key), return first(c, HAS_KEY) < N),
    ASK(remove, (void *c, hf_item key), return erase_if(c, HAS_KEY) > 0),
    REMOVE_IF(key),
    .iterates_sorted = true,
    TRAITS,
};
#elif defined(KIND_map)
HF_FUZZ_MAP(map) = {
    COMMON(hf_fuzz_visit_pair(E.key, E.value)),
    TRY(put, (void *c, hf_item key, hf_item value), erase_if(c, HAS_KEY),
        put_at(c, 0, {key, value})),
    ASK(find, (void *c, hf_item key, hf_item *value), size_t i = first(c, HAS_KEY);
        return i < N && (*value = E.value) != 0),
    ASK(remove, (void *c, hf_item key), return erase_if(c, HAS_KEY) > 0),
    REMOVE_IF(key),
    TRAITS,
};
#elif defined(KIND_multimap)
#define HAS_PAIR [&](entry e) { return hf_item_equal(e.key, key) && hf_item_equal(e.value, value); }
HF_FUZZ_MULTIMAP(multimap) = {
    COMMON(hf_fuzz_visit_pair(E.key, E.value)),
    TRY(add, (void *c, hf_item key, hf_item value), put_at(c, PLACE, {key, value})),
    DO(values, (void *c, hf_item key),
       for (size_t i = 0; (i = first(c, HAS_KEY, i)) < N; i++) hf_fuzz_visit(E.value)),
    ASK(remove, (void *c, hf_item key), return erase_if(c, HAS_KEY)),
    ASK(remove_pair, (void *c, hf_item key, hf_item value), size_t i = first(c, HAS_PAIR);
        return i < N && (erase(c, i), true)),
    REMOVE_IF(value),
    ASK(count, (void *c, hf_item key),
        return static_cast<size_t>(std::count_if(of(c).begin(), of(c).end(), HAS_KEY))),
    .iterates_sorted = true,
    TRAITS,
};
#elif defined(KIND_pool)
#define SLOT first(c, [&](entry e) { return e.key == id; })
HF_FUZZ_POOL(pool) = {
    COMMON(hf_fuzz_visit_pair(E.key, E.value)),
    TRY(add, (void *c, hf_item item, size_t *id), put_at(c, 0, { *id = next_id += 7, item})),
    ASK(get, (void *c, size_t id), return of(c)[SLOT].value),
    DO(remove, (void *c, size_t id), erase(c, SLOT)),
    REMOVE_IF(value),
    ASK(contains, (void *c, size_t id), return SLOT < N),
    TRAITS,
};
#else
#define PUT_ALL(at)                                \
    for (size_t k = 0, start = at; k < count; k++) \
    put_at(c, start + k, {0, items[k]})
HF_FUZZ_SEQUENCE(sequence) = {
    COMMON(hf_fuzz_visit(E.value)),
    ASK(get, (void *c, size_t i), return E.value),
    TRY(add, (void *c, hf_item item), put_at(c, N, {0, item})),
    TRY(insert, (void *c, size_t i, hf_item item), put_at(c, i, {0, item})),
    DO(remove_at, (void *c, size_t i), erase(c, i)),
    DO(remove_at_swap, (void *c, size_t i), std::swap(E, of(c).back()), erase(c, N - 1)),
    DO(remove_range, (void *c, size_t i, size_t count), erase(c, i, count)),
    REMOVE_IF(value),
    DO(set, (void *c, size_t i, hf_item item), erase(c, i), put_at(c, i, {0, item})),
    ASK(pop, (void *c), return take(c, N - 1)),
    TRY(add_front, (void *c, hf_item item), put_at(c, 0, {0, item})),
    ASK(pop_front, (void *c), return take(c, 0)),
    TRY(append, (void *c, const hf_item *items, size_t count), PUT_ALL(N)),
    TRY(insert_range, (void *c, size_t i, const hf_item *items, size_t count), PUT_ALL(i)),
    TRY(append_self, (void *c),
        for (size_t i = 0, n = N; i < n; i++) put_at(c, N, {0, copied(E.value)})),
    TRY(add_own, (void *c, size_t i), put_at(c, N, {0, copied(E.value)})),
    TRY(insert_own, (void *c, size_t index, size_t i), put_at(c, index, {0, copied(E.value)})),
    TRY(resize, (void *c, size_t count, hf_item fill),
        while (N < count) put_at(c, N, {0, copied(fill)});
        erase(c, count, N - count)),
    DO(reverse, (void *c), std::reverse(of(c).begin(), of(c).end())),
    DO(sort, (void *c), std::reverse(of(c).begin(), of(c).end()), std::sort(BY_VALUE)),
    DO(stable_sort, (void *c), std::stable_sort(BY_VALUE)),
    ASK(find, (void *c, hf_item item, size_t *index),
        return (*index = first(c, [&](entry e) { return hf_item_equal(e.value, item); })) < N),
    TRAITS,
};
#endif
