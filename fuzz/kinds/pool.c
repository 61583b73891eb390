/* HF_FUZZ_POOL, against a list of the elements, oldest first. Ids are the container's to choose, so
   they are handles. */
#include "kinds/kind.h"

enum { REMEMBERED_IDS = 16 };

static const hf_fuzz_pool *adapter;
static hf_offers offers;

/* Those in use; and the last that were handed out, whether or not they still are. */
HF_FUZZ_HANDLES(ids, size_t, char);
HF_FUZZ_HANDLES(recent_ids, size_t, char);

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
    if (hf_succeeded(HF_FUZZ_TRY(adapter->add(c, value, &id))))
        HF_FUZZ_POOL_ADD(id, value);
    else
        hf_fuzz_take_back(value);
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
    for (size_t place = 0, id = 0; place < (size_t)hf_elements.num; place++) {
        HF_FUZZ_HANDLE_AT(ids, place, id);
        if (adapter->contains)
            HF_FUZZ_EXPECT("contains", true, HF_FUZZ_QUERY(adapter->contains(c, id)));
        HF_FUZZ_EXPECT_ITEM("contents", id, hf_elements.items[place],
                            HF_FUZZ_QUERY(adapter->get(c, id)));
    }
    HF_FUZZ_EXPECT_LIVE((size_t)hf_elements.num, hf_elements.items);
}

static void bind_first(size_t place)
{
    size_t first = 0;
    HF_FUZZ_HANDLE_AT(ids, place, first);
}

static void check_iteration(void)
{
    static hf_list expected;
    expected.num = 0;
    HF_FUZZ_FOR_EACH_HANDLE (id, ids)
        expected.items[expected.num++] = id;
    hf_expect_visits("visits", &expected, &hf_elements, bind_first);
}

static void show(void)
{
    hf_fuzz_forget_visits();
    HF_FUZZ_FOR_EACH_HANDLE (id, ids)
        if (hf_fuzz_visited.count < (size_t)hf_elements.num)
            hf_fuzz_visit(adapter->get(c, id));
    hf_fuzz_show_items("items", (size_t)hf_elements.num, hf_elements.items, hf_fuzz_visited.count,
                       hf_fuzz_visited.first);
}

hf_fuzz_target hf_fuzz_pool_target(const char *name, const hf_fuzz_pool *definition)
{
    HF_FUZZ_REQUIRE_FIELD(name, definition, add);
    HF_FUZZ_REQUIRE_FIELD(name, definition, get);
    adapter = definition;
    hf_element_ids = &ids;
    hf_kind kind = {
        .offers = &offers,
        .model = &hf_listed_model,
        .claims.readers = {"get", definition->contains ? "contains" : NULL},
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
    };
    return hf_adapt(name, kind, HF_COMMON_OF(definition));
}
