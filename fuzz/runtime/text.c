/* Items as strings and as bytes.

   The low values number the nodes of a full tree in preorder, which is the order of their paths. A
   higher one is the last path, and then the hexadecimal digits of the excess without trailing zeros. */
#include "runtime/heap/sanitizer.h"

#include <stdlib.h>
#include <string.h>

typedef struct hf_text_tree {
    unsigned branches, depth;
    unsigned prefix, step; /* bytes of filler before the path, and before each of its letters */
    bool uses_every_byte;
} hf_text_tree;

enum { HF_TEXT_DIGITS = 8, HF_LONGEST_TEXT = 320, HF_TEXT_FILLER = '/' };
enum { HF_TEXT_CHUNK = 1 << 16, HF_TEXT_GAP = 16, HF_TEXT_BUCKETS = 1 << 12 };

/* Stored traces depend on these. A fan has one branch fewer as text, which has no zero byte. */
static const hf_text_tree hf_text_trees[] = {
    [HF_ITEM_TEXT_SHORT] = {2, 3, 0, 0, false},
    [HF_ITEM_TEXT_EXTREMES] = {3, 2, 0, 0, true},
    [HF_ITEM_TEXT_FAN] = {256, 1, 0, 0, true},
    [HF_ITEM_TEXT_LENGTHS] = {1, 300, 0, 0, false},
    [HF_ITEM_TEXT_LONG_STEPS] = {2, 3, 0, 12, false},
    [HF_ITEM_TEXT_LONG_PREFIX] = {2, 3, 300, 0, false},
};

/* A key to look for has its own address, so that a comparison of addresses does not pass. */
typedef struct hf_text_entry {
    uint32_t value, next; /* 1 more than the index of the next in its bucket */
    bool is_text, is_lent;
    size_t size;
    const unsigned char *bytes;
} hf_text_entry;

/* Chunks are kept from trace to trace. Between texts they are poisoned, so a read past one shows. */
static struct {
    hf_item_spelling spelling;
    uint32_t buckets[HF_TEXT_BUCKETS];
    hf_text_entry *entries;
    size_t count, capacity;
    unsigned char **chunks;
    size_t chunk_count, chunk_capacity, used; /* bytes, over all chunks */
} hf_texts;

void hf_item_use_text(hf_item_spelling spelling)
{
    hf_texts.spelling = spelling;
}

void hf_texts_reset(void)
{
    while (hf_texts.count > 0)
        hf_texts.buckets[hf_texts.entries[--hf_texts.count].value % HF_TEXT_BUCKETS] = 0;
    hf_texts.used = 0;
    hf_texts.spelling = HF_ITEM_TEXT_SHORT;
}

static hf_text_tree hf_tree_for(bool is_text)
{
    hf_text_tree tree = hf_text_trees[hf_texts.spelling];
    if (is_text && tree.branches > UINT8_MAX)
        tree.branches = UINT8_MAX;
    return tree;
}

static uint32_t hf_nodes_in(hf_text_tree tree)
{
    uint32_t nodes = 1;
    for (unsigned level = 0; level < tree.depth; level++)
        nodes = nodes * tree.branches + 1;
    return nodes;
}

/* Such a tree's letters are spread evenly from the lowest byte to the highest. */
static unsigned char hf_letter(hf_text_tree tree, bool is_text, uint32_t branch)
{
    unsigned gaps = tree.branches - 1;
    if (!tree.uses_every_byte)
        return (unsigned char)('a' + branch);
    return (unsigned char)(is_text + (branch * (UINT8_MAX - is_text) + gaps / 2) / gaps);
}

static size_t hf_spell(uint32_t value, bool is_text, unsigned char out[HF_LONGEST_TEXT])
{
    hf_text_tree tree = hf_tree_for(is_text);
    uint32_t nodes = hf_nodes_in(tree), place = value < nodes ? value : nodes - 1;
    uint32_t excess = value - place;
    size_t size = value > 0 ? tree.prefix : 0;
    memset(out, HF_TEXT_FILLER, HF_LONGEST_TEXT);
    /* Each round goes down to a child, and leaves `nodes` as the number under that. */
    for (; place > 0 && (nodes = (nodes - 1) / tree.branches) > 0; place = (place - 1) % nodes) {
        size += tree.step;
        out[size++] = hf_letter(tree, is_text, (place - 1) / nodes);
    }
    for (; excess > 0; excess <<= 4)
        out[size++] = (unsigned char)('a' + (excess >> 28));
    return size;
}

/* Gives some value for any bytes, and the right one for an item's. */
static uint32_t hf_unspell(const unsigned char *bytes, size_t size, bool is_text)
{
    hf_text_tree tree = hf_tree_for(is_text);
    uint32_t nodes = hf_nodes_in(tree), value = 0;
    size_t at = tree.prefix;
    for (; nodes > tree.branches && tree.branches > 0 && at + tree.step < size;
         at += tree.step + 1) {
        uint32_t branch = 0;
        while (branch + 1 < tree.branches &&
               hf_letter(tree, is_text, branch) < bytes[at + tree.step])
            branch++;
        nodes = (nodes - 1) / tree.branches;
        value += 1 + branch * nodes;
    }
    for (unsigned digit = 0; digit < HF_TEXT_DIGITS && at + digit < size; digit++)
        value += (uint32_t)(bytes[at + digit] - 'a') << (28 - 4 * digit);
    return value;
}

static unsigned char *hf_room_for_text(size_t size)
{
    size_t length = (size + 7) / 8 * 8 + HF_TEXT_GAP;
    if (hf_texts.used % HF_TEXT_CHUNK + length >= HF_TEXT_CHUNK)
        hf_texts.used += HF_TEXT_CHUNK - hf_texts.used % HF_TEXT_CHUNK;
    size_t chunk = hf_texts.used / HF_TEXT_CHUNK;
    if (chunk == hf_texts.chunk_count) {
        hf_texts.chunks = hf_table_grow(hf_texts.chunks, chunk, &hf_texts.chunk_capacity,
                                        sizeof *hf_texts.chunks);
        hf_texts.chunks[hf_texts.chunk_count++] =
            hf_table_grow(NULL, 0, &(size_t){0}, HF_TEXT_CHUNK / 1024);
    }
    unsigned char *start = hf_texts.chunks[chunk] + hf_texts.used % HF_TEXT_CHUNK;
    hf_texts.used += length;
    if (__asan_get_shadow_mapping) {
        hf_make_red_zone(start, length + 8);
        __asan_unpoison_memory_region(start + HF_TEXT_GAP, size);
    }
    return start + HF_TEXT_GAP;
}

static const hf_text_entry *hf_text_of(hf_item item, bool is_text)
{
    uint32_t value = hf_read_item_in_order(item, "text_after_drop");
    uint32_t *bucket = &hf_texts.buckets[value % HF_TEXT_BUCKETS];
    bool is_lent = item == hf_item_borrowed(value);
    for (uint32_t at = *bucket; at > 0; at = hf_texts.entries[at - 1].next) {
        const hf_text_entry *entry = &hf_texts.entries[at - 1];
        if (entry->value == value && entry->is_text == is_text && entry->is_lent == is_lent)
            return entry;
    }
    unsigned char spelt[HF_LONGEST_TEXT];
    size_t size = hf_spell(value, is_text, spelt);
    spelt[size] = '\0';
    size_t lead = hf_aligns_least; /* which puts it at an odd address */
    unsigned char *bytes = hf_room_for_text(lead + size + is_text) + lead;
    memcpy(bytes, spelt, size + is_text);
    hf_texts.entries =
        hf_table_grow(hf_texts.entries, hf_texts.count, &hf_texts.capacity, sizeof(hf_text_entry));
    hf_texts.entries[hf_texts.count] =
        (hf_text_entry){value, *bucket, is_text, is_lent, size, bytes};
    *bucket = (uint32_t)++hf_texts.count;
    return &hf_texts.entries[hf_texts.count - 1];
}

const char *hf_item_text(hf_item item)
{
    return (const char *)hf_text_of(item, true)->bytes;
}

const void *hf_item_bytes(hf_item item, size_t *size)
{
    const hf_text_entry *entry = hf_text_of(item, false);
    *size = entry->size;
    return entry->bytes;
}

static hf_item hf_item_spelt(const void *bytes, size_t size, bool is_text)
{
    unsigned char spelt[HF_LONGEST_TEXT];
    uint32_t value = hf_unspell(bytes, size, is_text);
    if (hf_spell(value, is_text, spelt) != size || (size > 0 && memcmp(spelt, bytes, size) != 0))
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "text", "expected an item's %s, got %zu other bytes",
                     is_text ? "text" : "bytes", size);
    return hf_item_borrowed(value);
}

hf_item hf_item_from_text(const char *text)
{
    if (!text)
        HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "text", "expected an item's text, got a null pointer");
    return hf_item_spelt(text, strlen(text), true);
}

hf_item hf_item_from_bytes(const void *bytes, size_t size)
{
    return hf_item_spelt(bytes, size, false);
}
