// Every field of the sequence, the heap, the bit array and the pool. store.h says how to vary them.
#include "store.h"

#define BY_VALUE \
    of(c).begin(), of(c).end(), [](entry a, entry b) { return compare(a.value, b.value) < 0; }
#define GROWTH (count > N ? count - N : 0)

static const bool pop_drops = values_are == HF_FUZZ_COPIED;

[[maybe_unused]] static hf_item pop(void *c, size_t i)
{
    hf_item item = E.value;
    pop_drops ? erase(c, i) : (void)take(c, i);
    return item;
}

#if defined(KIND_heap)
#define NEXT                                                                                     \
    static_cast<size_t>((is_variant ? std::max_element(BY_VALUE) : std::min_element(BY_VALUE)) - \
                        of(c).begin())
#define ERASE(item) erase(c, first(c, [&](entry e) { return e.value == (item); }))
HF_FUZZ_HEAP(heap) = {
    COMMON(hf_fuzz_visit(E.value), false, SPLICE),
    TRY(push, 1, (void *c, hf_item item), put_at(c, N / 2, taken(0, item))),
    ASK(pop, (void *c), return pop(c, NEXT)),
    ASK(get, (void *c, size_t i), return E.value),
    DO(remove_at, (void *c, size_t i), erase(c, i)),
    REMOVE_IF(value),
    ASK(top, (void *c), return of(c)[NEXT].value),
    DO(remove, (void *c, hf_item item), ERASE(item)) NEW,
    DO(change, (void *c, hf_item old, hf_item item), ERASE(old), put_at(c, 0, taken(0, item))) NEW,
    .pops_greatest = is_variant,
    TRAITS_WITH(limit, pop_drops),
};
#elif defined(KIND_bits)
#define THEIRS (i < of(from).size() && of(from)[i].value)
#define COMBINE(name, bit)                                                          \
    TRY(name, 0, (void *c, void *from), of(c).resize(std::max(N, of(from).size())); \
        EACH E.value = (bit))                                                       \
    NEW
#define NONE(name, bit) \
    ASK(name, (void *c, void *from), EACH if (bit) return false; return true) NEW
HF_FUZZ_BITS(bits) = {
    COMMON(if (E.value) hf_fuzz_visit(i), true, SPLICE),
    TRY(resize, GROWTH, (void *c, size_t count, bool fill), of(c).resize(count, {0, fill})),
    ASK(get, (void *c, size_t i), return E.value != 0),
    DO(set, (void *c, size_t i, bool value), E.value = value),
    ASK(count, (void *c), size_t n = 0; EACH n += E.value; return n),
    TRY(add, 1, (void *c, bool value), put_at(c, N, {0, value})),
    TRY(insert, 1, (void *c, size_t i, bool value), put_at(c, i, {0, value})),
    DO(remove_at, (void *c, size_t i), erase(c, i)),
    DO(flip, (void *c, size_t i), E.value ^= 1),
    DO(flip_all, (void *c), EACH E.value ^= 1),
    DO(set_range, (void *c, size_t i, size_t count, bool value),
       for (; count-- > 0; i++) E.value = value),
    ASK(find, (void *c, size_t from, bool value, size_t *index),
        return (*index = first(
                    c, [&](entry e) { return e.value == value; }, from)) < N),
    COMBINE(union_with, E.value || THEIRS),
    COMBINE(intersect_with, E.value &&THEIRS),
    COMBINE(subtract, E.value && !THEIRS),
    COMBINE(xor_with, (E.value != 0) != THEIRS),
    NONE(is_subset, E.value && !THEIRS),
    NONE(is_disjoint, E.value &&THEIRS),
    .mixes_lengths = is_variant,
    TRAITS,
};
#elif defined(KIND_pool)
#define SLOT first(c, [&](entry e) { return e.key == id; })
// An id is the least multiple of 7 that is higher than any in use.
static size_t new_id(void *c)
{
    size_t id = 0;
    EACH id = std::max<size_t>(id, E.key);
    return id + 7;
}
HF_FUZZ_POOL(pool) = {
    COMMON(hf_fuzz_visit_pair(E.key, E.value), false,
           while (!of(from).empty()) put_at(c, 0, {new_id(c), take(from, 0).value})),
    TRY(add, 1, (void *c, hf_item item, size_t *id), put_at(c, 0, taken(*id = new_id(c), item))),
    ASK(get, (void *c, size_t id), return of(c)[SLOT].value),
    DO(remove, (void *c, size_t id), erase(c, SLOT)),
    REMOVE_IF(value),
    ASK(contains, (void *c, size_t id), return SLOT < N),
    TRAITS,
};
#else
#define PUT_ALL(at, count, element)                       \
    for (size_t k = 0, start = at, n = count; k < n; k++) \
    put_at(c, start + k, element)
#define EQUAL first(c, [&](entry e) { return hf_item_equal(e.value, item); })
#define OTHERS of(from).size()
#define AT_END(name, index, far_end)                                                    \
    TRY(name, !overwrites, (void *c, hf_item item), if (!fits(c, 1)) erase(c, far_end); \
        put_at(c, index, taken(0, item)))
#ifdef KIND_queue
HF_FUZZ_QUEUE(queue) = {
    COMMON(hf_fuzz_visit(E.value), true, SPLICE),
    AT_END(add, N, 0),
    ASK(pop, (void *c), return pop(c, N - 1)) IF(is_variant),
    ASK(pop_front, (void *c), return pop(c, 0)) IF(!is_variant),
#else
HF_FUZZ_SEQUENCE(sequence) = {
    COMMON(hf_fuzz_visit(E.value), true, SPLICE),
    ASK(get, (void *c, size_t i), return E.value),
    AT_END(add, N, 0),
    TRY(insert, 1, (void *c, size_t i, hf_item item), put_at(c, i, taken(0, item))),
    DO(remove_at, (void *c, size_t i), erase(c, i)),
    DO(remove_at_swap, (void *c, size_t i), std::swap(E, of(c).back()), erase(c, N - 1)),
    DO(remove_range, (void *c, size_t i, size_t count), erase(c, i, count)),
    REMOVE_IF(value),
    DO(set, (void *c, size_t i, hf_item item), erase(c, i), put_at(c, i, taken(0, item))),
    ASK(pop, (void *c), return pop(c, N - 1)),
    AT_END(add_front, 0, N - 1),
    ASK(pop_front, (void *c), return pop(c, 0)),
    TRY(append, count, (void *c, const hf_item *items, size_t count),
        PUT_ALL(N, count, taken(0, items[k]))),
    TRY(insert_range, count, (void *c, size_t i, const hf_item *items, size_t count),
        PUT_ALL(i, count, taken(0, items[k]))),
    TRY(append_self, N, (void *c), PUT_ALL(N, N, copied(of(c)[k]))),
    TRY(add_own, 1, (void *c, size_t i), put_at(c, N, copied(E))),
    TRY(insert_own, 1, (void *c, size_t index, size_t i), put_at(c, index, copied(E))),
    TRY(resize, GROWTH, (void *c, size_t count, hf_item fill),
        PUT_ALL(N, GROWTH, copied({0, fill}));
        erase(c, count, N - count)),
    DO(reverse, (void *c), std::reverse(of(c).begin(), of(c).end())),
    DO(sort, (void *c), std::reverse(of(c).begin(), of(c).end()), std::sort(BY_VALUE)),
    DO(stable_sort, (void *c), std::stable_sort(BY_VALUE)),
    ASK(find, (void *c, hf_item item, size_t *index), return (*index = EQUAL) < N),
    ASK(remove, (void *c, hf_item item), size_t i = EQUAL; return i < N && (erase(c, i), true)) NEW,
    TRY(set_num, GROWTH, (void *c, size_t count), PUT_ALL(N, GROWTH, {});
        erase(c, count, N - count)) NEW,
    DO(swap_at, (void *c, size_t i, size_t j), std::swap(E, of(c)[j])) NEW,
    DO(rotate, (void *c, size_t count),
       std::rotate(of(c).begin(), of(c).begin() + static_cast<ptrdiff_t>(count), of(c).end())) NEW,
    ASK(slice, (void *c, size_t i, size_t count),
        return is_granted() ? slice(c, i, count) : nullptr) NEW,
    TRY(append_from, OTHERS, (void *c, void *from), PUT_ALL(N, OTHERS, copied(of(from)[k]))) NEW,
    TRY(insert_from, OTHERS, (void *c, size_t i, void *from),
        PUT_ALL(i, OTHERS, copied(of(from)[k]))) NEW,
    TRY(splice, OTHERS, (void *c, size_t i, void *from), PUT_ALL(i, OTHERS, take(from, 0))) NEW,
    TRY(split, 0, (void *c, size_t i, void *to), while (i < N) put_at(to, 0, take(c, N - 1))) NEW,
#endif
    TRAITS_WITH(limit, pop_drops),
};
#endif
