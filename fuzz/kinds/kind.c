/* The target that every adapter becomes, and the operations that all have on one container. */
#include "kinds/kind.h"

#include <string.h>

/* Each check takes in the second container too, unless that is much the larger. */
enum { CHEAP_TO_CHECK = 64 };

void *hf_fuzz_container;
hf_common hf_adapter;
hf_kind hf_the_kind;

static const hf_common *const adapter = &hf_adapter;
static const hf_model *const model = &hf_the_kind.model;
static hf_offers offers;
/* A container that took a huge capacity may put off asking for it. It can then fail with no refusal
   that the harness sees, and so can any other that it is copied or moved to. */
static bool took_huge_capacity;

void hf_require_model(int64_t (*size)(void), const char *function)
{
    if (model->size != size)
        hf_fuzz_give_up("%s is for another kind of adapter", function);
}

size_t hf_fuzz_model_num(void)
{
    if (!model->size)
        hf_fuzz_give_up("only an adapter has the model of holdfast/fuzz/model.h");
    return (size_t)model->size();
}

/* A few thousand elements need no outsized block. To ask for one is the container's own fault. */
bool hf_was_refused(void)
{
    hf_fuzz_refusals refused = hf_fuzz_refused();
    return refused.growths + refused.shrinks + refused.clones > refused.outsized ||
           took_huge_capacity;
}

bool hf_succeeded(bool result)
{
    if (hf_was_refused())
        hf_fuzz_accept_result(result);
    else
        HF_FUZZ_ASSERT(result, HF_FUZZ_MISMATCH, "result", "expected success, %s",
                       hf_fuzz_refused().outsized > 0
                           ? "got failure after it asked for a block of 2 GiB or more"
                           : "since no allocation was refused, got failure");
    return result;
}

size_t hf_actual_num(void)
{
    return adapter->num ? adapter->num(c) : hf_fuzz_model_num();
}

int64_t hf_accept_num(void)
{
    if (!adapter->num)
        return model->size();
    size_t count = HF_FUZZ_QUERY(adapter->num(c));
    hf_fuzz_accept_result(HF_FUZZ_CALL((adapter->num(c) == count), count));
    return count > HF_LIST_CAPACITY ? HF_LIST_CAPACITY : (int64_t)count;
}

void hf_expect_num(void)
{
    if (adapter->num)
        HF_FUZZ_EXPECT("num", model->size(), HF_FUZZ_QUERY(adapter->num(c)));
}

void hf_expect_counts(void)
{
    hf_expect_num();
    int64_t owned = model->items_held();
    if (hf_other) {
        hf_switch_containers();
        hf_expect_num();
        owned += model->items_held();
        hf_switch_containers();
    }
    hf_expect_live_items(owned);
}

static void check_quickly(void *state)
{
    (void)state;
    hf_expect_counts();
}

void hf_check_contents(void)
{
    if (adapter->is_valid)
        HF_FUZZ_ASSERT(HF_FUZZ_QUERY(adapter->is_valid(c)), HF_FUZZ_INVARIANT, "is_valid",
                       "expected it to be valid, got false");
    hf_the_kind.check();
}

static void check(void *state)
{
    (void)state;
    hf_check_contents();
    if (hf_other && hf_other_size() <= model->size() + CHEAP_TO_CHECK) {
        hf_switch_containers();
        hf_check_contents();
        hf_switch_containers();
    }
}

/* Some libraries call it an error to ask for room that they have. */
HF_OFFER(HF_RESERVE, reserve, true,
         (size_t, count, hf_fuzz_up_to(hf_most_elements(), model->size())))
{
    bool result = HF_FUZZ_TRY(adapter->reserve(c, count));
    if (count > hf_fuzz_model_num())
        hf_succeeded(result);
}

HF_OFFER(HF_CLEAR, clear, true)
{
    HF_FUZZ_CALL(adapter->clear(c));
    model->empty();
}

HF_OFFER(HF_SHRINK, shrink, true)
{
    HF_FUZZ_CALL(adapter->shrink(c));
}

/* Some libraries call it an error to have nothing to give back. */
HF_OFFER(HF_TRY_SHRINK, try_shrink, true)
{
    HF_FUZZ_TRY(adapter->try_shrink(c));
}

void hf_renew_model(void)
{
    (model->renew ? model->renew : model->empty)();
}

void hf_go_on_with(void *duplicate)
{
    HF_FUZZ_CALL(adapter->destroy(c));
    HF_FUZZ_CALL(c = duplicate);
    HF_FUZZ_IF_WRITING(hf_name_containers());
    hf_expect_counts();
    model->adopt_clones();
}

/* The original is destroyed, so that whatever the two share shows. */
HF_OFFER(HF_COPY, copy, true)
{
    HF_FUZZ_LOCAL(void *duplicate);
    if (!hf_succeeded(HF_FUZZ_TRY((duplicate = adapter->copy(c)) != NULL)))
        return;
    hf_expect_num();
    if (!hf_other)
        hf_expect_live_items(2 * model->items_held());
    hf_check_contents();
    hf_go_on_with(duplicate);
}

/* The library may rule out some numbers, so a failure is always accepted. */
static void finish_creating(void *duplicate)
{
    hf_fuzz_accept_result(duplicate != NULL);
    if (!duplicate)
        return;
    hf_renew_model();
    hf_go_on_with(duplicate);
}

HF_OFFER(HF_CREATE_WITH, create_with, true,
         (size_t, number, hf_fuzz_or_huge(hf_fuzz_up_to(130, 16), 131, HF_LIST_CAPACITY)))
{
    HF_FUZZ_LOCAL(void *duplicate);
    HF_FUZZ_TRY((duplicate = adapter->create_with(number)) != NULL);
    finish_creating(duplicate);
}

/* Unlike `reserve`, it may succeed, since a library may take a capacity as a hint. */
HF_OFFER_IF(HF_CREATE_WITH_HUGE, create_with_huge, adapter->create_with &&hf_has_huge_sizes(), true,
            HF_HUGE)
{
    size_t huge = hf_huge_count(halvings, size, offset);
    HF_FUZZ_LOCAL(void *duplicate);
    took_huge_capacity |= HF_FUZZ_CALL((duplicate = adapter->create_with(huge)) != NULL);
    finish_creating(duplicate);
}

void hf_iterate(void)
{
    HF_FUZZ_CALL(hf_fuzz_forget_visits());
    HF_FUZZ_CALL(adapter->iterate(c));
    hf_the_kind.check_iteration(HF_ALL_VISITS);
}

HF_OFFER(HF_ITERATE, iterate, true)
{
    hf_iterate();
}

HF_OFFER(HF_ITERATE_BACKWARDS, iterate_backwards, true)
{
    HF_FUZZ_CALL(hf_fuzz_forget_visits());
    HF_FUZZ_CALL(adapter->iterate_backwards(c));
    HF_FUZZ_CALL(hf_fuzz_reverse_visits());
    hf_the_kind.check_iteration(HF_ALL_VISITS);
}

/* No whole iteration follows, since that could mend what leaving early has broken. */
HF_OFFER(HF_ITERATE_UNTIL, iterate_until, true,
         (size_t, count, hf_fuzz_between(1, model->size() + 1)))
{
    HF_FUZZ_CALL(hf_fuzz_stop_after(count));
    HF_FUZZ_CALL(adapter->iterate_until(c));
    hf_the_kind.check_iteration(count);
}

static void begin_reproducer(void)
{
    HF_NAME_FIELD(create);
    HF_NAME_FIELD(destroy);
    HF_NAME_FIELD(num);
    HF_NAME_FIELD(is_valid);
    hf_name_offers();
    hf_fuzz_write_call("void *c = adapter->create()");
}

static void *create(const unsigned *settings)
{
    hf_apply_settings(settings);
    took_huge_capacity = false;
    hf_start_holding();
    hf_start_pair();
    HF_FUZZ_IF_WRITING(begin_reproducer());
    if (hf_the_kind.start)
        hf_the_kind.start();
    c = adapter->create();
    HF_FUZZ_IF_WRITING(hf_name_containers());
    hf_expect_counts();
    return &hf_the_kind;
}

static void destroy(void *state)
{
    (void)state;
    HF_FUZZ_CALL(adapter->destroy(c));
    if (hf_other) {
        hf_switch_containers();
        hf_other = NULL;
        hf_expect_counts();
        hf_check_contents();
        HF_FUZZ_CALL(adapter->destroy(c));
    }
    hf_expect_live_items(0);
    hf_item_drop_all();
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)model->size();
}

static void show(void *state)
{
    (void)state;
    hf_fuzz_show_number("num", model->size(), (int64_t)hf_actual_num());
    hf_the_kind.show();
    if (!hf_other)
        return;
    hf_switch_containers();
    hf_fuzz_show_number("other_num", model->size(), (int64_t)hf_actual_num());
    hf_switch_containers();
}

void hf_read_common(const char *name, const void *functions, const void *traits)
{
    const size_t split = offsetof(hf_common, count_limit);
    memcpy(&hf_adapter, functions, split);
    memcpy((char *)&hf_adapter + split, traits, sizeof hf_adapter - split);
    HF_FUZZ_REQUIRE_FIELD(name, adapter, create);
    HF_FUZZ_REQUIRE_FIELD(name, adapter, destroy);
    HF_REQUIRE_WITH(name, adapter, when_full, max_num);
}

hf_fuzz_target hf_adapt(const char *name, hf_kind kind)
{
    if (adapter->when_full == HF_FUZZ_OVERWRITES && !kind.can_overwrite)
        hf_fuzz_give_up("%s sets HF_FUZZ_OVERWRITES, which is for sequences and bytes", name);
    if (!kind.holds_items && (adapter->owns_items || adapter->copies_items)) {
        kind.claims.untestable_trait = adapter->owns_items ? ".owns_items" : ".copies_items";
        kind.claims.why_untestable = "a container of bits or bytes is given no items";
    }
    kind.claims.unreached_max_num = adapter->max_num > HF_LIST_CAPACITY ? adapter->max_num : 0;
    hf_the_kind = kind;
    hf_take_offers(&offers, adapter);
    hf_take_limit_offers();
    hf_take_pair_offers();
    return (hf_fuzz_target){
        .operations = hf_offers_taken(),
        .create = create,
        .destroy = destroy,
        .check = check,
        .check_quickly = check_quickly,
        .size = size,
        .show = show,
        .settings = {[HF_VALUE_RANGE] = kind.holds_items ? &hf_value_range : NULL,
                     [HF_TEXT_SHAPE] = kind.holds_items ? &hf_text_shape : NULL,
                     [HF_ALIGNMENT] = &hf_alignment},
        .fails_allocations = adapter->survives_oom,
        .fails_clones = adapter->survives_failed_clones,
        .hashes_items = kind.hashes_items,
        .compares_items = kind.compares_items,
        .name = name,
        .claims = &hf_the_kind.claims,
    };
}
