// What is measured, on what data, and against which peer.
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include <cstdint>
#include <deque>
#include <random>
#include <string>
#include <vector>

using words = std::vector<uint64_t>;

struct source {
    size_t n;
    std::mt19937_64 random;
    std::deque<std::string> texts; // what the values and queries of string workloads point at
};

struct goal {
    size_t n;
    double ratio; // our time over the peer's; 0 if there is no target
};

struct workload {
    std::string name, peer;
    std::vector<goal> goals;
    words (*values)(source &);
    // With queries, one container serves every run. Without, each run gets a new one.
    words (*queries)(source &, const words &values);
};

const std::vector<workload> &workloads();

#endif
