// libstdc++'s std::vector, holding elements that clone and drop their items.
//
//     holdfast fuzz fuzz/examples/std_vector.cpp
//
// Its allocator throws when the trace refuses memory, which tests the strong exception guarantee.
#define _GLIBCXX_ASSERTIONS

#include <holdfast/fuzz.h>

#include <algorithm>
#include <new>
#include <utility>
#include <vector>

namespace
{

struct element {
    hf_item item; // NOLINT(misc-non-private-member-variables-in-classes): the adapter reads it

    explicit element(hf_item owned) : item(owned)
    {
    }
    element(const element &other) : item(hf_item_clone(other.item))
    {
    }
    element(element &&other) noexcept : item(other.release())
    {
    }
    element &operator=(element other) noexcept
    {
        std::swap(item, other.item);
        return *this;
    }
    ~element()
    {
        if (item != 0)
            hf_item_drop(item);
    }
    hf_item release() noexcept
    {
        return std::exchange(item, 0);
    }
    bool operator<(const element &other) const
    {
        return hf_item_compare(item, other.item) < 0;
    }
};

// Not std::allocator, so that the harness can refuse a block and check the size that comes back.
template <typename T> struct tracked {
    using value_type = T;

    T *allocate(size_t count)
    {
        if (void *block = hf_fuzz_reallocate(nullptr, nullptr, 0, count * sizeof(T), alignof(T)))
            return static_cast<T *>(block);
        throw std::bad_alloc();
    }
    void deallocate(T *block, size_t count)
    {
        hf_fuzz_release(nullptr, block, count * sizeof(T), alignof(T));
    }
    bool operator==(const tracked &) const
    {
        return true;
    }
    bool operator!=(const tracked &) const
    {
        return false;
    }
};

using vector = std::vector<element, tracked<element>>;

vector &of(void *c)
{
    return *static_cast<vector *>(c);
}

vector::iterator at(void *c, size_t index)
{
    return of(c).begin() + static_cast<ptrdiff_t>(index);
}

template <typename Call> bool survives(Call call)
{
    try {
        call();
        return true;
    } catch (const std::bad_alloc &) {
        return false;
    }
}

void *copy(void *c)
{
    vector *made = nullptr;
    survives([&] { made = new vector(of(c)); });
    return made;
}

bool insert(void *c, size_t index, hf_item item)
{
    return survives([&] { of(c).emplace(at(c, index), item); });
}

bool resize(void *c, size_t count, hf_item fill)
{
    return survives([&] { of(c).resize(count, element(hf_item_clone(fill))); });
}

void remove_if(void *c)
{
    auto is_chosen = [](const element &each) { return hf_fuzz_should_remove(each.item); };
    of(c).erase(std::remove_if(of(c).begin(), of(c).end(), is_chosen), of(c).end());
}

hf_item pop(void *c)
{
    hf_item last = of(c).back().release();
    of(c).pop_back();
    return last;
}

} // namespace

HF_FUZZ_SEQUENCE(std_vector) = {
    .create = []() -> void * { return new vector; },
    .destroy = [](void *c) { delete &of(c); },
    .num = [](void *c) { return of(c).size(); },
    .reserve = [](void *c, size_t count) { return survives([&] { of(c).reserve(count); }); },
    .clear = [](void *c) { of(c).clear(); },
    .shrink = [](void *c) { of(c).shrink_to_fit(); },
    .copy = copy,
    .get = [](void *c, size_t index) { return of(c)[index].item; },
    .add = [](void *c, hf_item item) { return survives([&] { of(c).emplace_back(item); }); },
    .insert = insert,
    .remove_at = [](void *c, size_t index) { of(c).erase(at(c, index)); },
    .remove_range = [](void *c, size_t i, size_t n) { of(c).erase(at(c, i), at(c, i + n)); },
    .remove_if = remove_if,
    .set = [](void *c, size_t index, hf_item item) { of(c)[index] = element(item); },
    .pop = pop,
    .add_own = [](void *c, size_t from) { return survives([&] { of(c).push_back(of(c)[from]); }); },
    .insert_own =
        [](void *c, size_t index, size_t from) {
            return survives([&] { of(c).insert(at(c, index), of(c)[from]); });
        },
    .resize = resize,
    .reverse = [](void *c) { std::reverse(of(c).begin(), of(c).end()); },
    .sort = [](void *c) { std::sort(of(c).begin(), of(c).end()); },
    .stable_sort = [](void *c) { std::stable_sort(of(c).begin(), of(c).end()); },
    .owns_items = true,
    .survives_oom = true,
};
