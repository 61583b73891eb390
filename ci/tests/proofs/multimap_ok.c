/* Expected: proved (exit 0). A multimap, by its keys. */
#include <stdint.h>
#define HF_NAME edges
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#include <holdfast/multimap.h>

/*@ requires edges_valid(t);
    assigns HF_MULTIMAP_CHANGES(edges, t);
    ensures edges_valid(t);
    ensures \result ==> edges_has(t, from) && edges_size(t) == \old(edges_size(t)) + 1; */
bool connect(edges *t, int32_t from, int32_t to)
{
    return edges_add(t, from, to) != HF_NONE;
}

/*@ requires edges_valid(t);
    assigns HF_MULTIMAP_CHANGES(edges, t);
    ensures edges_valid(t) && !edges_has(t, from); */
void isolate(edges *t, int32_t from)
{
    if (edges_contains(t, from))
        edges_remove(t, from);
}
