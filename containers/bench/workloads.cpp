#include "workloads.h"

#include <algorithm>
#include <numeric>

template <class F> static words generated(const source &from, F next)
{
    words made(from.n);
    std::generate(made.begin(), made.end(), next);
    return made;
}

static words uniform(source &from)
{
    return generated(from, [&] { return from.random(); });
}

template <uint64_t Count> static words below(source &from)
{
    return generated(from, [&] { return from.random() % Count; });
}

static words indices(source &from)
{
    return generated(from, [&] { return from.random() % from.n; });
}

template <uint64_t Percent> static words bits(source &from)
{
    return generated(from, [&] { return from.random() % 100 < Percent; });
}

static words ascending(source &from)
{
    uint64_t last = 0;
    return generated(from, [&] { return last += 1 + from.random() % 1000; });
}

static words descending(source &from)
{
    words made = ascending(from);
    return {made.rbegin(), made.rend()};
}

static words nearly_sorted(source &from)
{
    words made = ascending(from);
    const uint64_t highest = made.back();
    for (size_t k = 0; k < from.n / 100; k++) {
        const size_t place = from.random() % from.n;
        made[place] = from.random() % highest;
    }
    return made;
}

// Two references for each object, as the halves of a word. Every object is reachable from the
// first: as a tree in the order of allocation, or along a random path with one random link besides.
static words tree(source &from)
{
    uint64_t left = 1;
    return generated(from, [&] {
        const uint64_t both = left % from.n << 32 | (left + 1) % from.n;
        left += 2;
        return both;
    });
}

static words graph(source &from)
{
    words made = indices(from), order(from.n);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), from.random);
    for (size_t k = 0; k < from.n; k++)
        made[order[k]] |= order[(k + 1) % from.n] << 32;
    return made;
}

static uint64_t address_of(source &from, std::string text)
{
    return reinterpret_cast<uintptr_t>(from.texts.emplace_back(std::move(text)).c_str());
}

// Of 8 to 24 letters.
static words names(source &from)
{
    return generated(from, [&] {
        std::string text(8 + from.random() % 17, 0);
        std::generate(text.begin(), text.end(), [&] { return 'a' + from.random() % 26; });
        return address_of(from, text);
    });
}

static words present(source &from, const words &values)
{
    return generated(from, [&] { return values[from.random() % from.n]; });
}

// Copies, so that no contender can tell equal keys by their addresses.
static words present_names(source &from, const words &)
{
    return generated(from, [&] { return address_of(from, from.texts[from.random() % from.n]); });
}

static words shuffled(source &from, const words &values)
{
    words made = values;
    std::shuffle(made.begin(), made.end(), from.random);
    return made;
}

template <words (*Make)(source &)> static words any(source &from, const words &)
{
    return Make(from);
}

static std::vector<goal> by_size(double small, double middle, double large)
{
    return {{1000, small}, {100000, middle}, {2000000, large}};
}

static std::vector<goal> all(double ratio)
{
    return by_size(ratio, ratio, ratio);
}

const std::vector<workload> &workloads()
{
    const char *flat_map = "boost::unordered_flat_map", *pdqsort = "pdqsort_branchless",
               *bitset = "boost::dynamic_bitset", *stable = "std::stable_sort";
    const auto nothing = any<below<1>>;
    static const std::vector<workload> table = {
        {"array add", "std::vector", all(0.75), uniform, nullptr},
        {"array find", "std::vector", all(0.5), uniform, present},
        {"array insert and remove", "std::vector", all(1.05), uniform, any<uniform>},
        {"heap push", "std::priority_queue", all(0.8), uniform, nullptr},
        {"heap pop", "std::priority_queue", all(0.8), uniform, nullptr},
        {"sort numbers", pdqsort, all(0.35), uniform, nullptr},
        {"sort 64-bit numbers", pdqsort, all(0.5), uniform, nullptr},
        {"sort records", pdqsort, all(0.85), uniform, nullptr},
        {"sort sorted", pdqsort, all(1.2), ascending, nullptr},
        {"sort reversed", pdqsort, all(1.2), descending, nullptr},
        {"sort few values", pdqsort, all(1.2), below<16>, nullptr},
        {"stable sort numbers", stable, all(0.65), uniform, nullptr},
        {"stable sort records", stable, all(0.65), indices, nullptr},
        {"stable sort numbers, 99% sorted", stable, all(1.0), nearly_sorted, nullptr},
        {"stable sort records, 99% sorted", stable, all(1.0), nearly_sorted, nullptr},
        {"set bits, 1%", bitset, all(0.8), bits<1>, nothing},
        {"set bits, 50%", bitset, all(0.25), bits<50>, nothing},
        {"set bits, 99%", bitset, all(0.2), bits<99>, nothing},
        {"count bits", bitset, all(0), bits<50>, nothing},
        {"sparse add", "plf::colony", all(0.5), uniform, nullptr},
        {"sparse churn", "plf::colony", all(0.65), uniform, any<indices>},
        {"sparse iterate", "plf::colony", all(0.7), uniform, nothing},
        {"map insert", flat_map, by_size(0.9, 0.9, 1.0), uniform, nullptr},
        {"map hit", flat_map, by_size(1.0, 1.25, 1.6), uniform, present},
        {"map miss", flat_map, by_size(0.85, 1.05, 1.4), uniform, any<uniform>},
        {"map churn", flat_map, by_size(0.8, 1.6, 2.3), uniform, shuffled},
        {"map find_many", flat_map, {{2000000, 0.6}}, uniform, present},
        {"map iterate", flat_map, all(0.15), uniform, nothing},
        {"map insert, strings", flat_map, all(1.1), names, nullptr},
        {"map hit, strings", flat_map, all(1.1), names, present_names},
        {"collect, ordered", "Boehm GC", {{1000000, 0.7}}, tree, nothing},
        {"collect, random", "Boehm GC", {{1000000, 0.3}}, graph, nothing},
    };
    return table;
}
