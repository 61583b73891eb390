/* What the model's world is too small for: a large table, and objects that report many others. */
#include "targets/shared/episode.h"

#include <holdfast/object.h>

static const hf_class extra = {"Extra", .size = sizeof(hf_object)};

static const hf_class star = {"Star", sizeof(hf_object), .parent = &extra};

typedef struct {
    hf_object base, *next;
    hf_objects others;
} knot;

static const hf_field ties[] = {{offsetof(knot, next), 0},
                                {offsetof(knot, others), HF_FIELD_ARRAY}};

static const hf_class knot_class = {"Knot", sizeof(knot), .fields = ties, .num_fields = 2};

/* So many are queued at once that the marking looks ahead. Each keeps one more object: by a field, as
   its package, or as an outer that is pending kill. Beside each is one that nothing keeps. */
static inline void web(int count)
{
    hf_registry *registry = hf_registry_create(NULL, NULL);
    hf_object_spec plain = {.type = &knot_class}, root = {&knot_class, .flags = HF_MARK_AS_ROOT};
    knot *hub = (knot *)hf_registry_new_object(registry, root, NULL);
    for (int k = 0; k < count; k++) {
        hf_object *kept = hf_registry_new_object(registry, plain, NULL);
        hf_object_spec spec = {&knot_class, k % 3 == 0 ? kept : NULL,
                               .package = k % 3 == 1 ? kept : NULL};
        knot *each = (knot *)hf_registry_new_object(registry, spec, NULL);
        each->next = k % 3 == 2 ? kept : NULL;
        if (k % 3 == 0)
            hf_registry_mark_pending_kill(registry, kept);
        hf_objects_add(&hub->others, &each->base);
        hf_registry_new_object(registry, plain, NULL);
    }
    HF_FUZZ_EXPECT("collect", true, hf_registry_collect(registry, HF_PURGE_ALL));
    HF_FUZZ_EXPECT("num", 3 + 2 * count, hf_registry_num(registry));
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

/* Every so many objects is a root of the rare class. The body of the last loop frees its outer. */
static inline void crowd(int spacing)
{
    hf_registry *registry = hf_registry_create(NULL, NULL);
    hf_object *stage = hf_registry_new_object(registry, (hf_object_spec){.type = &extra}, NULL);
    int gap = 1 + 9 * spacing, stars = 0, seen = 0;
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
        int32_t index = stage->index;
        HF_FUZZ_EXPECT("seen", stars, seen++);
        HF_FUZZ_EXPECT("collect", true, hf_registry_collect(registry, HF_PURGE_ALL));
        while (spacing % 2 && !hf_registry_at(registry, index))
            hf_registry_new_object(registry, (hf_object_spec){.type = &extra}, NULL);
    }
    HF_FUZZ_EXPECT("seen", stars + 1, seen);
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
    web(80 + spacing);
}

HF_FUZZ_RULE(206, crowd, (int, spacing, A_SMALL_SIZE))
{
    PLAY(crowd(spacing));
}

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
static inline void many_reports(int reports)
{
    hf_registry *registry = hf_registry_create(NULL, NULL);
    hf_object_spec spec = {.type = &gossip_class};
    gossip *busy = (gossip *)hf_registry_new_object(registry, spec, NULL);
    gossip *idle = (gossip *)hf_registry_new_object(registry, spec, NULL);
    hf_object *later[5];
    int known = reports % 5;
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

HF_FUZZ_RULE(207, many_reports, (int, reports, A_SMALL_SIZE))
{
    PLAY(many_reports(reports));
}

/* Three batches of four objects that all report each other. Each goes once its own is ready. */
static inline void clique(int budget)
{
    hf_registry *registry = hf_registry_create(NULL, NULL);
    gossip *cliques[3][4];
    for (int c = 0; c < 3; c++) {
        for (int k = 0; k < 4; k++)
            cliques[c][k] = (gossip *)hf_registry_new_object(
                registry, (hf_object_spec){.type = &gossip_class}, NULL);
        for (int k = 0; k < 16; k++)
            cliques[c][k / 4]->known[k % 4] = &cliques[c][k % 4]->base;
        cliques[c][0]->is_busy = c < 2;
        HF_FUZZ_EXPECT("collect", false, hf_registry_collect(registry, HF_PURGE_ALL));
    }
    HF_FUZZ_EXPECT("num", 2 + 8, hf_registry_num(registry));
    cliques[0][0]->is_busy = false;
    for (int k = 0; k < 12; k++)
        HF_FUZZ_EXPECT("purge", false, hf_registry_purge(registry, 2 + budget));
    HF_FUZZ_EXPECT("num", 2 + 4, hf_registry_num(registry));
    cliques[1][0]->is_busy = false;
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

HF_FUZZ_RULE(208, clique, (int, budget, A_SMALL_SIZE))
{
    PLAY(clique(budget));
}

/* An object stays only for its batch, and what it refers to goes. Then one that reports many is held,
   which must not lead the registry to the first one's references. */
static inline void spent(int field)
{
    hf_registry *registry = hf_registry_create(NULL, NULL);
    hf_object_spec spec = {.type = &gossip_class}, root = {&gossip_class, .flags = HF_MARK_AS_ROOT};
    gossip *busy = (gossip *)hf_registry_new_object(registry, spec, NULL);
    gossip *spent = (gossip *)hf_registry_new_object(registry, spec, NULL);
    gossip *held = (gossip *)hf_registry_new_object(registry, root, NULL);
    hf_object *gone = hf_registry_new_object(registry, root, NULL);
    hf_object *package = hf_registry_transient_package(registry);
    hf_object *lasting[] = {package, hf_registry_default_object(registry, &gossip_class),
                            &held->base};
    for (int k = 0; k < 3; k++)
        spent->known[k] = held->known[k] = lasting[k];
    spent->known[3] = &spent->base;
    HF_FUZZ_EXPECT("rename", true, hf_registry_rename(registry, &spent->base, gone, NULL, NULL));
    busy->known[field % 4] = &held->base;
    busy->is_busy = true;
    hf_object *dropped[] = {package, gone, &held->base};
    for (int k = 0; k < 3; k++) {
        hf_registry_remove_from_root(registry, dropped[k]);
        HF_FUZZ_EXPECT("collect", false, hf_registry_collect(registry, HF_PURGE_ALL));
    }
    HF_FUZZ_EXPECT("num", 5, hf_registry_num(registry));
    busy->is_busy = false;
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

HF_FUZZ_RULE(209, spent, (int, field, A_SMALL_SIZE))
{
    PLAY(spent(field));
}

/* So many classes that the names of some default objects are compared. A walk that stands outside
   the table yields nothing. */
static inline void many_classes(int which)
{
    static hf_class kinds[200];
    hf_registry *registry = hf_registry_create(NULL, NULL);
    for (int k = 0; k < 200; k++) {
        kinds[k] = (hf_class){"Kind", sizeof(hf_object), .parent = &extra};
        HF_FUZZ_EXPECT("default", k + 1, hf_registry_default_object(registry, &kinds[k])->index);
    }
    const hf_class *chosen = &kinds[which];
    hf_object *made = hf_registry_new_object(registry, (hf_object_spec){.type = chosen}, NULL);
    for (int k = 0; k < 200; k++)
        HF_FUZZ_EXPECT("next", true,
                       hf_registry_next(registry, NULL, &kinds[k], NULL) ==
                           (k == which ? made : NULL));
    hf_object_spec clash = {&star, .name = hf_registry_name(registry, made)};
    HF_FUZZ_EXPECT("taken", true, hf_registry_new_object(registry, clash, NULL) == NULL);
    HF_FUZZ_EXPECT("num", 202, hf_registry_num(registry));
    hf_object_walk before = {registry, .index = -2}, after = {registry, .index = INT32_MAX};
    HF_FUZZ_EXPECT("walk", true,
                   !hf_registry_step_(registry, before) && !hf_registry_step_(registry, after));
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

HF_FUZZ_RULE(210, many_classes, (int, which, A_SMALL_SIZE))
{
    PLAY(many_classes(which));
}
