/* The target that every adapter becomes, and the operations that all have. */
#include "kinds/kind.h"

#include <string.h>

/* A weak hash rightly makes a table quadratic, which must not pass for a hang. */
enum { MOST_UNDER_WEAK_HASH = 300 };

typedef void (*any_function)(void);

void *hf_fuzz_container;

static hf_kind kind;
static hf_common definition;
static const hf_common *const adapter = &definition;
static hf_offers offers;

hf_fuzz_operations *hf_offer(hf_offers *table, unsigned number, size_t field, hf_fuzz_runs runs)
{
    table->fields[number] = field;
    table->runs[number] = runs;
    return &table->rules;
}

/* Null if there is no such rule, or the adapter does not have it. */
static any_function function_for(const hf_offers *table, unsigned number)
{
    any_function function = NULL;
    if (table->rules.by_number[number])
        memcpy(&function, (const char *)adapter->whole + table->fields[number], sizeof function);
    return function;
}

void hf_require_model(const hf_model *model, const char *function)
{
    if (kind.model != model)
        hf_fuzz_give_up("%s is for another kind of adapter", function);
}

size_t hf_fuzz_model_num(void)
{
    if (!kind.model)
        hf_fuzz_give_up("only an adapter has the model of holdfast/fuzz/model.h");
    return (size_t)kind.model->size();
}

static int64_t most_elements(void)
{
    bool is_limited = adapter->max_num > 0 && adapter->max_num < HF_LIST_CAPACITY;
    return is_limited ? (int64_t)adapter->max_num : HF_LIST_CAPACITY;
}

int64_t hf_fuzz_model_room(void)
{
    int64_t most = most_elements();
    if (hf_item_hash_is_weak() && most > MOST_UNDER_WEAK_HASH)
        most = MOST_UNDER_WEAK_HASH;
    return most - (int64_t)hf_fuzz_model_num();
}

bool hf_owns_items(void)
{
    return adapter->owns_items;
}

/* To a container that does not own them, items are plain numbers, which it may go on comparing after
   their removal. So they all live until it is destroyed. */
void hf_fuzz_take_back(hf_item item)
{
    if (adapter->owns_items)
        hf_fuzz_discard(item);
}

static void expect_live_items(size_t containers)
{
    HF_FUZZ_EXPECT_LIVE_COUNT(adapter->owns_items ? containers * (size_t)kind.model->items_held()
                                                  : hf_fuzz_made_count());
}

bool hf_succeeded(bool result)
{
    if (hf_fuzz_refused().growths + hf_fuzz_refused().shrinks > 0)
        hf_fuzz_accept_result(result);
    else
        HF_FUZZ_ASSERT(result, HF_FUZZ_MISMATCH, "result",
                       "expected success, since no allocation was refused, got failure");
    return result;
}

void hf_expect_num(void)
{
    HF_FUZZ_EXPECT("num", kind.model->size(), HF_FUZZ_QUERY(adapter->num(c)));
}

void hf_expect_counts(void)
{
    hf_expect_num();
    expect_live_items(1);
}

static void check_quickly(void *state)
{
    (void)state;
    hf_expect_counts();
}

static void check(void *state)
{
    (void)state;
    if (adapter->is_valid)
        HF_FUZZ_ASSERT(HF_FUZZ_QUERY(adapter->is_valid(c)), HF_FUZZ_INVARIANT, "is_valid",
                       "expected it to be valid, got false");
    kind.check();
}

HF_OFFER(HF_RESERVE, reserve, true,
         (size_t, count, hf_fuzz_up_to(most_elements(), kind.model->size())))
{
    hf_succeeded(HF_FUZZ_TRY(adapter->reserve(c, count)));
}

HF_OFFER(HF_CLEAR, clear, true)
{
    HF_FUZZ_CALL(adapter->clear(c));
    kind.model->empty();
}

HF_OFFER(HF_SHRINK, shrink, true)
{
    HF_FUZZ_CALL(adapter->shrink(c));
}

static hf_item clone_of(hf_item item)
{
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(hf_item_live_clone(item) != 0, item), HF_FUZZ_OWNERSHIP,
                   "fresh_copy", "expected a clone of %" PRIu32 " (item %" PRIu32 "), got none",
                   hf_item_value(item), hf_item_identity(item));
    return hf_item_live_clone(item);
}

/* The trace goes on with the copy, and the original is destroyed, so that whatever they share shows. */
HF_OFFER(HF_COPY, copy, true)
{
    HF_FUZZ_LOCAL(void *duplicate);
    if (!hf_succeeded(HF_FUZZ_TRY((duplicate = adapter->copy(c)) != NULL)))
        return;
    hf_expect_num();
    expect_live_items(2);
    check(state);
    HF_FUZZ_CALL(adapter->destroy(c));
    HF_FUZZ_CALL(c = duplicate);
    HF_FUZZ_NAME(c);
    hf_expect_counts();
    if (adapter->owns_items && kind.model->items_held() > 0)
        kind.model->replace_items(clone_of);
}

HF_OFFER(HF_ITERATE, iterate, true)
{
    HF_FUZZ_CALL(hf_fuzz_forget_visits());
    HF_FUZZ_CALL(adapter->iterate(c));
    kind.check_iteration();
}

void hf_name_field(const char *field, any_function function)
{
    char phrase[64], member[64];
    snprintf(phrase, sizeof phrase, "adapter->%s", field);
    snprintf(member, sizeof member, "hf_fuzz_definition.%s", field);
    hf_fuzz_bind_function(phrase, function, member);
}

static void name_offers(const hf_offers *table)
{
    for (unsigned number = 0; number < HF_FUZZ_RUN_NUMBERS; number++)
        if (function_for(table, number))
            hf_name_field(table->rules.by_number[number]->name, function_for(table, number));
}

static void begin_reproducer(void)
{
    HF_NAME_FIELD(create);
    HF_NAME_FIELD(destroy);
    HF_NAME_FIELD(num);
    HF_NAME_FIELD(is_valid);
    name_offers(&offers);
    name_offers(kind.offers);
    hf_fuzz_bind("hf_fuzz_container", "c");
    hf_fuzz_write_call("void *c = adapter->create()");
}

static void *create(const unsigned *settings)
{
    (void)settings;
    HF_FUZZ_IF_WRITING(begin_reproducer());
    if (kind.start)
        kind.start();
    kind.model->empty();
    c = adapter->create();
    HF_FUZZ_NAME(c);
    hf_expect_counts();
    return &kind;
}

static void destroy(void *state)
{
    (void)state;
    HF_FUZZ_CALL(adapter->destroy(c));
    expect_live_items(0);
    hf_item_drop_all();
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)kind.model->size();
}

static void show(void *state)
{
    (void)state;
    hf_fuzz_show_number("num", kind.model->size(), (int64_t)adapter->num(c));
    kind.show();
}

static void enter_offers(hf_fuzz_operations *given, const hf_offers *table)
{
    for (unsigned number = 0; number < HF_FUZZ_RUN_NUMBERS; number++)
        if (function_for(table, number))
            hf_fuzz_enter(hf_fuzz_with_runs(given, number, table->runs[number]),
                          table->rules.by_number[number]);
}

hf_fuzz_target hf_adapt(const char *name, hf_kind of_kind, hf_common common)
{
    static hf_fuzz_operations given;
    HF_FUZZ_REQUIRE_FIELD(name, &common, create);
    HF_FUZZ_REQUIRE_FIELD(name, &common, destroy);
    HF_FUZZ_REQUIRE_FIELD(name, &common, num);
    kind = of_kind;
    definition = common;
    kind.claims.unreached_max_num = common.max_num > HF_LIST_CAPACITY ? common.max_num : 0;
    enter_offers(&given, &offers);
    enter_offers(&given, kind.offers);
    return (hf_fuzz_target){
        .operations = &given,
        .create = create,
        .destroy = destroy,
        .check = check,
        .check_quickly = check_quickly,
        .size = size,
        .show = show,
        .fails_allocations = common.survives_oom,
        .hashes_items = kind.hashes_items,
        .compares_items = kind.compares_items,
        .name = name,
        .claims = &kind.claims,
    };
}
