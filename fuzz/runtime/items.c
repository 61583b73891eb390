/* Tracked items: a ledger of every item that the present trace has made. */
#include "runtime/random.h"
#include "runtime/runtime.h"

#include <inttypes.h>
#include <limits.h>

typedef struct hf_item_entry {
    uint32_t value;
    uint32_t original; /* the identity it was cloned from, or 0 */
    uint32_t drop_order;
    uint32_t clone; /* the identity of a live one, once hf_find_clones has looked */
    hf_item_role role;
} hf_item_entry;

static struct {
    hf_item_entry *entries; /* identity n is entry n - 1 */
    size_t capacity;
    uint32_t made, dropped, made_before_operation;
    bool knows_clones, allows_null, order_was_used;
    hf_item_hashing hashing;
    hf_item_comparing comparing;
} hf_items;

static void hf_texts_reset(void);

void hf_items_reset(void)
{
    hf_texts_reset();
    hf_items.allows_null = hf_items.order_was_used = false;
    hf_items.made = hf_items.dropped = 0;
    hf_items_begin_operation();
}

void hf_items_begin_operation(void)
{
    hf_items.made_before_operation = hf_items.made;
    hf_items.knows_clones = false;
}

uint32_t hf_items_fresh_count(void)
{
    return hf_items.made - hf_items.made_before_operation;
}

static bool hf_is_borrowed(hf_item item)
{
    return item == hf_item_borrowed(hf_item_value(item));
}

void hf_item_allow_null(void)
{
    hf_items.allows_null = true;
}

static bool hf_is_null(hf_item item)
{
    return item == HF_ITEM_NULL && hf_items.allows_null;
}

static hf_item_entry *hf_entry_of_item(hf_item item)
{
    uint32_t identity = hf_item_identity(item);
    if (identity == 0 || identity > hf_items.made)
        return NULL;
    hf_item_entry *found = &hf_items.entries[identity - 1];
    return found->value == hf_item_value(item) ? found : NULL;
}

bool hf_items_know(hf_item item)
{
    return hf_entry_of_item(item) != NULL;
}

/* The entry of an item that must be live; `check` names the failure if it was dropped. */
static hf_item_entry *hf_use_item(hf_item item, const char *check)
{
    hf_item_entry *found = hf_entry_of_item(item);
    if (!found && hf_is_borrowed(item))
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

/* The value of an item that must be live or borrowed. */
static uint32_t hf_read_item(hf_item item, const char *check)
{
    bool is_plain = hf_is_borrowed(item) || hf_is_null(item);
    return is_plain ? hf_item_value(item) : hf_use_item(item, check)->value;
}

static uint32_t hf_read_item_in_order(hf_item item, const char *check)
{
    hf_items.order_was_used = true;
    return hf_read_item(item, check);
}

bool hf_item_order_was_used(void)
{
    return hf_items.order_was_used;
}

void hf_item_set_role(hf_item item, hf_item_role role)
{
    hf_item_entry *found = hf_entry_of_item(item);
    if (found)
        found->role = role;
}

hf_item_role hf_item_role_of(hf_item item)
{
    const hf_item_entry *found = hf_entry_of_item(item);
    return found ? found->role : HF_ITEM_NO_ROLE;
}

static hf_item hf_enter_item(uint32_t value, uint32_t original)
{
    hf_items.entries =
        hf_table_grow(hf_items.entries, hf_items.made, &hf_items.capacity, sizeof(hf_item_entry));
    hf_items.entries[hf_items.made++] = (hf_item_entry){.value = value, .original = original};
    hf_items.knows_clones = false;
    return (hf_item)hf_items.made << 32 | value;
}

hf_item hf_item_new(uint32_t value)
{
    return hf_enter_item(value, 0);
}

hf_item hf_item_made(uint32_t n)
{
    return n > 0 && n <= hf_items.made ? (hf_item)n << 32 | hf_items.entries[n - 1].value : 0;
}

hf_item hf_item_clone(hf_item item)
{
    if (hf_is_null(item))
        return item;
    hf_item clone = hf_enter_item(hf_read_item(item, "clone_after_drop"), hf_item_identity(item));
    hf_item_set_role(clone, hf_item_role_of(item));
    return clone;
}

bool hf_item_try_clone(hf_item *copy, hf_item item)
{
    hf_read_item(item, "clone_after_drop");
    if (hf_faults_refuse_clone())
        return false;
    *copy = hf_item_clone(item);
    return true;
}

void hf_item_drop(hf_item item)
{
    if (hf_is_null(item))
        return;
    hf_item_entry *found = hf_use_item(item, "double_drop");
    found->drop_order = ++hf_items.dropped;
    hf_items.knows_clones = false;
}

void hf_item_drop_key(hf_item item)
{
    if (hf_item_role_of(item) == HF_ITEM_VALUE)
        HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, "wrong_drop", "expected a key, got the value %" PRIu32,
                     hf_item_value(item));
    hf_item_drop(item);
}

void hf_item_drop_value(hf_item item)
{
    if (hf_item_role_of(item) == HF_ITEM_KEY)
        HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, "wrong_drop", "expected a value, got the key %" PRIu32,
                     hf_item_value(item));
    hf_item_drop(item);
}

void hf_item_drop_all(void)
{
    for (uint32_t i = 0; hf_items.dropped < hf_items.made; i++)
        if (hf_items.entries[i].drop_order == 0)
            hf_items.entries[i].drop_order = ++hf_items.dropped;
}

void hf_item_use_hash(hf_item_hashing hashing)
{
    hf_items.hashing = hashing;
}

void hf_item_use_comparison(hf_item_comparing comparing)
{
    hf_items.comparing = comparing;
}

bool hf_item_hash_is_weak(void)
{
    return hf_items.hashing != HF_ITEM_HASH_GOOD;
}

bool hf_item_equal(hf_item a, hf_item b)
{
    uint32_t value = hf_read_item(a, "compare_after_drop");
    return value == hf_read_item(b, "compare_after_drop");
}

int hf_item_compare(hf_item a, hf_item b)
{
    int64_t difference = hf_read_item_in_order(a, "compare_after_drop");
    difference -= hf_read_item(b, "compare_after_drop");
    if (difference == 0)
        return 0;
    if (hf_items.comparing == HF_ITEM_COMPARE_UNIT)
        return difference < 0 ? -1 : 1;
    if (hf_items.comparing == HF_ITEM_COMPARE_DIFFERENCE && difference == (int)difference)
        return (int)difference;
    return difference < 0 ? INT_MIN : INT_MAX;
}

uint64_t hf_item_hash(hf_item item)
{
    uint32_t value = hf_read_item(item, "hash_after_drop");
    uint64_t mixed = hf_random_bits(&(hf_random){value});
    switch (hf_items.hashing) {
    case HF_ITEM_HASH_CONSTANT:
        return 0;
    case HF_ITEM_HASH_IDENTITY:
        return value;
    case HF_ITEM_HASH_FEW_BITS:
        return mixed % 4;
    case HF_ITEM_HASH_TABLE_END:
        return UINT64_MAX - mixed % 4;
    default:
        return mixed;
    }
}

bool hf_item_is_live(hf_item item)
{
    const hf_item_entry *found = hf_entry_of_item(item);
    return found ? found->drop_order == 0 : hf_is_null(item);
}

size_t hf_item_live_count(void)
{
    return hf_items.made - hf_items.dropped;
}

size_t hf_item_live_count_of(uint32_t value)
{
    size_t count = 0;
    for (uint32_t i = 0; i < hf_items.made; i++)
        count += hf_items.entries[i].value == value && hf_items.entries[i].drop_order == 0;
    return count;
}

bool hf_item_is_fresh(hf_item item, hf_item original)
{
    const hf_item_entry *found = hf_entry_of_item(item);
    return found && hf_item_identity(item) > hf_items.made_before_operation &&
           found->original == hf_item_identity(original);
}

bool hf_item_is_new(hf_item item, uint32_t value, uint32_t earlier)
{
    return hf_item_is_live(item) && hf_item_value(item) == value &&
           hf_item_identity(item) > earlier;
}

bool hf_item_is_copy(hf_item item, hf_item original, uint32_t earlier)
{
    return hf_item_is_new(item, hf_item_value(original), earlier) &&
           hf_entry_of_item(item)->original == hf_item_identity(original);
}

uint32_t hf_item_earlier_count(void)
{
    return hf_items.made_before_operation;
}

uint32_t hf_item_drop_order(hf_item item)
{
    const hf_item_entry *found = hf_entry_of_item(item);
    return found ? found->drop_order : 0;
}

/* Newest first, each fresh item tells its original of itself if it is live, or else of its own clone. */
static void hf_find_clones(void)
{
    for (uint32_t i = hf_items.made_before_operation; i < hf_items.made; i++) {
        uint32_t original = hf_items.entries[i].original;
        hf_items.entries[i].clone = 0;
        if (original > 0 && original <= hf_items.made)
            hf_items.entries[original - 1].clone = 0;
    }
    for (uint32_t identity = hf_items.made; identity > hf_items.made_before_operation; identity--) {
        const hf_item_entry *fresh = &hf_items.entries[identity - 1];
        uint32_t live = fresh->drop_order == 0 ? identity : fresh->clone;
        if (live > 0 && fresh->original > 0 && fresh->original <= hf_items.made)
            hf_items.entries[fresh->original - 1].clone = live;
    }
    hf_items.knows_clones = true;
}

hf_item hf_item_live_clone(hf_item item)
{
    if (!hf_items.knows_clones)
        hf_find_clones();
    const hf_item_entry *found = hf_entry_of_item(item);
    return found && found->clone > hf_items.made_before_operation ? hf_item_made(found->clone) : 0;
}

#include "runtime/text.c" // NOLINT(bugprone-suspicious-include)
