/* The target that every adapter becomes, its count of live items, and the operations that all have. */
#include "engine/adapters/common.h"

#include "engine/show.h"

#include <inttypes.h>

/* A weak hash rightly makes a table quadratic, which must not pass for a hang. */
enum { MOST_UNDER_WEAK_HASH = 300 };

void *hf_c;

static hf_kind kind;
static hf_common definition;
static const hf_common *const adapter = &definition;
static hf_offer offers[HF_RUN_NUMBERS];
static int64_t live_items;

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t most_elements(void)
{
    bool is_limited = adapter->max_num > 0 && adapter->max_num < HF_LIST_CAPACITY;
    return is_limited ? (int64_t)adapter->max_num : HF_LIST_CAPACITY;
}

int64_t hf_room(void)
{
    int64_t by_hash = hf_items_hash_is_weak() ? MOST_UNDER_WEAK_HASH : HF_LIST_CAPACITY;
    return least(most_elements(), by_hash) - kind.size();
}

hf_item hf_give(const char *phrase, int64_t value)
{
    hf_item item = hf_fuzz_make((uint32_t)value);
    HF_FUZZ_IF_WRITING(hf_fuzz_bind(phrase, "%s", hf_fuzz_item_code(item)));
    live_items++;
    return item;
}

/* To a container that does not own them, items are plain numbers, which it may go on comparing after
   their removal. So they all live until it is destroyed. */
void hf_take_back(hf_item item)
{
    if (adapter->owns_items)
        hf_fuzz_discard(item);
    hf_expect_dropped(1);
}

void hf_expect_made(int64_t count)
{
    live_items += count;
}

void hf_expect_dropped(int64_t count)
{
    if (adapter->owns_items)
        live_items -= count;
}

void hf_choose(const int64_t *arguments)
{
    HF_FUZZ_CALL(hf_choose_values((uint32_t)arguments[0], (uint32_t)arguments[1]));
}

bool hf_succeeded(bool result)
{
    hf_fuzz_refusals refused = hf_fuzz_end_failures();
    bool may_fail = refused.growths + refused.shrinks > 0;
    if (may_fail)
        HF_FUZZ_IF_WRITING(hf_fuzz_accept_result(result));
    else
        HF_FUZZ_IF_WRITING(hf_code_expect("result", true, result));
    if (hf_showing)
        hf_show_result("result", result, false);
    if (!result && !may_fail)
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "result",
                     "expected success, since no allocation was refused, got failure");
    return result;
}

void hf_expect_num(void)
{
    HF_FUZZ_EXPECT("num", kind.size(), HF_FUZZ_QUERY(adapter->num(hf_c)));
}

void hf_expect_counts(void)
{
    hf_expect_num();
    HF_FUZZ_EXPECT_LIVE_COUNT((size_t)live_items);
}

int64_t hf_rank_of_item(uint64_t item)
{
    return hf_item_value(item);
}

void hf_replace_each(hf_list *items, hf_item (*clone_of)(hf_item item))
{
    for (int64_t i = 0; i < items->num; i++)
        items->items[i] = clone_of(items->items[i]);
}

static void check(void *state)
{
    (void)state;
    hf_expect_counts();
    if (adapter->is_valid) {
        bool is_valid = HF_FUZZ_QUERY(adapter->is_valid(hf_c));
        HF_FUZZ_IF_WRITING(hf_code_expect("is_valid", true, is_valid));
        if (!is_valid)
            HF_FUZZ_FAIL(HF_FUZZ_INVARIANT, "is_valid", "expected it to be valid, got false");
    }
    kind.check();
}

HF_FUZZ_ARGUMENT(hf_a_capacity, "count")
{
    return hf_up_to(most_elements(), kind.size());
}

HF_ADAPTED(HF_RESERVE, reserve, HF_SINGLY, NULL, &hf_a_capacity)
{
    HF_TRY(adapter->reserve(hf_c, (size_t)arguments[0]));
    hf_expect_counts();
}

HF_ADAPTED(HF_CLEAR, clear, HF_SINGLY, NULL, NULL)
{
    HF_FUZZ_CALL(adapter->clear(hf_c));
    kind.empty();
    hf_expect_dropped(live_items);
    hf_expect_counts();
}

HF_ADAPTED(HF_SHRINK, shrink, HF_SINGLY, NULL, NULL)
{
    HF_FUZZ_CALL(adapter->shrink(hf_c));
    hf_expect_counts();
}

static hf_item clone_of(hf_item item)
{
    hf_item clone = hf_items_heir(item);
    if (clone != 0)
        return clone;
    HF_FUZZ_WRITE("CHECK(hf_has_live_clone(%s));", hf_fuzz_item_code(item));
    HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, "fresh_copy",
                 "expected a clone of %" PRIu32 " (item %" PRIu32 "), got none",
                 hf_item_value(item), hf_item_identity(item));
}

/* The trace goes on with the copy, and the original is destroyed, so that whatever they share shows. */
HF_ADAPTED(HF_COPY, copy, HF_SINGLY, NULL, NULL)
{
    void *copy = NULL;
    int64_t originals = live_items;
    if (!HF_TRY(((copy = adapter->copy(hf_c)) != NULL))) {
        hf_expect_counts();
        return;
    }
    hf_expect_made(adapter->owns_items ? originals : 0);
    check(state);
    HF_FUZZ_CALL(adapter->destroy(hf_c));
    HF_FUZZ_CALL(hf_c = copy);
    hf_expect_dropped(originals);
    hf_expect_counts();
    if (adapter->owns_items && kind.replace_items) {
        hf_items_find_heirs();
        kind.replace_items(clone_of);
    }
}

HF_ADAPTED(HF_ITERATE, iterate, HF_SINGLY, NULL, NULL)
{
    HF_FUZZ_CALL(hf_visits.count = 0);
    HF_FUZZ_CALL(adapter->iterate(hf_c));
    kind.check_iteration();
}

static void begin_reproducer(void)
{
    hf_fuzz_declare("extern const %s hf_fuzz_definition_;", kind.type);
    hf_fuzz_write("const %s *adapter = &hf_fuzz_definition_;", kind.type);
    if (kind.variables)
        hf_fuzz_write("%s", kind.variables);
    hf_fuzz_write("void *c = adapter->create()%s;", adapter->copy ? ", *copy" : "");
    hf_fuzz_bind("hf_c", "c");
}

static void *create(const unsigned *settings)
{
    (void)settings;
    if (kind.start)
        kind.start();
    kind.empty();
    live_items = 0;
    HF_FUZZ_IF_WRITING(begin_reproducer());
    hf_c = adapter->create();
    return &kind;
}

static void destroy(void *state)
{
    (void)state;
    HF_FUZZ_CALL(adapter->destroy(hf_c));
    hf_expect_dropped(live_items);
    HF_FUZZ_EXPECT_LIVE_COUNT((size_t)live_items);
    hf_items_drop_all();
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)kind.size();
}

static void show(void *state)
{
    (void)state;
    hf_fuzz_show_number("num", kind.size(), (int64_t)adapter->num(hf_c));
    kind.show();
}

static void enter_offers(hf_fuzz_operations *table, const hf_offer *from)
{
    for (unsigned number = 0; number < HF_RUN_NUMBERS; number++) {
        const hf_offer *offer = &from[number];
        if (!offer->is_given || !offer->is_given())
            continue;
        hf_fuzz_enter(table, &offer->operation);
        if (offer->runs == HF_ALSO_IN_RUNS)
            hf_fuzz_enter(table, hf_run_of(&offer->operation, number + HF_RUN_NUMBERS));
    }
}

static void state_claims(void)
{
    hf_adapter_claims = (hf_claims){
        .is_adapter = true,
        .unreached_max_num = adapter->max_num > HF_LIST_CAPACITY ? adapter->max_num : 0,
    };
    for (unsigned i = 0; i < HF_MOST_READERS; i++)
        hf_adapter_claims.readers[i] = kind.readers[i];
}

void hf_cannot_test(const char *trait, const char *why)
{
    hf_adapter_claims.untestable_trait = trait;
    hf_adapter_claims.why_untestable = why;
}

hf_fuzz_target hf_adapt(const char *name, const hf_kind *of_kind, hf_common common)
{
    static hf_fuzz_operations given;
    HF_REQUIRE_FIELD(name, &common, create);
    HF_REQUIRE_FIELD(name, &common, destroy);
    HF_REQUIRE_FIELD(name, &common, num);
    kind = *of_kind;
    definition = common;
    state_claims();
    given = (hf_fuzz_operations){0};
    enter_offers(&given, offers);
    enter_offers(&given, kind.offers);
    return (hf_fuzz_target){
        .operations = &given,
        .create = create,
        .destroy = destroy,
        .check = check,
        .size = size,
        .show = show,
        .fails_allocations = common.survives_oom,
        .hashes_items = kind.hashes_items,
        .compares_items = kind.compares_items,
        .name = name,
    };
}
