/* One of each container, for test_gdb.py to print. It is C and C++. */
#include <holdfast/bit_array.h>
#include <holdfast/object.h>

#define HF_NAME ints
#define HF_T int
#include <holdfast/array.h>

#define HF_NAME few
#define HF_T int
#define HF_INLINE 2
#include <holdfast/array.h>

#define HF_NAME fixed
#define HF_T int
#define HF_FIXED 3
#include <holdfast/array.h>

#define HF_NAME pool
#define HF_T ints
#include <holdfast/sparse_array.h>

#define HF_NAME scores
#define HF_KEY int
#define HF_VALUE double
#define HF_SCALAR
#include <holdfast/map.h>

/* A set whose elements are a map's pairs is still a set. */
#define HF_NAME pairs
#define HF_T scores_pair
#define HF_EQUAL(a, b) ((a).key == (b).key)
#define HF_HASH(a) (a).key
#include <holdfast/set.h>

#define HF_NAME links
#define HF_KEY int
#define HF_VALUE int
#define HF_SCALAR
#include <holdfast/multimap.h>

/* It has an array's members, and is none. */
struct lookalike {
    int *data;
    int num, max;
} other;

ints none, numbers;
few inside, spilled;
fixed three;
hf_bit_array bits;
pool slots;
scores score, no_score;
pairs set;
links link_to;
hf_registry *registry;
static hf_class actor;
static hf_object_spec spec;

int main(void)
{
    for (int i = 0; i < 3; i++) {
        ints_add(&numbers, 10 + i);
        few_add(&spilled, i);
        pool_add(&slots, i == 2 ? numbers : none);
        scores_add(&score, i, i + 0.5);
        links_add(&link_to, i / 2, i);
    }
    few_add(&inside, 7);
    fixed_add(&three, 8);
    hf_bit_array_fill(&bits, 70, false);
    hf_bit_array_set_range(&bits, 63, 2, true);
    pool_remove_at(&slots, 1);
    scores_remove(&score, 0);
    pairs_add(&set, *scores_at(&score, 1));

    actor.name = "Actor";
    actor.size = sizeof(hf_object);
    spec.type = &actor;
    spec.name = "hero";
    registry = hf_registry_create(NULL, NULL);
    hf_registry_mark_pending_kill(registry, hf_registry_new_object(registry, spec, NULL));
    abort(); /* gdb stops here */
}
