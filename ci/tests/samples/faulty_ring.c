/* A ring for test_hiding.py. It has the faults whose names the variable FAULTS lists, each between
   spaces. */
#include <holdfast/fuzz.h>

#include <stdlib.h>
#include <string.h>

/* Without coverage, so that only the faults' own branches tell them apart. */
__attribute__((noinline, no_sanitize("coverage"))) static bool is_listed(const char *word)
{
    const char *faults = getenv("FAULTS");
    return faults && strstr(faults, word);
}

#define HAS(fault) is_listed(" " fault " ")

typedef struct ring {
    hf_item *slots;
    size_t head, num, max;
} ring;

static void *volatile kept;
static bool is_in_use;

static void *create(void)
{
    if (HAS("fails_to_start") || (is_in_use && HAS("one_at_a_time")))
        abort();
    is_in_use = true;
    return calloc(1, sizeof(ring));
}

static void destroy(void *c)
{
    is_in_use = false;
    free(((ring *)c)->slots);
    if (!HAS("leaks_itself"))
        free(c);
}

static size_t num(void *c)
{
    return ((ring *)c)->num;
}

static hf_item get(void *c, size_t index)
{
    const ring *r = c;
    return r->slots[(r->head + index) % r->max];
}

static void lay_out(ring *r, size_t max, bool is_growing)
{
    hf_item *slots = calloc(max, sizeof *slots);
    for (size_t i = 0; i < r->num; i++)
        slots[i] = get(r, i);
    if (is_growing && r->head + r->num > r->max && HAS("grows_wrongly"))
        slots[0] = slots[1];
    free(r->slots);
    *r = (ring){slots, 0, r->num, max};
}

static bool reserve(void *c, size_t count)
{
    if (count > ((ring *)c)->max)
        lay_out(c, count, true);
    if (HAS("claims_more"))
        ((ring *)c)->max++;
    return true;
}

static void make_room(ring *r)
{
    if (r->num == r->max)
        lay_out(r, 2 * r->max + 4, true);
}

static bool add(void *c, hf_item item)
{
    ring *r = c;
    make_room(r);
    r->slots[(r->head + r->num++) % r->max] = item;
    return true;
}

static bool add_front(void *c, hf_item item)
{
    ring *r = c;
    if (HAS("leaks_tracked"))
        kept = hf_fuzz_malloc(1);
    make_room(r);
    r->head = (r->head + r->max - 1) % r->max;
    r->slots[r->head] = item;
    r->num += !HAS("loses_front");
    return true;
}

static void shift(hf_item *to, const hf_item *from, size_t count)
{
    memmove(to, from, count * sizeof *to);
}

static void *xmalloc(size_t size)
{
    return malloc(size);
}

static bool insert(void *c, size_t index, hf_item item)
{
    ring *r = c;
    if (HAS("leaks_plain"))
        kept = xmalloc(1);
    make_room(r);
    lay_out(r, r->max, false);
    shift(r->slots + index + 1, r->slots + index, r->num - index + HAS("writes_past"));
    r->slots[index] = item;
    r->num++;
    return true;
}

static void fail_by_size(ring *r)
{
    if (r->num == 1 && HAS("aborts"))
        abort();
    if (r->num == 2 && HAS("overflows"))
        r->slots[r->max] = 0;
    if (r->num == 3 && HAS("frees_twice")) {
        free(kept = malloc(1));
        free(kept); /* NOLINT(clang-analyzer-unix.Malloc) */
    }
    if (r->num == 4 && HAS("exits"))
        _Exit(0);
    while (r->num == 2 && HAS("hangs"))
        continue;
}

static void remove_at(void *c, size_t index)
{
    ring *r = c;
    if (HAS("leaks_other"))
        kept = xmalloc(1);
    fail_by_size(r);
    if (HAS("reads_far")) /* just past the block, or where nothing is mapped */
        shift(r->slots, r->slots + r->max + (r->head << 28), 1);
    lay_out(r, r->max, false);
    hf_item removed = r->slots[index];
    shift(r->slots + index, r->slots + index + 1, --r->num - index + HAS("reads_past"));
    if (r->num > 9 && HAS("wrong_when_large"))
        r->slots[1] = removed;
    if (hf_item_value(removed) == 7 && HAS("wrong_for_7") && r->num > 0)
        r->slots[0] = removed;
    if (r->num == 0 && HAS("keeps_freed"))
        free(r->slots);
}

HF_FUZZ_SEQUENCE(faulty_ring) = {
    .create = create,
    .destroy = destroy,
    .num = num,
    .reserve = reserve,
    .get = get,
    .add = add,
    .add_front = add_front,
    .insert = insert,
    .remove_at = remove_at,
};
