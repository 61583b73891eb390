/* A reproducer's stand-in for the engine: the same items, memory and injected failures, in as few
   lines as will do. A target's repro.c borrows the definitions that it uses, and an adapter's
   includes them all through linked.h. */

#define CHECK(...) \
    ((__VA_ARGS__) \
         ? (void)0 \
         : (fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #__VA_ARGS__), abort()))

#define HF_FUZZ_EXPECT(check, expected, actual) CHECK((int64_t)(actual) == (int64_t)(expected))

/* An item that has no variable here, by its value and the order in which it was made. */
#define ITEM(value, identity) ((hf_item)(identity) << 32 | (value))

/* Countdowns to each request that is to be refused; 0 is none. */
static int64_t hf_failing_allocations[4];

static int64_t hf_failing_clones[4];

static bool hf_is_due(int64_t countdowns[4])
{
    bool is_due = false;
    for (int i = 0; i < 4; i++)
        is_due |= countdowns[i] > 0 && --countdowns[i] == 0;
    return is_due;
}

/* Refuses the k-th request from now, for each k given. */
#define FAIL_ALLOC(...) \
    memcpy(hf_failing_allocations, (int64_t[4]){__VA_ARGS__}, sizeof(int64_t[4]))

/* Refuses the k-th clone from now, for each k given. */
#define FAIL_CLONE(...) memcpy(hf_failing_clones, (int64_t[4]){__VA_ARGS__}, sizeof(int64_t[4]))

static struct {
    uint32_t made, dropped;
    struct {
        hf_item item, original;
        uint32_t drop_order;
    } by_identity[1 << 20];
} hf_items;

static unsigned hf_hash_setting;

static unsigned hf_compare_setting;

hf_item hf_item_new(uint32_t value)
{
    uint32_t identity = ++hf_items.made;
    return hf_items.by_identity[identity].item = (hf_item)identity << 32 | value;
}

bool hf_item_is_live(hf_item item)
{
    uint32_t identity = hf_item_identity(item);
    return identity > 0 && identity <= hf_items.made &&
           hf_items.by_identity[identity].item == item &&
           hf_items.by_identity[identity].drop_order == 0;
}

static bool hf_is_readable(hf_item item)
{
    return hf_item_is_live(item) || hf_item_identity(item) == HF_LENT_IDENTITY;
}

size_t hf_item_live_count(void)
{
    return hf_items.made - hf_items.dropped;
}

void hf_item_drop(hf_item item)
{
    CHECK(hf_item_is_live(item));
    hf_items.by_identity[hf_item_identity(item)].drop_order = ++hf_items.dropped;
}

uint32_t hf_item_drop_order(hf_item item)
{
    return hf_items.by_identity[hf_item_identity(item)].drop_order;
}

hf_item hf_item_clone(hf_item item)
{
    CHECK(hf_is_readable(item));
    hf_item copy = hf_item_new(hf_item_value(item));
    hf_items.by_identity[hf_item_identity(copy)].original = item;
    return copy;
}

bool hf_item_try_clone(hf_item *copy, hf_item item)
{
    CHECK(hf_is_readable(item));
    if (hf_is_due(hf_failing_clones))
        return false;
    *copy = hf_item_clone(item);
    return true;
}

/* Whether `item` came after the first `earlier` items, as a clone of `original`. An original with no
   identity stands for a value that was made from nothing. */
static inline bool hf_item_is_copy(hf_item item, hf_item original, uint32_t earlier)
{
    hf_item parent = hf_item_identity(original) > 0 ? original : 0;
    return hf_item_is_live(item) && hf_item_identity(item) > earlier &&
           hf_item_value(item) == hf_item_value(original) &&
           hf_items.by_identity[hf_item_identity(item)].original == parent;
}

bool hf_item_equal(hf_item a, hf_item b)
{
    CHECK(hf_is_readable(a) && hf_is_readable(b));
    return hf_item_value(a) == hf_item_value(b);
}

int hf_item_compare(hf_item a, hf_item b)
{
    CHECK(hf_is_readable(a) && hf_is_readable(b));
    return hf_weak_order(hf_compare_setting, (int64_t)hf_item_value(a) - hf_item_value(b));
}

uint64_t hf_item_hash(hf_item item)
{
    CHECK(hf_is_readable(item));
    return hf_weak_hash(hf_hash_setting, hf_item_value(item));
}

static struct {
    size_t count;
    struct hf_block {
        void *start, *owner;
        size_t size, align;
    } blocks[1 << 16];
} hf_heap_ledger;

static struct hf_block *hf_live_block(const void *start)
{
    size_t after_block = hf_heap_ledger.count;
    while (after_block > 0 && hf_heap_ledger.blocks[after_block - 1].start != start)
        after_block--;
    CHECK(after_block > 0);
    return &hf_heap_ledger.blocks[after_block - 1];
}

void hf_fuzz_free(void *block)
{
    if (!block)
        return;
    struct hf_block *entry = hf_live_block(block);
    *entry = hf_heap_ledger.blocks[--hf_heap_ledger.count];
    free(block);
}

/* Always moves the block, fills new memory with junk, and refuses more than 64 MiB. */
static void *hf_move_block(void *owner, void *block, size_t size, size_t align)
{
    size_t old_size = block ? hf_live_block(block)->size : 0;
    if (hf_is_due(hf_failing_allocations) || size > (size_t)1 << 26)
        return NULL;
    void *moved = align <= _Alignof(max_align_t)
                      ? malloc(size > 0 ? size : 1)
                      : aligned_alloc(align, (size + align - 1) / align * align);
    hf_heap_ledger.blocks[hf_heap_ledger.count++] = (struct hf_block){moved, owner, size, align};
    memset(moved, 0xA5, size);
    if (block)
        memcpy(moved, block, old_size < size ? old_size : size);
    hf_fuzz_free(block);
    return moved;
}

static void hf_check_block(const void *owner, const void *block, size_t size, size_t align)
{
    const struct hf_block *entry = hf_live_block(block);
    CHECK(entry->owner == owner && entry->size == size && entry->align == align);
}

void *hf_fuzz_reallocate(void *owner, void *block, size_t old_size, size_t new_size, size_t align)
{
    CHECK(new_size > 0 && align > 0 && (align & (align - 1)) == 0 && (block || old_size == 0));
    if (block)
        hf_check_block(owner, block, old_size, align);
    return hf_move_block(owner, block, new_size, align);
}

void hf_fuzz_release(void *owner, void *block, size_t size, size_t align)
{
    hf_check_block(owner, block, size, align);
    hf_fuzz_free(block);
}

void *hf_fuzz_realloc(void *block, size_t size)
{
    return hf_move_block(NULL, block, size, _Alignof(max_align_t));
}

void *hf_fuzz_malloc(size_t size)
{
    return hf_fuzz_realloc(NULL, size);
}

void *hf_fuzz_calloc(size_t count, size_t size)
{
    void *block = hf_fuzz_malloc(size > 0 && count > SIZE_MAX / size ? SIZE_MAX : count * size);
    return block ? memset(block, 0, count * size) : NULL;
}
