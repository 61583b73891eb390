/* What a container does with the items that it is given: keeps, owns or copies them, or stores only
   their values. */
#include "kinds/kind.h"

static struct {
    hf_fuzz_holding how;
    bool takes_null;
} roles[HF_ITEM_VALUE + 1];

/* Of the items that a container which owns others has only borrowed. */
static int64_t borrowed_count;

static hf_fuzz_holding as_traits_say(const char *name)
{
    if (hf_adapter.stores_values && (hf_adapter.owns_items || hf_adapter.copies_items))
        hf_fuzz_give_up("%s sets .stores_values, so it has no items to own or to copy", name);
    return hf_adapter.copies_items    ? HF_FUZZ_COPIED
           : hf_adapter.owns_items    ? HF_FUZZ_OWNED
           : hf_adapter.stores_values ? HF_FUZZ_BY_VALUE
                                      : HF_FUZZ_BORROWED;
}

void hf_choose_holding(const char *name, hf_item_role role, hf_fuzz_holding how, bool takes_null)
{
    roles[role].how = how ? how : as_traits_say(name);
    roles[role].takes_null = takes_null;
}

void hf_hold_as_traits_say(const char *name)
{
    hf_choose_holding(name, HF_ITEM_VALUE, 0, hf_adapter.takes_null);
    if (hf_adapter.pop_drops && !hf_owns(HF_ITEM_VALUE))
        hf_fuzz_give_up("%s sets .pop_drops, which needs .owns_items or .copies_items", name);
}

void hf_start_holding(void)
{
    borrowed_count = 0;
    if (!roles[HF_ITEM_KEY].takes_null && !roles[HF_ITEM_VALUE].takes_null)
        return;
    HF_FUZZ_WRITE("hf_item_allow_null();");
    hf_item_allow_null();
}

hf_fuzz_holding hf_holding(hf_item_role role)
{
    return roles[role].how;
}

bool hf_owns(hf_item_role role)
{
    return roles[role].how == HF_FUZZ_OWNED || roles[role].how == HF_FUZZ_COPIED;
}

static bool owns_any(void)
{
    return hf_owns(HF_ITEM_KEY) || hf_owns(HF_ITEM_VALUE);
}

bool hf_may_be_null(hf_item_role role)
{
    return roles[role].takes_null;
}

bool hf_is_tracked(hf_item item)
{
    return hf_item_identity(item) != 0 && item != hf_item_borrowed(hf_item_value(item));
}

int64_t hf_count_owned(hf_item_role role, const hf_item *items, int64_t count)
{
    int64_t owned = hf_owns(role) ? count : 0;
    for (int64_t i = 0; hf_owns(role) && roles[role].takes_null && i < count; i++)
        owned -= items[i] == HF_ITEM_NULL;
    return owned;
}

hf_item hf_lent_as(hf_item_role role, uint32_t value)
{
    return value == 0 && roles[role].takes_null ? HF_ITEM_NULL : hf_item_borrowed(value);
}

static bool needs_no_item(hf_item_role role, uint32_t value)
{
    return roles[role].how == HF_FUZZ_BY_VALUE || (value == 0 && roles[role].takes_null);
}

/* Only one check reads the role, so other reproducers leave it out. */
static void give_role(hf_item item, hf_item_role role)
{
    if (hf_fuzz_writing && hf_fuzz_reproduces("wrong_drop") && hf_item_role_of(item) != role)
        hf_fuzz_write("hf_item_set_role(%s, HF_ITEM_%s);", hf_fuzz_item_code(item),
                      role == HF_ITEM_KEY ? "KEY" : "VALUE");
    hf_item_set_role(item, role);
}

hf_item hf_make_as(hf_item_role role, uint32_t value)
{
    return needs_no_item(role, value) ? hf_lent_as(role, value) : hf_fuzz_make(value);
}

static void lend(const hf_fuzz_draw *draw)
{
    hf_fuzz_give_item(draw, hf_lent_as((hf_item_role)draw->amount, (uint32_t)draw->number));
}

static void make(const hf_fuzz_draw *draw)
{
    hf_item_role role = (hf_item_role)draw->amount;
    if (!draw->is_for_call || needs_no_item(role, (uint32_t)draw->number)) {
        lend(draw);
        return;
    }
    hf_fuzz_new_item(hf_fuzz_between(0, 0)).convert(draw);
    give_role(*(hf_item *)draw->value, role);
}

hf_fuzz_domain hf_new_item_as(hf_item_role role, hf_fuzz_range values)
{
    return (hf_fuzz_domain){.range = values, .convert = make, .amount = role};
}

hf_fuzz_domain hf_lent_item_as(hf_item_role role, hf_fuzz_range values)
{
    return (hf_fuzz_domain){.range = values, .convert = lend, .amount = role};
}

static hf_item clone_of(hf_item item)
{
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(hf_item_live_clone(item) != 0, item), HF_FUZZ_OWNERSHIP,
                   "fresh_copy", "expected a clone of %" PRIu32 " (item %" PRIu32 "), got none",
                   hf_item_value(item), hf_item_identity(item));
    return hf_item_live_clone(item);
}

hf_item hf_copy_of(hf_item_role role, hf_item item)
{
    return hf_owns(role) && hf_is_tracked(item) ? clone_of(item) : item;
}

/* A container that has an equal key already need not copy the new one. */
static hf_item in_place_of(hf_item_role role, hf_item given)
{
    bool needs_clone = role == HF_ITEM_VALUE || hf_item_live_clone(given) != 0;
    return roles[role].how == HF_FUZZ_COPIED && needs_clone
               ? clone_of(given)
               : hf_lent_as(role, hf_item_value(given));
}

void hf_settle_taken(hf_item_role role, hf_item *items, size_t count)
{
    static hf_list originals;
    hf_fuzz_holding how = roles[role].how;
    originals.num = 0;
    for (size_t i = 0; i < count; i++) {
        if (!hf_item_is_fresh(items[i], 0))
            continue;
        hf_item_set_role(items[i], role);
        borrowed_count += how == HF_FUZZ_BORROWED;
        if (how == HF_FUZZ_COPIED || how == HF_FUZZ_BY_VALUE) {
            originals.items[originals.num++] = items[i];
            items[i] = in_place_of(role, items[i]);
            hf_item_set_role(items[i], role);
        }
    }
    /* Each drop would have the clones looked for again, so these come last. */
    for (int64_t i = 0; i < originals.num; i++)
        hf_fuzz_discard(originals.items[i]);
}

/* To a container that owns none, items are plain numbers, which it may go on comparing after their
   removal. So they all live until it is destroyed. */
void hf_settle_refused(hf_item item)
{
    if (owns_any() && hf_is_tracked(item))
        hf_fuzz_discard(item);
}

void hf_fuzz_take_back(hf_item item)
{
    if (roles[hf_item_role_of(item)].how != HF_FUZZ_BORROWED)
        hf_settle_refused(item);
}

void hf_settle_popped(hf_item item)
{
    if (!hf_adapter.pop_drops)
        hf_fuzz_take_back(item);
}

void hf_expect_live(hf_item_role role, const hf_item *items, int64_t count)
{
    if (roles[role].how != HF_FUZZ_BY_VALUE)
        HF_FUZZ_EXPECT_LIVE((size_t)count, items);
}

void hf_expect_live_items(int64_t owned)
{
    HF_FUZZ_EXPECT_LIVE_COUNT(owns_any() ? (size_t)(owned + borrowed_count) : hf_fuzz_made_count());
}
