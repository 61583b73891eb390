// Runs every entry under Google Benchmark. ci/bench builds it, and turns its JSON into ratios.
//
// BENCH_SEED chooses the data. With BENCH_PEERS_ONLY, only those that a target names take part.
#include "bench.h"
#include "workloads.h"

#include <benchmark/benchmark.h>
#include <chrono>
#include <cmath>
#include <malloc.h>
#include <map>

namespace
{

struct entry {
    std::string workload, contender;
    void (*begin)(const bench_input *);
    uint64_t (*run)(const bench_input *);
    uint64_t (*end)();
};

struct sample {
    double seconds = 0, bytes = 0;
    uint64_t checksum = 0;
};

// A sample of a small size is many runs on different data, which no branch predictor can learn.
constexpr size_t elements_in_a_sample = 400000;

std::vector<entry> &entries()
{
    static std::vector<entry> all;
    return all;
}

double heap_bytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

// Fills one container, and times a run on it for each input.
void measure(const entry &e, const std::vector<bench_input> &inputs, bool warms_up, sample &total)
{
    const bool is_first = total.seconds == 0;
    const double before = is_first ? heap_bytes() : 0;
    if (e.begin)
        e.begin(&inputs[0]);
    if (warms_up)
        e.run(&inputs.back());
    const auto start = std::chrono::steady_clock::now();
    for (const bench_input &input : inputs)
        total.checksum = bench_fold(total.checksum, e.run(&input));
    const auto stop = std::chrono::steady_clock::now();
    total.seconds += std::chrono::duration<double>(stop - start).count();
    if (is_first)
        total.bytes = heap_bytes() - before;
    total.checksum = bench_fold(total.checksum, e.end());
}

sample take_sample(const workload &w, const entry &e, size_t n, size_t runs)
{
    const char *seed = getenv("BENCH_SEED");
    source from{n, std::mt19937_64(seed ? std::stoull(seed) : 1), {}};
    const words values = w.values(from);
    std::vector<words> data;
    std::vector<bench_input> inputs;
    for (size_t k = 0; k < runs; k++) {
        const uint64_t *made =
            data.emplace_back(w.queries ? w.queries(from, values) : w.values(from)).data();
        inputs.push_back({n, w.queries ? values.data() : made, made});
    }
    sample total;
    if (w.queries)
        measure(e, inputs, runs > 1, total);
    else
        for (const bench_input &input : inputs)
            measure(e, {input}, false, total);
    return total;
}

void benchmark_one(benchmark::State &state, const workload &w, const entry &e, goal g)
{
    static std::map<std::pair<std::string, size_t>, uint64_t> checksums;
    const size_t runs = std::max<size_t>(1, elements_in_a_sample / g.n);
    while (state.KeepRunning()) {
        const sample got = take_sample(w, e, g.n, runs);
        state.SetIterationTime(got.seconds / static_cast<double>(runs));
        state.counters["bytes"] = got.bytes / static_cast<double>(g.n);
        if (checksums.try_emplace({w.name, g.n}, got.checksum).first->second != got.checksum)
            state.SkipWithError("its checksum differs from another contender's");
    }
    state.counters["target"] = g.ratio;
    state.SetLabel(w.peer);
}

// A map's ratio swings with its load, so those that a target names are timed across a doubling.
std::vector<size_t> sizes_around(size_t n, bool spans_doubling)
{
    const double step = std::cbrt(2.0), middle = static_cast<double>(n);
    if (!spans_doubling)
        return {n};
    return {n, static_cast<size_t>(middle / step), static_cast<size_t>(middle * step)};
}

void register_entry(const workload &w, const entry &e, bool has_target)
{
    for (const goal g : w.goals)
        for (const size_t size : sizes_around(g.n, has_target && w.name.rfind("map ", 0) == 0)) {
            const std::string name =
                w.name + "/" + std::to_string(g.n) + "/" + e.contender + "/" + std::to_string(size);
            benchmark::RegisterBenchmark(name.c_str(), benchmark_one, w, e, goal{size, g.ratio})
                ->UseManualTime()
                ->Iterations(1);
        }
}

} // namespace

void bench_enter(const char *workload, const char *contender, void (*begin)(const bench_input *),
                 uint64_t (*run)(const bench_input *), uint64_t (*end)(void))
{
    entries().push_back({workload, contender, begin, run, end});
}

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    for (const workload &w : workloads())
        for (const entry &e : entries()) {
            const bool has_target = e.contender == "holdfast" || e.contender == w.peer;
            if (e.workload == w.name && (has_target || !getenv("BENCH_PEERS_ONLY")))
                register_entry(w, e, has_target);
        }
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
