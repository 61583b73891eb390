// A C++ vector of objects whose copy may throw, and which a move to themselves empties.
#include "fault.h"

#include <new>
#include <utility>

enum { ERASES_NOTHING_BY_MOVING, RESIZE_LEAKS_ON_THROW };
enum { CAPACITY = 64 };

// NOLINTBEGIN(misc-non-private-member-variables-in-classes)
struct object {
    hf_item item = 0;

    explicit object(hf_item given) : item(given)
    {
    }
    object(const object &other)
    {
        if (!hf_item_try_clone(&item, other.item))
            throw std::bad_alloc();
    }
    object &operator=(object &&other) noexcept
    {
        release();
        item = std::exchange(other.item, 0);
        return *this;
    }
    ~object()
    {
        release();
    }
    void release()
    {
        if (item != 0)
            hf_item_drop(std::exchange(item, 0));
    }
};

struct objects {
    size_t num = 0;
    union {
        object at[CAPACITY];
    };

    objects()
    {
    }
    ~objects()
    {
        truncate(0);
    }
    void truncate(size_t count)
    {
        while (num > count)
            at[--num].~object();
    }
};
// NOLINTEND(misc-non-private-member-variables-in-classes)

static objects &of(void *c)
{
    return *static_cast<objects *>(c);
}

static void remove_range(void *c, size_t index, size_t count)
{
    if (count == 0 && !HAS(ERASES_NOTHING_BY_MOVING))
        return;
    for (size_t i = index; i + count < of(c).num; i++)
        of(c).at[i] = std::move(of(c).at[i + count]);
    of(c).truncate(of(c).num - count);
}

static bool resize(void *c, size_t count, hf_item fill)
{
    size_t old_num = of(c).num;
    try {
        const object original(hf_item_clone(fill));
        for (of(c).truncate(count); of(c).num < count; of(c).num++)
            new (&of(c).at[of(c).num]) object(original);
        return true;
    } catch (const std::bad_alloc &) {
        if (HAS(RESIZE_LEAKS_ON_THROW))
            of(c).num = old_num;
        of(c).truncate(old_num);
        return false;
    }
}

HF_FUZZ_SEQUENCE(objects) = {
    .create = []() -> void * { return new objects; },
    .destroy = [](void *c) { delete &of(c); },
    .num = [](void *c) { return of(c).num; },
    .get = [](void *c, size_t index) { return of(c).at[index].item; },
    .add = [](void *c,
              hf_item item) { return new (&of(c).at[of(c).num++]) object(item) != nullptr; },
    .remove_range = remove_range,
    .resize = resize,
    .owns_items = true,
    .max_num = CAPACITY,
    .survives_failed_clones = true,
};
