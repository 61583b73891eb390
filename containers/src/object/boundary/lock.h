/* The lock, and who may call what. It lies in a housing around the registry that WP sees. */

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    hf_registry registry;
    void *context;
    void (*fail)(const char *function, const char *cause);
    referencers referencers;
    hf_referencer *unhoused; /* a list of those for which the set found no memory */
    /* A lock that its holder may take again, and that serves threads in turn, so none starves. The
     * holder keeps the mutex, so a thread takes its ticket without that. */
    pthread_mutex_t mutex;
    pthread_cond_t turn;
    pthread_t owner;
    atomic_uintptr_t holder; /* or 0 */
    atomic_uint tickets;
    unsigned serving;
    int64_t depth;
    /* What the holder is inside. */
    int64_t guards, callbacks, constructors;
    bool is_reporting;
} hf_housing;

#define HF_HOUSING(r) ((hf_housing *)(void *)(r))
#define HF_ALLOCATOR_OF(r) (r)->table.slots.allocator

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_unlock(hf_registry *r)
{
    hf_housing *h = HF_HOUSING(r);
    if (--h->depth > 0)
        return;
    atomic_store_explicit(&h->holder, 0, memory_order_relaxed);
    if (++h->serving != atomic_load(&h->tickets))
        pthread_cond_broadcast(&h->turn);
    pthread_mutex_unlock(&h->mutex);
}

/* A failed check gives up this call's lock first, so the registry stays usable if the handler
 * jumps. */
/*@ requires holds: ok;
    terminates \true; exits \false;
    assigns \nothing; */
static void hf_require(hf_registry *r, bool ok, const char *function, const char *cause)
{
    if (ok)
        return;
    hf_unlock(r);
    HF_HOUSING(r)->fail(function, cause);
    abort();
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_take_turn(hf_registry *r)
{
    hf_housing *h = HF_HOUSING(r);
    uintptr_t thread = (uintptr_t)&errno; /* each has its own, and a pthread_t may be no number */
    if (atomic_load_explicit(&h->holder, memory_order_relaxed) != thread) {
        unsigned ticket = (unsigned)atomic_fetch_add(&h->tickets, 1);
        pthread_mutex_lock(&h->mutex);
        while (h->serving != ticket)
            pthread_cond_wait(&h->turn, &h->mutex);
        atomic_store_explicit(&h->holder, thread, memory_order_relaxed);
    }
    h->depth++;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static bool hf_on_other_thread(hf_registry *r)
{
    return !pthread_equal(HF_HOUSING(r)->owner, pthread_self());
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_lock(hf_registry *r, const char *function, hf_intent intent)
{
    const hf_housing *h = HF_HOUSING(r);
    hf_take_turn(r);
    hf_require(r, h->guards > 0 || !hf_on_other_thread(r), function,
               "called on another thread: expected it to hold a guard");
    hf_require(r, intent != HF_TO_COLLECT || h->callbacks == 0, function,
               "called inside a callback: expected to collect only outside one");
    hf_require(r, intent != HF_TO_COLLECT || h->guards == 0, function,
               "called under a guard: expected to collect only without one");
    hf_require(r, intent == HF_TO_READ || !h->is_reporting, function,
               "called inside a report callback: expected that to change nothing");
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
void hf_registry_enter_guard(hf_registry *r)
{
    hf_take_turn(r);
    HF_HOUSING(r)->guards++;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
void hf_registry_leave_guard(hf_registry *r)
{
    hf_take_turn(r);
    hf_require(r, HF_HOUSING(r)->guards > 0, __func__, "no guard is held: expected one");
    HF_HOUSING(r)->guards--;
    hf_unlock(r);
    hf_unlock(r);
}
