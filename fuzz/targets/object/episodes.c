/* A registry's first and last moments, several referencers, and a wait for the lock. */
#define _XOPEN_SOURCE 700

#include "targets/shared/episode.h"

#include <holdfast/object.h>
#include <poll.h>
#include <pthread.h>

/* The requests that are granted before one is refused. */
static int64_t grants_left;

static inline void *reallocate_rationed(void *context, void *block, size_t old_size,
                                        size_t new_size, size_t align)
{
    (void)context;
    return grants_left-- == 0 ? NULL : hf_reallocate(NULL, block, old_size, new_size, align);
}

static inline void release_rationed(void *context, void *block, size_t size, size_t align)
{
    (void)context;
    hf_release(NULL, block, size, align);
}

static const hf_allocator rationed = {reallocate_rationed, release_rationed, NULL, NULL};

static const hf_class simple = {"Simple", .size = sizeof(hf_object)};

static inline hf_refusal refusal_of(hf_registry *registry, const hf_class *type, const char *name)
{
    hf_refusal why = HF_REFUSED_CYCLE;
    hf_object *made = hf_registry_new_object(registry, (hf_object_spec){type, .name = name}, &why);
    HF_FUZZ_EXPECT("refusal", made != NULL, why == HF_NOT_REFUSED);
    return why;
}

static inline void take_name(hf_registry *registry, hf_object *object)
{
    HF_FUZZ_EXPECT("default", true, hf_registry_default_object(registry, object->type) == object);
    HF_FUZZ_EXPECT("unnamed", HF_REFUSED_NAME_NEEDED, refusal_of(registry, &simple, NULL));
    hf_registry_new_object(registry, (hf_object_spec){&simple, .name = "taken"}, NULL);
}

static const hf_class greedy = {"Greedy", sizeof(hf_object), .construct = take_name};

/* The first object of a class makes its default object, whose constructor here takes the name. */
static inline void first_use(int grants)
{
    grants_left = grants;
    hf_registry *registry = hf_registry_create(&rationed, &grants_left);
    HF_FUZZ_EXPECT("create", grants_left >= 0, registry != NULL);
    if (registry) {
        hf_object *package = hf_registry_transient_package(registry);
        HF_FUZZ_EXPECT("package", 0, strcmp(hf_registry_name(registry, package), "Transient"));
        HF_FUZZ_EXPECT("context", true, hf_registry_context(registry) == &grants_left);
        hf_refusal why = refusal_of(registry, &simple, NULL);
        HF_FUZZ_EXPECT("first", grants_left < 0 ? HF_REFUSED_MEMORY : HF_NOT_REFUSED, why);
        grants_left = -1;
        HF_FUZZ_EXPECT("taken", HF_REFUSED_NAME_TAKEN, refusal_of(registry, &greedy, "taken"));
        int32_t num = why == HF_NOT_REFUSED ? 5 : 4;
        HF_FUZZ_EXPECT("num", num, hf_registry_num(registry));
        HF_FUZZ_EXPECT("max_index", num, hf_registry_max_index(registry));
    }
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

HF_FUZZ_RULE(201, first_use, (int, grants, hf_fuzz_between(0, 31)))
{
    PLAY(first_use(grants));
}

static int64_t polls_left;

static inline bool is_ready_later(hf_registry *registry, hf_object *object)
{
    (void)registry, (void)object;
    return polls_left == 0;
}

static inline bool is_ready_now(hf_registry *registry, hf_object *object)
{
    (void)registry, (void)object;
    return true;
}

static const hf_class ready = {"Ready", sizeof(hf_object), .is_ready = is_ready_now};

static const hf_class slow = {"Slow", sizeof(hf_object), &ready, .is_ready = is_ready_later};

/* Until it can be destroyed, a registry makes nothing new. */
static inline void slow_end(int polls)
{
    hf_registry *registry = hf_registry_create(NULL, NULL);
    HF_FUZZ_EXPECT("new", HF_NOT_REFUSED, refusal_of(registry, &slow, NULL));
    for (polls_left = polls; polls_left > 0; polls_left--) {
        HF_FUZZ_EXPECT("destroy", false, hf_registry_destroy(registry));
        HF_FUZZ_EXPECT("new", HF_REFUSED_DOOMED, refusal_of(registry, &simple, NULL));
        HF_FUZZ_EXPECT("default", false, hf_registry_default_object(registry, &simple) != NULL);
    }
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

HF_FUZZ_RULE(202, slow_end, (int, polls, A_SMALL_SIZE))
{
    PLAY(slow_end(polls));
}

static inline void report_context(hf_registry *registry, void *context)
{
    hf_registry_report(registry, (hf_object **)context);
}

/* Each of three holds one object, and then one of them is removed. Some may find no memory. */
static inline void referencers(int which)
{
    static const char *const titles[] = {"first", "second", "third"};
    grants_left = -1;
    hf_registry *registry = hf_registry_create(&rationed, NULL);
    hf_referencer holders[3];
    hf_object *held[3];
    for (int k = 0; k < 3; k++) {
        held[k] = hf_registry_new_object(registry, (hf_object_spec){.type = &simple}, NULL);
        holders[k] = (hf_referencer){titles[k], report_context, &held[k], NULL};
        grants_left = k < which / 2 ? 0 : -1;
        hf_registry_add_referencer(registry, &holders[k]);
        grants_left = -1;
    }
    hf_registry_remove_referencer(registry, &holders[which % 3]);
    for (int k = 0; k < 3; k++) {
        const char *chain[2] = {NULL, NULL};
        bool stays = k != which % 3;
        HF_FUZZ_EXPECT("why_alive", 2 * stays, hf_registry_why_alive(registry, held[k], 1, chain));
        HF_FUZZ_EXPECT("chain", true, chain[0] == (stays ? titles[k] : NULL) && !chain[1]);
    }
    hf_object *items[] = {NULL, held[0]};
    hf_objects list = {0};
    HF_FUZZ_EXPECT("list", true, hf_objects_from_array(&list, 2, items));
    HF_FUZZ_EXPECT("find_item", 1, hf_objects_find_item_by_class(&list, -1, &simple));
    hf_objects_free(&list);
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

HF_FUZZ_RULE(203, referencers, (int, which, A_SMALL_SIZE))
{
    PLAY(referencers(which));
}

static inline void refusal_message(int code)
{
    static const char *const words[] = {
        "nothing",       "memory",       "has that name", "needs a name", "template",
        "expected base", "pending kill", "itself",        "renamed",      "unknown"};
    const char *message = hf_refusal_message((hf_refusal)code);
    HF_FUZZ_EXPECT("message", true, strstr(message, words[code < 9 ? code : 9]) != NULL);
}

HF_FUZZ_RULE(204, refusal_message, (int, code, A_SMALL_SIZE))
{
    PLAY(refusal_message(code));
}

static _Atomic int visitor_stage;

static inline void *visit(void *registry)
{
    visitor_stage = 1;
    hf_registry_enter_guard(registry);
    visitor_stage = 2;
    hf_registry_leave_guard(registry);
    return NULL;
}

/* The pause gives a broken lock time to let the visitor in. A sound one passes however long it is. */
static inline void wait_for_guard(int milliseconds)
{
    hf_registry *registry = hf_registry_create(NULL, NULL);
    pthread_t thread;
    visitor_stage = 0;
    hf_registry_enter_guard(registry);
    if (pthread_create(&thread, NULL, visit, registry) != 0)
        abort();
    while (visitor_stage == 0)
        sched_yield();
    poll(NULL, 0, milliseconds);
    HF_FUZZ_EXPECT("exclusion", 1, visitor_stage);
    hf_registry_leave_guard(registry);
    HF_FUZZ_EXPECT("join", 0, pthread_join(thread, NULL));
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(registry));
}

HF_FUZZ_RULE(205, wait_for_guard, (int, milliseconds, hf_fuzz_or_huge(hf_fuzz_between(0, 0), 5, 5)))
{
    PLAY(wait_for_guard(milliseconds));
}
