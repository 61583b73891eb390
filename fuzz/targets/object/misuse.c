/* The registry's broken preconditions. */
#include "targets/shared/episode.h"
#include "targets/shared/refusal.h"

#include <holdfast/object.h>
#include <pthread.h>

static hf_registry *abused;

static hf_object *victim, stranger;

static inline void report_nothing(hf_registry *registry, void *context)
{
    (void)registry, (void)context;
}

static hf_referencer listed = {.name = "listed", .report = report_nothing};

static inline void misuse_in_report(hf_registry *registry, hf_object *object)
{
    if (object != victim)
        return;
    REFUSED_IN(hf_registry_add_to_root, "report callback",
               hf_registry_add_to_root(registry, object));
    REFUSED_IN(hf_registry_collect, "inside a callback", hf_registry_collect(registry, 0));
}

static const hf_class reporting = {"Reporting", sizeof(hf_object), .report = misuse_in_report};

static inline hf_object *make_pinned(int32_t flags)
{
    return hf_registry_new_object(abused, (hf_object_spec){&reporting, .flags = flags}, NULL);
}

static inline void *misuse_on_other_thread(void *made)
{
    REFUSED_IN(hf_registry_num, "another thread", hf_registry_num(abused));
    hf_registry_enter_guard(abused);
    *(hf_object **)made = make_pinned(0);
    hf_registry_leave_guard(abused);
    return NULL;
}

static inline void misuse_pinned(hf_object *object, const char *cause)
{
    REFUSED_IN(hf_registry_mark_pending_kill, cause, hf_registry_mark_pending_kill(abused, object));
}

static inline void misuse_pins(void)
{
    misuse_pinned(hf_registry_default_object(abused, &reporting), "a default object");
    misuse_pinned(make_pinned(HF_MARK_AS_NATIVE), "is native");
    misuse_pinned(victim, "is rooted");
    hf_registry_open_permanent_pool(abused);
    misuse_pinned(make_pinned(0), "is permanent");
    hf_registry_close_permanent_pool(abused);
    if (refusals_to_skip == 0 || refusals_to_skip == 1) {
        pthread_t thread;
        hf_object *made = NULL;
        if (pthread_create(&thread, NULL, misuse_on_other_thread, &made) ||
            pthread_join(thread, NULL))
            abort();
        misuse_pinned(made, "is async");
    } else {
        refusals_to_skip -= 2;
    }
}

static inline void misuse_class(hf_class type)
{
    REFUSED_IN(hf_registry_default_object, "malformed", hf_registry_default_object(abused, &type));
}

static inline void misuse_classes(void)
{
    enum { BASE = sizeof(hf_object), POINTER = sizeof(void *) };
    static const hf_class own_parent = {"Loop", BASE, .parent = &own_parent};
    static const hf_class large = {"Large", .size = BASE + POINTER};
    static const hf_field fields[] = {
        {BASE - 1, 0}, {BASE + 1, 0}, {BASE + POINTER + 1, 0}, {BASE, HF_FIELD_ARRAY}, {BASE, 0}};
    misuse_class((hf_class){.size = BASE});
    misuse_class((hf_class){"Small", .size = BASE - 1});
    misuse_class((hf_class){"Heir", BASE + POINTER - 1, .parent = &large});
    misuse_class((hf_class){"Huge", .size = (size_t)PTRDIFF_MAX / 2 + 1});
    misuse_class((hf_class){"Odd", BASE, .align = 24});
    misuse_class((hf_class){"Unlisted", BASE, .num_fields = 1});
    misuse_class(own_parent);
    for (int k = 0; k < 4; k++)
        misuse_class((hf_class){"Field", BASE + POINTER, .fields = fields + k, .num_fields = 2});
}

static inline void misuse_referencers(void)
{
    static hf_referencer nameless = {.report = report_nothing}, mute = {.name = "mute"};
    REFUSED_IN(hf_registry_remove_referencer, "not there",
               hf_registry_remove_referencer(abused, &listed));
    hf_registry_add_referencer(abused, &listed);
    REFUSED_IN(hf_registry_add_referencer, "already", hf_registry_add_referencer(abused, &listed));
    REFUSES(hf_registry_add_referencer, abused, NULL);
    REFUSES(hf_registry_add_referencer, abused, &nameless);
    REFUSES(hf_registry_add_referencer, abused, &mute);
}

static inline void report_stranger(hf_registry *registry, void *context)
{
    static hf_object *reference = &stranger;
    (void)context;
    REFUSED_IN(hf_registry_report, "unknown", hf_registry_report(registry, &reference));
}

static inline void misuse_references(void)
{
    typedef struct {
        hf_object base, *first, *second, *third;
    } triple;
    static const hf_field fields[] = {{offsetof(triple, first), HF_FIELD_INSTANCED},
                                      {offsetof(triple, third), 0},
                                      {offsetof(triple, second), HF_FIELD_INSTANCED},
                                      {offsetof(triple, third), 0},
                                      {offsetof(triple, second), 0}};
    static const hf_class type = {"Triple", sizeof(triple), .fields = fields, .num_fields = 4};
    static hf_referencer confused = {.name = "confused", .report = report_stranger};
    static triple *holder;
    misuse_class((hf_class){"Twice", sizeof(triple), .fields = fields, .num_fields = 5});
    holder = (triple *)hf_registry_new_object(
        abused, (hf_object_spec){&type, .flags = HF_MARK_AS_ROOT}, NULL);
    holder->first = &stranger;
    REFUSED_IN(hf_registry_collect, "unknown", hf_registry_collect(abused, 0));
    REFUSED_IN(hf_registry_why_alive, "unknown",
               hf_registry_why_alive(abused, &holder->base, 0, NULL));
    holder->first = NULL;
    hf_registry_add_referencer(abused, &confused);
    HF_FUZZ_EXPECT("why_alive", 1, hf_registry_why_alive(abused, &holder->base, 1, NULL));
}

static inline void misuse(int call, int32_t size, int32_t excess)
{
    static hf_object *killed;
    choose_misuse(call, size, excess);
    abused = hf_registry_create(NULL, NULL);
    victim = make_pinned(HF_MARK_AS_ROOT);
    stranger = (hf_object){&reporting, size};
    hf_registry_mark_pending_kill(abused, killed = make_pinned(0));
    REFUSES(hf_registry_add_to_root, abused, killed);
    REFUSED_IN(hf_registry_name, "null", hf_registry_name(abused, NULL));
    REFUSED_IN(hf_registry_name, "unknown", hf_registry_name(abused, &stranger));
    REFUSES(hf_registry_find_object, abused, NULL, NULL);
    REFUSED_IN(hf_registry_new_object, "class null",
               hf_registry_new_object(abused, (hf_object_spec){0}, NULL));
    REFUSES(hf_registry_collect, abused, bad.count);
    REFUSES(hf_registry_purge, abused, bad.count);
    REFUSES(hf_registry_leave_guard, abused);
    REFUSES(hf_registry_report, abused, &victim);
    hf_registry_enter_guard(abused);
    REFUSED_IN(hf_registry_purge, "under a guard", hf_registry_purge(abused, 0));
    hf_registry_leave_guard(abused);
    misuse_pins();
    misuse_classes();
    misuse_referencers();
    HF_FUZZ_EXPECT("collect", true, hf_registry_collect(abused, HF_PURGE_ALL));
    HF_FUZZ_EXPECT("flags", HF_OBJECT_ROOT, hf_registry_flags(abused, victim));
    victim = NULL; /* its callback has had its turn */
    misuse_references();
    HF_FUZZ_EXPECT("destroy", true, hf_registry_destroy(abused));
}

HF_FUZZ_RULE(200, misuse, A_MISUSE)
{
    PLAY(misuse(call, size, excess));
}
