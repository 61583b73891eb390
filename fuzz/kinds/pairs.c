/* The second container, and the operations that every kind has on two. Each takes `c` first, and the
   rule `switch_containers` exchanges the two, so that any operation reaches either. */
#include "kinds/kind.h"

void *hf_other;

static const hf_common *const adapter = &hf_adapter;
static const hf_model *const model = &hf_the_kind.model;
static hf_offers offers;
static bool is_switched;

static const char *variable(bool is_other)
{
    return is_other != is_switched ? "c2" : "c";
}

void hf_name_containers(void)
{
    hf_fuzz_bind("c", "%s", variable(false));
    hf_fuzz_bind("hf_fuzz_container", "%s", variable(false));
    hf_fuzz_bind("hf_other", "%s", variable(true));
    hf_fuzz_name(c, variable(false));
}

void hf_switch_containers(void)
{
    void *first = c;
    c = hf_other;
    hf_other = first;
    is_switched = !is_switched;
    model->switch_sides();
    HF_FUZZ_IF_WRITING(hf_name_containers());
}

void hf_start_pair(void)
{
    hf_other = NULL;
    is_switched = false;
    hf_renew_model();
    model->switch_sides();
    hf_renew_model();
}

int64_t hf_other_size(void)
{
    model->switch_sides();
    int64_t size = model->size();
    model->switch_sides();
    return size;
}

static void create_other(void)
{
    if (hf_other)
        return;
    HF_FUZZ_IF_WRITING(hf_fuzz_write_call("void *hf_other = adapter->create()"));
    hf_other = adapter->create();
    if (!hf_other || hf_other == c)
        hf_fuzz_give_up(
            "a function takes two containers, so each call of .create must give a new one");
}

void *hf_source(bool is_itself)
{
    if (!is_itself)
        create_other();
    HF_FUZZ_BIND_HERE(source, "%s", variable(!is_itself));
    return is_itself ? c : hf_other;
}

hf_fuzz_range hf_itself_or_other(bool fits)
{
    return hf_fuzz_between(!fits, !adapter->forbids_self);
}

static bool takes_two(void)
{
    return hf_the_kind.needs_other || adapter->assign || adapter->move || adapter->swap ||
           adapter->equals || adapter->merge;
}

void hf_fuzz_switch_containers(void)
{
    (void)hf_fuzz_model_num(); /* It gives up unless there is an adapter. */
    create_other();
    hf_switch_containers();
}

HF_OFFER_IF(HF_PAIRS, switch_containers, takes_two(), true)
{
    HF_FUZZ_WRITE("%s", ""); /* The program only goes on with another variable. */
    hf_fuzz_switch_containers();
}

static void expect_equal_to_copy(void)
{
    hf_expect_counts();
    if (adapter->equals)
        HF_FUZZ_EXPECT("equals", true, HF_FUZZ_QUERY(adapter->equals(c, hf_other)));
}

static bool has_fresh_items(void)
{
    hf_item item = 0;
    for (uint32_t n = hf_item_earlier_count() + 1; (item = hf_item_made(n)) != 0; n++)
        if (hf_item_is_live(item))
            return true;
    return false;
}

/* One that fails may have given up its old contents first. */
HF_OFFER(HF_PAIRS + 1, assign, true, (bool, itself, hf_itself_or_other(true)))
{
    void *source = hf_source(itself);
    bool result = HF_FUZZ_TRY(adapter->assign(c, source));
    if (itself) {
        hf_expect_counts();
        if (has_fresh_items()) /* It went by way of a copy. */
            model->adopt_clones();
    } else if (hf_succeeded(result)) {
        model->copy_other();
        hf_expect_counts();
        model->adopt_clones();
        expect_equal_to_copy();
    } else if (hf_accept_num() == 0) {
        hf_renew_model();
    }
}

HF_OFFER(HF_PAIRS + 2, move, true, (bool, itself, hf_itself_or_other(true)))
{
    void *source = hf_source(itself);
    HF_FUZZ_CALL(adapter->move(c, source));
    if (itself)
        return;
    hf_renew_model();
    model->switch_sides();
}

HF_OFFER(HF_PAIRS + 3, swap, true, (bool, itself, hf_itself_or_other(true)))
{
    void *source = hf_source(itself);
    HF_FUZZ_CALL(adapter->swap(c, source));
    if (!itself)
        model->switch_sides();
}

HF_OFFER(HF_PAIRS + 4, equals, true, (bool, itself, hf_itself_or_other(true)))
{
    void *source = hf_source(itself);
    hf_likeness_of_pair likeness = itself ? HF_SAME : hf_the_kind.compare_sides();
    bool result = HF_FUZZ_CALL(adapter->equals(c, source));
    if (likeness != HF_ALIKE)
        HF_FUZZ_EXPECT("result", likeness == HF_SAME, result);
}

static bool can_merge(void)
{
    return hf_other_size() <= hf_fuzz_model_room() ||
           (hf_the_kind.merges_partly && hf_can_be_filled() && !hf_overwrites());
}

/* A library may well call it an error to merge a container with itself. */
HF_OFFER(HF_PAIRS + 5, merge, true, (bool, itself, hf_itself_or_other(can_merge())))
{
    void *source = hf_source(itself);
    bool result = HF_FUZZ_TRY(adapter->merge(c, source));
    if (!itself)
        hf_the_kind.finish_merge(result);
}

/* Unlike `copy`, it leaves both alive, and so gives two containers that are nearly the same. */
HF_OFFER_IF(HF_PAIRS + 6, copy_other, takes_two() && adapter->copy, true)
{
    create_other();
    HF_FUZZ_LOCAL(void *duplicate);
    if (!hf_succeeded(HF_FUZZ_TRY((duplicate = adapter->copy(hf_other)) != NULL)))
        return;
    model->copy_other();
    hf_go_on_with(duplicate);
    expect_equal_to_copy();
}

void hf_take_pair_offers(void)
{
    hf_take_offers(&offers, adapter);
}
