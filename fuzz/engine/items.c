/* Tracked items: a ledger of every item that the present trace has made. */
#include "engine/tracking.h"
#include "engine/weakness.h"

#include <inttypes.h>

static const char *const hashes[] = {"good", "constant", "identity", "few_bits", "table_end", NULL};
static const char *const comparisons[] = {"unit", "difference", "extreme", NULL};

const hf_fuzz_setting hf_item_settings[HF_ITEM_SETTINGS] = {
    [HF_SETTING_HASH] = {"hash", hashes},
    [HF_SETTING_COMPARE] = {"compare", comparisons},
};

typedef struct entry {
    uint32_t value;
    uint32_t original; /* the identity it was cloned from, or 0 */
    uint32_t drop_order;
    uint32_t heir; /* the identity of a live clone, once hf_items_find_heirs has looked */
} entry;

static struct {
    entry *entries; /* identity n is entry n - 1 */
    size_t capacity;
    uint32_t made, dropped, made_before_operation;
    unsigned hash, compare;
} ledger;

void hf_items_reset(const unsigned *settings)
{
    ledger.made = ledger.dropped = ledger.made_before_operation = 0;
    ledger.hash = settings[HF_SETTING_HASH];
    ledger.compare = settings[HF_SETTING_COMPARE];
    if (ledger.hash != HF_HASH_GOOD)
        HF_FUZZ_WRITE("hf_hash_setting = %u; /* %s */", ledger.hash, hashes[ledger.hash]);
    if (ledger.compare != HF_COMPARE_UNIT)
        HF_FUZZ_WRITE("hf_compare_setting = %u; /* %s */", ledger.compare,
                      comparisons[ledger.compare]);
}

void hf_items_begin_operation(void)
{
    ledger.made_before_operation = ledger.made;
}

static entry *find(hf_item item)
{
    uint32_t identity = hf_item_identity(item);
    if (identity == 0 || identity > ledger.made)
        return NULL;
    entry *found = &ledger.entries[identity - 1];
    return found->value == hf_item_value(item) ? found : NULL;
}

/* The entry of an item that must be live; `check` names the failure if it was dropped. */
static entry *use(hf_item item, const char *check)
{
    entry *found = find(item);
    if (!found && hf_item_identity(item) == HF_LENT_IDENTITY)
        HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, "lent_item",
                     "expected an item that it owns, got %" PRIu32 ", which was only lent",
                     hf_item_value(item));
    if (!found)
        HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, "unknown_item",
                     "expected an item, got the bits 0x%016" PRIx64, item);
    if (found->drop_order != 0)
        HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, check,
                     "expected a live item, got %" PRIu32 " (item %" PRIu32 "), which was dropped",
                     found->value, hf_item_identity(item));
    return found;
}

/* The value of an item that must be live or lent. */
static uint32_t value_of(hf_item item, const char *check)
{
    return hf_item_identity(item) == HF_LENT_IDENTITY ? hf_item_value(item)
                                                      : use(item, check)->value;
}

static hf_item make(uint32_t value, uint32_t original)
{
    ledger.entries = hf_table_grow(ledger.entries, ledger.made, &ledger.capacity, sizeof(entry));
    ledger.entries[ledger.made++] = (entry){.value = value, .original = original};
    return (hf_item)ledger.made << 32 | value;
}

hf_item hf_item_new(uint32_t value)
{
    return make(value, 0);
}

hf_item hf_item_clone(hf_item item)
{
    return make(value_of(item, "clone_after_drop"), hf_item_identity(item));
}

bool hf_item_try_clone(hf_item *copy, hf_item item)
{
    value_of(item, "clone_after_drop");
    if (hf_faults_refuse_clone())
        return false;
    *copy = hf_item_clone(item);
    return true;
}

void hf_item_drop(hf_item item)
{
    entry *found = use(item, "double_drop");
    found->drop_order = ++ledger.dropped;
}

bool hf_item_equal(hf_item a, hf_item b)
{
    return hf_item_compare(a, b) == 0;
}

int hf_item_compare(hf_item a, hf_item b)
{
    int64_t difference = value_of(a, "compare_after_drop");
    difference -= value_of(b, "compare_after_drop");
    return hf_weak_order(ledger.compare, difference);
}

uint64_t hf_item_hash(hf_item item)
{
    return hf_weak_hash(ledger.hash, value_of(item, "hash_after_drop"));
}

bool hf_item_is_live(hf_item item)
{
    const entry *found = find(item);
    return found && found->drop_order == 0;
}

size_t hf_item_live_count(void)
{
    return ledger.made - ledger.dropped;
}

bool hf_item_is_fresh(hf_item item, hf_item original)
{
    const entry *found = find(item);
    return found && hf_item_identity(item) > ledger.made_before_operation &&
           found->original == hf_item_identity(original);
}

uint32_t hf_item_earlier_count(void)
{
    return ledger.made_before_operation;
}

uint32_t hf_item_drop_order(hf_item item)
{
    const entry *found = find(item);
    return found ? found->drop_order : 0;
}

bool hf_items_hash_is_weak(void)
{
    return ledger.hash != HF_HASH_GOOD;
}

size_t hf_items_live_with(uint32_t value)
{
    size_t count = 0;
    for (uint32_t i = 0; i < ledger.made; i++)
        count += ledger.entries[i].value == value && ledger.entries[i].drop_order == 0;
    return count;
}

void hf_items_drop_all(void)
{
    for (uint32_t i = 0; ledger.dropped < ledger.made; i++)
        if (ledger.entries[i].drop_order == 0)
            ledger.entries[i].drop_order = ++ledger.dropped;
}

void hf_items_find_heirs(void)
{
    for (uint32_t clone = ledger.made_before_operation + 1; clone <= ledger.made; clone++) {
        uint32_t original = clone;
        while (original > ledger.made_before_operation && original != HF_LENT_IDENTITY)
            original = ledger.entries[original - 1].original;
        if (original > 0 && original <= ledger.made && ledger.entries[clone - 1].drop_order == 0)
            ledger.entries[original - 1].heir = clone;
    }
}

hf_item hf_items_heir(hf_item item)
{
    const entry *found = find(item);
    return found && found->heir > 0 ? (hf_item)found->heir << 32 | found->value : 0;
}
