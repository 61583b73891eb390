/* What the model's world is too small for: a large table, and objects that report many others. */
#include "instances/common/episode.h"
#include "instances/common/heap.h"

#include <holdfast/object.h>

extern hf_fuzz_operations object_operations;

static const hf_class extra = {"Extra", .size = sizeof(hf_object)};

static const hf_class star = {"Star", sizeof(hf_object), .parent = &extra};

/* Every so many objects is a root of the rare class. The body of the last loop frees its outer. */
static inline void play_crowd(const int64_t *arguments)
{
    hf_registry *registry = hf_registry_create(NULL, NULL);
    hf_object *stage = hf_registry_new_object(registry, (hf_object_spec){.type = &extra}, NULL);
    int gap = 1 + 9 * (int)arguments[0], stars = 0, seen = 0;
    for (int k = 0; k < 150; k++) {
        hf_object_spec rare = {&star, stage, .flags = HF_MARK_AS_ROOT}, usual = {.type = &extra};
        hf_registry_new_object(registry, k % gap ? usual : rare, NULL);
        stars += k % gap == 0;
    }
    HF_OBJECT_FOR_EACH (each, registry, &star, NULL) {
        HF_FUZZ_EXPECT("outer", true, hf_registry_outer(registry, each) == stage);
        if (seen++ == 0)
            HF_FUZZ_EXPECT("collect", true, hf_registry_collect(registry, HF_PURGE_ALL));
        hf_registry_remove_from_root(registry, each);
    }
    HF_FUZZ_EXPECT("seen", stars, seen);
    HF_OBJECT_FOR_EACH (each, registry, &extra, stage) {
        HF_FUZZ_EXPECT("seen", stars, seen++);
        HF_FUZZ_EXPECT("collect", true, hf_registry_collect(registry, HF_PURGE_ALL));
    }
    HF_FUZZ_EXPECT("seen", stars + 1, seen);
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

EPISODE(object_operations, 206, crowd, "holdfast/object.h", &small_size)

typedef struct {
    hf_object base;
    hf_object *known[4];
    bool is_busy;
} gossip;

static inline void report_known(hf_registry *registry, hf_object *object)
{
    for (int k = 0; k < 4; k++)
        hf_registry_report(registry, &((gossip *)object)->known[k]);
}

static inline bool is_idle(hf_registry *registry, hf_object *object)
{
    gossip *self = (gossip *)object;
    for (int k = 0; k < 4 && self->is_busy; k++)
        if (self->known[k])
            HF_FUZZ_EXPECT("readable", true, hf_registry_name(registry, self->known[k]) != NULL);
    return !self->is_busy;
}

static const hf_class gossip_class = {"Gossip", sizeof(gossip), .report = report_known,
                                      .is_ready = is_idle};

/* Two objects are condemned, and one waits. Of the five that follow, only what it reported stays. */
static inline void play_many_reports(const int64_t *arguments)
{
    hf_registry *registry = hf_registry_create(NULL, NULL);
    hf_object_spec spec = {.type = &gossip_class};
    gossip *busy = (gossip *)hf_registry_new_object(registry, spec, NULL);
    gossip *idle = (gossip *)hf_registry_new_object(registry, spec, NULL);
    hf_object *later[5];
    int known = (int)arguments[0] % 5;
    spec.flags = HF_MARK_AS_ROOT;
    for (int k = 0; k < 5; k++)
        later[k] = hf_registry_new_object(registry, spec, NULL);
    for (int k = 0; k < 4 && known > 0; k++)
        busy->known[k] = idle->known[k] = later[k % known];
    busy->is_busy = true;
    HF_FUZZ_EXPECT("collect", false, hf_registry_collect(registry, HF_PURGE_ALL));
    for (int k = 0; k < 5; k++)
        hf_registry_remove_from_root(registry, later[k]);
    HF_FUZZ_EXPECT("collect", false, hf_registry_collect(registry, HF_PURGE_ALL));
    HF_FUZZ_EXPECT("num", 4 + known, hf_registry_num(registry));
    HF_FUZZ_EXPECT("purge", false, hf_registry_purge(registry, HF_PURGE_ALL));
    busy->is_busy = false;
    HF_FUZZ_EXPECT("purge", true, hf_registry_purge(registry, HF_PURGE_ALL));
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

EPISODE(object_operations, 207, many_reports, "holdfast/object.h", &small_size)
