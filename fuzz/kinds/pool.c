/* HF_FUZZ_POOL, against a list of the elements, oldest first. Ids are the container's to choose, so
   they are handles. */
#include "kinds/listed.h"

enum { REMEMBERED_IDS = 16 };

static const hf_fuzz_pool *adapter;
static hf_offers offers;

/* Those in use; and the last that were handed out, whether or not they still are. */
HF_FUZZ_HANDLES(ids, size_t, char);
HF_FUZZ_HANDLES(recent_ids, size_t, char);
HF_FUZZ_HANDLES(other_ids, size_t, char);
HF_FUZZ_HANDLES(other_recent_ids, size_t, char);

hf_fuzz_domain hf_fuzz_pool_id(void)
{
    return hf_fuzz_handle(&ids);
}

size_t hf_fuzz_pool_place(size_t id)
{
    return HF_FUZZ_PLACE_OF(ids, id);
}

void hf_fuzz_pool_add_(size_t id, const char *phrase, hf_item item)
{
    if (!adapter)
        hf_fuzz_give_up("HF_FUZZ_POOL_ADD is for another kind of adapter");
    size_t place = hf_fuzz_pool_place(id), holder = 0;
    hf_fuzz_keep(&ids, &id, phrase);
    if (place != SIZE_MAX) {
        HF_FUZZ_HANDLE_AT(ids, hf_fuzz_model_num(), id);
        HF_FUZZ_HANDLE_AT(ids, place, holder);
        HF_FUZZ_ASSERT(HF_FUZZ_QUERY(id != holder), HF_FUZZ_MISMATCH, "id",
                       "expected an id that is not in use, got %zu", id);
    }
    hf_fuzz_model_insert(hf_fuzz_model_num(), item);
    hf_fuzz_keep(&recent_ids, &id, phrase);
    if (hf_fuzz_handle_count(&recent_ids) > REMEMBERED_IDS)
        hf_fuzz_forget_at(&recent_ids, 0);
}

HF_OFFER_IN_BULK(0, add, hf_has_room(), (hf_item, value, hf_a_new_item()))
{
    HF_FUZZ_LOCAL(size_t id = SIZE_MAX);
    if (hf_added(HF_FUZZ_TRY(adapter->add(c, value, &id)), 1))
        HF_FUZZ_POOL_ADD(id, value);
    else
        hf_settle_refused(value);
}

HF_OFFER(1, get, true, (size_t, id, hf_fuzz_pool_id()))
{
    HF_FUZZ_EXPECT_ITEM("result", id, hf_fuzz_model_get(hf_fuzz_pool_place(id)),
                        HF_FUZZ_CALL(adapter->get(c, id)));
}

HF_OFFER_IN_BULK(2, remove, true, (size_t, id, hf_fuzz_pool_id()))
{
    HF_FUZZ_CALL(adapter->remove(c, id));
    hf_fuzz_model_remove_at(hf_fuzz_pool_place(id));
    hf_expect_counts();
    if (adapter->contains)
        HF_FUZZ_EXPECT("contains", false, HF_FUZZ_QUERY(adapter->contains(c, id)));
}

HF_OFFER(3, contains, true,
         (size_t, adds_ago, hf_fuzz_between(0, (int64_t)hf_fuzz_handle_count(&recent_ids) - 1)))
{
    size_t id = 0;
    HF_FUZZ_HANDLE_AT(recent_ids, hf_fuzz_handle_count(&recent_ids) - 1 - adds_ago, id);
    HF_FUZZ_EXPECT("result", hf_fuzz_pool_place(id) != SIZE_MAX,
                   HF_FUZZ_CALL(adapter->contains(c, id)));
}

HF_OFFER(HF_REMOVE_IF, remove_if, true, HF_REMOVALS)
{
    HF_FUZZ_CALL(hf_fuzz_choose_removals(modulus, remainder));
    HF_FUZZ_CALL(adapter->remove_if(c));
    hf_finish_remove_if(modulus, remainder);
}

static void check(void)
{
    for (size_t place = 0, id = 0; place < (size_t)hf_elements->num; place++) {
        HF_FUZZ_HANDLE_AT(ids, place, id);
        if (adapter->contains)
            HF_FUZZ_EXPECT("contains", true, HF_FUZZ_QUERY(adapter->contains(c, id)));
        HF_FUZZ_EXPECT_ITEM("contents", id, hf_elements->items[place],
                            HF_FUZZ_QUERY(adapter->get(c, id)));
    }
    hf_expect_live(HF_ITEM_VALUE, hf_elements->items, hf_elements->num);
}

static void bind_first(size_t place)
{
    size_t first = 0;
    HF_FUZZ_HANDLE_AT(ids, place, first);
}

static void check_iteration(size_t most)
{
    static hf_list expected;
    expected.num = 0;
    HF_FUZZ_FOR_EACH_HANDLE (id, ids)
        expected.items[expected.num++] = id;
    hf_expect_some_visits(&expected, hf_elements, bind_first, most);
}

static void show(void)
{
    hf_fuzz_forget_visits();
    HF_FUZZ_FOR_EACH_HANDLE (id, ids)
        if (hf_fuzz_visited.count < (size_t)hf_elements->num)
            hf_fuzz_visit(adapter->get(c, id));
    hf_fuzz_show_items("items", (size_t)hf_elements->num, hf_elements->items, hf_fuzz_visited.count,
                       hf_fuzz_visited.first);
}

static void forget_all(hf_fuzz_handles *handles)
{
    while (hf_fuzz_handle_count(handles) > 0)
        hf_fuzz_forget_at(handles, hf_fuzz_handle_count(handles) - 1);
}

static void empty(void)
{
    hf_listed_model.empty();
    forget_all(&ids);
}

static void renew(void)
{
    empty();
    forget_all(&recent_ids);
}

static void exchange(hf_fuzz_handles *a, hf_fuzz_handles *b)
{
    hf_fuzz_handles first = *a;
    *a = *b;
    *b = first;
}

static void switch_sides(void)
{
    hf_listed_model.switch_sides();
    exchange(&ids, &other_ids);
    exchange(&recent_ids, &other_recent_ids);
}

/* A copy has the same ids. */
static void copy_other(void)
{
    renew();
    hf_listed_model.copy_other();
    HF_FUZZ_FOR_EACH_HANDLE (original, other_ids) {
        HF_FUZZ_LOCAL(size_t copied_id = SIZE_MAX);
        HF_FUZZ_CALL(copied_id = original);
        HF_FUZZ_KEEP(ids, copied_id);
    }
}

/* The elements that arrive get new ids, which only an iteration can tell. */
static void finish_merge(bool succeeded)
{
    if (!hf_succeeded(succeeded))
        return;
    HF_FUZZ_CALL(hf_fuzz_forget_visits());
    HF_FUZZ_CALL(adapter->iterate(c));
    for (size_t i = 0; i < hf_fuzz_visited.count; i++) {
        int64_t place = hf_other_elements->num - 1;
        while (place >= 0 && hf_other_elements->items[place] != hf_fuzz_visited.second[i])
            place--;
        if (place < 0 || hf_fuzz_pool_place(hf_fuzz_visited.first[i]) != SIZE_MAX)
            continue;
        HF_FUZZ_LOCAL(size_t merged_id = SIZE_MAX);
        HF_FUZZ_CALL(merged_id = hf_fuzz_visited.first[i], i);
        HF_FUZZ_POOL_ADD(merged_id, hf_other_elements->items[place]);
        hf_list_remove(hf_other_elements, place, 1);
    }
    size_t count = (size_t)(hf_elements->num + hf_other_elements->num);
    HF_FUZZ_EXPECT("visits", count, HF_FUZZ_QUERY(hf_fuzz_visited.count));
    check_iteration(HF_ALL_VISITS);
    forget_all(&other_ids);
}

hf_fuzz_target hf_fuzz_pool_target(const char *name, const hf_fuzz_pool *definition)
{
    HF_READ_COMMON(name, definition);
    HF_FUZZ_REQUIRE_FIELD(name, definition, add);
    HF_FUZZ_REQUIRE_FIELD(name, definition, get);
    HF_REQUIRE_WITH(name, definition, merge, iterate);
    adapter = definition;
    hf_element_ids = &ids;
    hf_hold_as_traits_say(name);
    hf_kind kind = {
        .model = hf_listed_model,
        .holds_items = true,
        .claims.readers = {"get", definition->contains ? "contains" : NULL},
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
        .compare_sides = hf_compare_in_any_order,
        .finish_merge = finish_merge,
    };
    kind.model.empty = empty;
    kind.model.renew = renew;
    kind.model.switch_sides = switch_sides;
    kind.model.copy_other = copy_other;
    hf_take_offers(&offers, adapter);
    return hf_adapt(name, kind);
}
