/* Threads that make and find objects beside collections. It is built with ThreadSanitizer. */
#include "support.h"

#include <holdfast/object.h>
#include <pthread.h>
#include <stdatomic.h>

enum { WORKERS = 4, ROUNDS = 2000 };

typedef struct item {
    hf_object base;
    struct item *part;
    int round;
} item;

static const hf_field part = {offsetof(item, part), 0};
static const hf_class item_class = {"Item", sizeof(item), .fields = &part, .num_fields = 1};

static hf_registry *r;
static atomic_int working = WORKERS, faults;

/* Each round checks that the last one's objects outlived any collection since, then lets them go.
 */
static void *work(void *name)
{
    hf_weak last = {0, 0};
    for (int round = 0; round < ROUNDS; round++) {
        hf_registry_enter_guard(r);
        item *old = (item *)hf_registry_find_object(r, NULL, name);
        faults += (hf_object *)old != hf_registry_resolve(r, last) || (round > 0 && !old);
        if (old) {
            faults += old->part->round != round - 1;
            faults += hf_registry_flags(r, &old->base) != HF_OBJECT_ASYNC;
            hf_registry_clear_async(r, &old->base);
            hf_registry_mark_pending_kill(r, &old->base);
        }
        item *made =
            (item *)hf_registry_new_object(r, (hf_object_spec){&item_class, .name = name}, NULL);
        made->part = (item *)hf_registry_new_object(r, (hf_object_spec){.type = &item_class}, NULL);
        made->part->round = round;
        hf_registry_clear_async(r, &made->part->base);
        last = hf_registry_weak(r, &made->base);
        hf_registry_leave_guard(r);
    }
    working--;
    return NULL;
}

TEST(guarded_threads_work_beside_collections)
{
    static char names[WORKERS][2] = {"a", "b", "c", "d"};
    pthread_t threads[WORKERS];
    r = hf_registry_create(NULL, NULL);
    for (int i = 0; i < WORKERS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, work, names[i]), 0);
    while (working > 0) {
        assert_non_null(hf_registry_new_object(r, (hf_object_spec){.type = &item_class}, NULL));
        hf_registry_collect(r, 5);
        hf_registry_purge(r, 100);
    }
    for (int i = 0; i < WORKERS; i++)
        pthread_join(threads[i], NULL);
    assert_int_equal(faults, 0);
    assert_true(hf_registry_collect(r, HF_PURGE_ALL));
    assert_int_equal(hf_registry_num(r), 2 + 2 * WORKERS);
    assert_true(hf_registry_destroy(r));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guarded_threads_work_beside_collections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
