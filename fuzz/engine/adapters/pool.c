/* HF_FUZZ_POOL, against lists of the elements and their ids, oldest first. Ids are the container's to
   choose, so a trace names an element by its place in those lists. */
#include "engine/adapters/common.h"

#include <inttypes.h>

enum { ADD, GET, REMOVE, CONTAINS };
enum { REMEMBERED_IDS = 16 };

static const hf_fuzz_pool *adapter;
static hf_offer offers[HF_RUN_NUMBERS];
static hf_list items, ids;
/* A reproducer has a variable for each id, named after the item that it was first given to. */
static hf_list names;
/* The last ids that were handed out, newest first, whether or not they are still in use. */
static hf_list recent_ids, recent_names;

static const char *variable(uint64_t name)
{
    static char text[32];
    snprintf(text, sizeof text, "id%" PRIu64, name);
    return text;
}

static const char *code_of_id(int64_t place)
{
    return variable(names.items[place]);
}

static size_t id_at(int64_t place)
{
    HF_FUZZ_BIND(id, "%s", code_of_id(place));
    return (size_t)ids.items[place];
}

static int64_t place_of(uint64_t id)
{
    int64_t place = ids.num - 1;
    while (place >= 0 && ids.items[place] != id)
        place--;
    return place;
}

static void put_first(hf_list *list, uint64_t value)
{
    hf_list_insert(list, 0, 1, &value);
    list->num -= list->num > REMEMBERED_IDS;
}

static void remember(hf_item item, uint64_t id)
{
    uint64_t name = hf_item_identity(item);
    int64_t holder = place_of(id);
    if (holder >= 0) {
        HF_FUZZ_WRITE("CHECK(id%" PRIu64 " != %s);", name, code_of_id(holder));
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "id", "expected an id that is not in use, got %" PRIu64, id);
    }
    hf_list_insert(&items, items.num, 1, &item);
    hf_list_insert(&ids, ids.num, 1, &id);
    hf_list_insert(&names, names.num, 1, &name);
    put_first(&recent_ids, id);
    put_first(&recent_names, name);
}

static void forget(int64_t place)
{
    hf_list_remove(&items, place, 1);
    hf_list_remove(&ids, place, 1);
    hf_list_remove(&names, place, 1);
    hf_expect_dropped(1);
}

HF_FUZZ_ARGUMENT(hf_a_place, "place")
{
    return hf_up_to(items.num - 1, items.num / 2);
}

HF_FUZZ_ARGUMENT(hf_a_recent_id, "adds_ago")
{
    return hf_fuzz_between(0, recent_ids.num - 1);
}

HF_ADAPTED(ADD, add, HF_ALSO_IN_RUNS, hf_has_room, &hf_a_value)
{
    hf_item item = hf_give("item", arguments[0]);
    size_t id = SIZE_MAX;
    HF_FUZZ_WRITE("size_t %s = SIZE_MAX;", variable(hf_item_identity(item)));
    HF_FUZZ_BIND(id, "%s", variable(hf_item_identity(item)));
    if (HF_TRY(adapter->add(hf_c, item, &id)))
        remember(item, id);
    else
        hf_take_back(item);
    hf_expect_counts();
}

HF_ADAPTED(GET, get, HF_SINGLY, NULL, &hf_a_place)
{
    size_t id = id_at(arguments[0]);
    HF_FUZZ_EXPECT_ITEM("result", id, items.items[arguments[0]],
                        HF_FUZZ_CALL(adapter->get(hf_c, id)));
}

HF_ADAPTED(REMOVE, remove, HF_ALSO_IN_RUNS, NULL, &hf_a_place)
{
    size_t id = id_at(arguments[0]);
    HF_FUZZ_CALL(adapter->remove(hf_c, id));
    forget(arguments[0]);
    hf_expect_counts();
    if (adapter->contains)
        HF_FUZZ_EXPECT("contains", false, HF_FUZZ_QUERY(adapter->contains(hf_c, id)));
}

HF_ADAPTED(CONTAINS, contains, HF_SINGLY, NULL, &hf_a_recent_id)
{
    size_t id = (size_t)recent_ids.items[arguments[0]];
    HF_FUZZ_BIND(id, "%s", variable(recent_names.items[arguments[0]]));
    HF_FUZZ_EXPECT("result", place_of(id) >= 0, HF_FUZZ_CALL(adapter->contains(hf_c, id)));
}

HF_ADAPTED(HF_REMOVE_IF, remove_if, HF_SINGLY, NULL, &hf_a_modulus, &hf_a_remainder)
{
    hf_choose(arguments);
    HF_FUZZ_CALL(adapter->remove_if(hf_c));
    for (int64_t place = items.num - 1; place >= 0; place--)
        if (hf_item_value(items.items[place]) % arguments[0] == arguments[1])
            forget(place);
    hf_expect_counts();
}

static void empty(void)
{
    items.num = ids.num = names.num = 0;
}

static void start(void)
{
    recent_ids.num = recent_names.num = 0;
}

static int64_t size(void)
{
    return items.num;
}

static void replace_items(hf_item (*clone_of)(hf_item item))
{
    hf_replace_each(&items, clone_of);
}

static void check(void)
{
    for (int64_t place = 0; place < items.num; place++) {
        size_t id = id_at(place);
        if (adapter->contains)
            HF_FUZZ_EXPECT("contains", true, HF_FUZZ_QUERY(adapter->contains(hf_c, id)));
        HF_FUZZ_EXPECT_ITEM("contents", id, items.items[place],
                            HF_FUZZ_QUERY(adapter->get(hf_c, id)));
    }
    HF_FUZZ_EXPECT_LIVE((size_t)items.num, items.items);
}

static void check_iteration(void)
{
    hf_expect_visits("visits", &ids, &items, code_of_id);
}

static void show(void)
{
    size_t num = (size_t)items.num;
    hf_visits.count = 0;
    for (size_t place = 0; place < num; place++)
        hf_fuzz_visit(adapter->get(hf_c, (size_t)ids.items[place]));
    hf_fuzz_show_items("items", num, items.items, num, hf_visits.first);
}

hf_fuzz_target hf_fuzz_pool_target(const char *name, const hf_fuzz_pool *definition)
{
    hf_kind kind = {
        .type = "hf_fuzz_pool",
        .offers = offers,
        .readers = {"get", definition->contains ? "contains" : NULL},
        .start = start,
        .empty = empty,
        .size = size,
        .replace_items = replace_items,
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
    };
    HF_REQUIRE_FIELD(name, definition, add);
    HF_REQUIRE_FIELD(name, definition, get);
    adapter = definition;
    return hf_adapt(name, &kind, HF_COMMON_OF(definition));
}
