#include "../bench.h"

#include <queue>

using heap = std::priority_queue<uint32_t, std::vector<uint32_t>, std::greater<>>;

static uint32_t pop(heap &h)
{
    const uint32_t least = h.top();
    h.pop();
    return least;
}

#define CONTENDER "std::priority_queue"
#define EMPTY heap()
#define PUSH(h, value) h.push(value)
#define POP(h) pop(h)
#define NUM(h) h.size()
#define FREE(h) h = heap()
#include "workloads.h"
