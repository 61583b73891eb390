/* The operations of HF_FUZZ_BYTES that look for bytes, or compare them. */
#include "kinds/bytes.h"

#include <string.h>

enum { LONGEST_NEEDLE = 40, LONGEST_SET = 4 };

static const hf_fuzz_byte_buffer *adapter;
static hf_offers offers;

static size_t num(void)
{
    return hf_fuzz_model_num();
}

/* Libraries disagree on where no bytes are found, so that has operations of its own. */
static hf_fuzz_range a_length(void)
{
    return hf_fuzz_between(1, LONGEST_NEEDLE);
}

static bool lies_at(size_t index, const void *bytes, size_t count)
{
    size_t same = 0;
    while (same < count && index + same < num() &&
           hf_elements->items[index + same] == ((const unsigned char *)bytes)[same])
        same++;
    return same == count;
}

static void expect_place(size_t expected, bool result, size_t found)
{
    HF_FUZZ_EXPECT("result", expected < num(), result);
    if (result)
        HF_FUZZ_EXPECT("index", expected, HF_FUZZ_QUERY(found));
}

HF_OFFER(40, find, true, (size_t, from, hf_a_gap()), (size_t, count, a_length()),
         (const void *, bytes, hf_a_needle(count)))
{
    size_t first = from;
    while (first < num() && !lies_at(first, bytes, count))
        first++;
    HF_FUZZ_LOCAL(size_t found = SIZE_MAX);
    bool result = HF_FUZZ_CALL(adapter->find(c, from, bytes, count, &found));
    expect_place(first, result, found);
}

HF_OFFER(41, find_last, true, (size_t, count, a_length()),
         (const void *, bytes, hf_a_needle(count)))
{
    size_t last = num();
    for (size_t index = 0; index < num(); index++)
        last = lies_at(index, bytes, count) ? index : last;
    HF_FUZZ_LOCAL(size_t found = SIZE_MAX);
    bool result = HF_FUZZ_CALL(adapter->find_last(c, bytes, count, &found));
    expect_place(last, result, found);
}

/* The longest that fits if every piece of that length is replaced. */
static hf_fuzz_range a_length_in_place_of(size_t old_length)
{
    int64_t pieces = (int64_t)(num() / old_length);
    int64_t most =
        pieces > 0 ? (int64_t)old_length + hf_fuzz_model_room() / pieces : LONGEST_NEEDLE;
    return hf_fuzz_up_to(most < LONGEST_NEEDLE ? most : LONGEST_NEEDLE, (int64_t)old_length);
}

HF_OFFER(42, replace_all, true, (size_t, old_length, a_length()),
         (const char *, old, hf_a_text_needle(old_length)),
         (size_t, length, a_length_in_place_of(old_length)),
         (const char *, text, hf_some_text(length)))
{
    if (!hf_succeeded(HF_FUZZ_TRY(adapter->replace_all(c, old, text))))
        return;
    for (size_t index = 0; index < num();) {
        bool is_found = lies_at(index, old, old_length);
        if (is_found)
            hf_replace_bytes(index, old_length, text, length);
        index += is_found ? length : 1;
    }
}

static bool is_in(const char *set, size_t length, size_t index)
{
    return memchr(set, (int)hf_elements->items[index], length) != NULL;
}

HF_OFFER(43, trim, true, (size_t, length, hf_fuzz_between(0, LONGEST_SET)),
         (const char *, set, hf_a_text_needle(length)))
{
    HF_FUZZ_CALL(adapter->trim(c, set));
    while (num() > 0 && is_in(set, length, num() - 1))
        hf_elements->num--;
    size_t first = 0;
    while (first < num() && is_in(set, length, first))
        first++;
    hf_replace_bytes(0, first, NULL, 0);
}

static int order_against(const hf_list *other)
{
    for (int64_t i = 0; i < hf_elements->num && i < other->num; i++)
        if (hf_elements->items[i] != other->items[i])
            return hf_elements->items[i] < other->items[i] ? -1 : 1;
    return (hf_elements->num > other->num) - (hf_elements->num < other->num);
}

HF_OFFER(44, compare, true, (bool, itself, hf_itself_or_other(true)))
{
    void *source = hf_source(itself);
    HF_FUZZ_LOCAL(int order = 0);
    HF_FUZZ_CALL(order = adapter->compare(c, source));
    HF_FUZZ_EXPECT("order", itself ? 0 : order_against(hf_other_elements),
                   HF_FUZZ_QUERY((order > 0) - (order < 0)));
}

HF_OFFER_IF(45, find_empty, adapter->find != NULL, true, (size_t, from, hf_a_gap()),
            (const void *, bytes, hf_some_bytes(0)))
{
    HF_FUZZ_LOCAL(size_t found = SIZE_MAX);
    bool result = HF_FUZZ_CALL(adapter->find(c, from, bytes, 0, &found));
    hf_fuzz_accept_result(result);
    if (result)
        HF_FUZZ_EXPECT("index", from, HF_FUZZ_QUERY(found));
}

/* A search may start past the last byte or on it, or give the front without searching. */
HF_OFFER_IF(46, find_last_empty, adapter->find_last != NULL, true,
            (const void *, bytes, hf_some_bytes(0)))
{
    size_t end = num(), last = end - (end > 0);
    HF_FUZZ_LOCAL(size_t found = SIZE_MAX);
    bool result = HF_FUZZ_CALL(adapter->find_last(c, bytes, 0, &found));
    hf_fuzz_accept_result(result);
    if (result)
        HF_FUZZ_ASSERT(HF_FUZZ_QUERY(found == end || found == last || found == 0, end, last),
                       HF_FUZZ_MISMATCH, "index", "expected 0, %zu or %zu, got %zu", last, end,
                       found);
}

/* The longest that fits at every boundary. Only `num` can tell whether it went there, so without
   that function the text is empty too. */
static hf_fuzz_range a_length_at_each_boundary(void)
{
    int64_t most = adapter->num ? hf_fuzz_model_room() / (int64_t)(num() + 1) : 0;
    return hf_fuzz_up_to(most < LONGEST_NEEDLE ? most : LONGEST_NEEDLE, 1);
}

HF_OFFER_IF(47, replace_all_empty, adapter->replace_all != NULL, true,
            (const char *, old, hf_some_text(0)), (size_t, length, a_length_at_each_boundary()),
            (const char *, text, hf_some_text(length)))
{
    bool result = HF_FUZZ_TRY(adapter->replace_all(c, old, text));
    hf_fuzz_accept_result(result);
    if (!result || length == 0)
        return;
    size_t before = num(), after = before + (before + 1) * length;
    size_t count = HF_FUZZ_QUERY(adapter->num(c));
    HF_FUZZ_ASSERT(
        HF_FUZZ_QUERY(adapter->num(c) == before || adapter->num(c) == after, before, after),
        HF_FUZZ_MISMATCH, "num", "expected %zu or %zu, got %zu", before, after, count);
    if ((size_t)hf_accept_num() == before)
        return;
    for (size_t index = before + 1; index-- > 0;)
        hf_replace_bytes(index, 0, text, length);
}

void hf_take_search_offers(const hf_fuzz_byte_buffer *definition)
{
    adapter = definition;
    hf_take_offers(&offers, adapter);
}
