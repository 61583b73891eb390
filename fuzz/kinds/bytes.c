/* HF_FUZZ_BYTES, and the operations that edit a string or a buffer. */
#include "kinds/bytes.h"

static const hf_fuzz_byte_buffer *adapter;
static hf_offers offers;

void hf_replace_bytes(size_t index, size_t old_count, const void *bytes, size_t count)
{
    static uint64_t widened[HF_LIST_CAPACITY];
    for (size_t i = 0; i < count; i++)
        widened[i] = ((const unsigned char *)bytes)[i];
    hf_list_remove(hf_elements, (int64_t)index, (int64_t)old_count);
    hf_list_insert(hf_elements, (int64_t)index, (int64_t)count, widened);
}

const unsigned char *hf_model_bytes(void)
{
    static unsigned char bytes[HF_LIST_CAPACITY];
    for (int64_t i = 0; i < hf_elements->num; i++)
        bytes[i] = (unsigned char)hf_elements->items[i];
    return bytes;
}

static size_t num(void)
{
    return hf_fuzz_model_num();
}

static void finish_replacing(size_t index, size_t old_count, const void *bytes, size_t count,
                             bool succeeded)
{
    if (hf_added(succeeded, count > old_count ? count - old_count : 0))
        hf_replace_bytes(index, old_count, bytes, count);
}

static hf_fuzz_range an_amount_for(size_t old_count)
{
    return hf_an_amount_up_to(hf_offered_room() + (int64_t)old_count);
}

HF_OFFER(0, append, true, (size_t, count, hf_an_amount()),
         (const void *, bytes, hf_some_bytes(count)))
{
    finish_replacing(num(), 0, bytes, count, HF_FUZZ_TRY(adapter->append(c, bytes, count)));
}

HF_OFFER(3, remove_range, true, (size_t, index, hf_a_gap()), (size_t, count, hf_a_span_from(index)))
{
    HF_FUZZ_CALL(adapter->remove_range(c, index, count));
    hf_replace_bytes(index, count, NULL, 0);
}

HF_OFFER_IN_BULK(10, add, hf_has_room() || hf_overwrites(), (unsigned char, byte, hf_a_byte()))
{
    bool succeeded = HF_FUZZ_TRY(adapter->add(c, byte));
    if (hf_overwrites() && hf_fuzz_model_room() == 0 && hf_succeeded(succeeded))
        hf_replace_bytes(0, 1, NULL, 0);
    finish_replacing(num(), 0, &byte, 1, succeeded);
}

HF_OFFER(11, set, true, (size_t, index, hf_an_index()), (unsigned char, byte, hf_a_byte()))
{
    HF_FUZZ_CALL(adapter->set(c, index, byte));
    hf_elements->items[index] = byte;
}

HF_OFFER(12, append_text, true, (size_t, length, hf_an_amount()),
         (const char *, text, hf_some_text(length)))
{
    finish_replacing(num(), 0, text, length, HF_FUZZ_TRY(adapter->append_text(c, text)));
}

HF_OFFER(13, prepend, true, (size_t, count, hf_an_amount()),
         (const void *, bytes, hf_some_bytes(count)))
{
    finish_replacing(0, 0, bytes, count, HF_FUZZ_TRY(adapter->prepend(c, bytes, count)));
}

HF_OFFER(14, insert, true, (size_t, index, hf_a_gap()), (size_t, count, hf_an_amount()),
         (const void *, bytes, hf_some_bytes(count)))
{
    finish_replacing(index, 0, bytes, count, HF_FUZZ_TRY(adapter->insert(c, index, bytes, count)));
}

HF_OFFER(15, replace, true, (size_t, index, hf_a_gap()), (size_t, old_count, hf_a_span_from(index)),
         (size_t, count, an_amount_for(old_count)), (const void *, bytes, hf_some_bytes(count)))
{
    finish_replacing(index, old_count, bytes, count,
                     HF_FUZZ_TRY(adapter->replace(c, index, old_count, bytes, count)));
}

HF_OFFER(16, set_all, true, (size_t, count, an_amount_for(num())),
         (const void *, bytes, hf_some_bytes(count)))
{
    finish_replacing(0, num(), bytes, count, HF_FUZZ_TRY(adapter->set_all(c, bytes, count)));
}

HF_OFFER(17, keep_range, true, (size_t, index, hf_a_gap()), (size_t, count, hf_a_span_from(index)))
{
    HF_FUZZ_CALL(adapter->keep_range(c, index, count));
    hf_replace_bytes(0, num(), hf_model_bytes() + index, count);
}

HF_OFFER(18, resize, true, (size_t, count, hf_a_size()), (unsigned char, byte, hf_a_byte()))
{
    if (!hf_added(HF_FUZZ_TRY(adapter->resize(c, count, byte)), count > num() ? count - num() : 0))
        return;
    for (size_t i = num(); i < count; i++)
        hf_elements->items[i] = byte;
    hf_elements->num = (int64_t)count;
}

static hf_fuzz_range a_span_to_copy(size_t from)
{
    hf_fuzz_range span = hf_a_span_from(from);
    span.high = span.high < hf_offered_room() ? span.high : hf_offered_room();
    return span;
}

HF_OFFER(19, append_own, true, (size_t, from, hf_a_gap()), (size_t, count, a_span_to_copy(from)))
{
    finish_replacing(num(), 0, hf_model_bytes() + from, count,
                     HF_FUZZ_TRY(adapter->append_own(c, from, count)));
}

HF_OFFER(20, insert_own, true, (size_t, index, hf_a_gap()), (size_t, from, hf_a_gap()),
         (size_t, count, a_span_to_copy(from)))
{
    finish_replacing(index, 0, hf_model_bytes() + from, count,
                     HF_FUZZ_TRY(adapter->insert_own(c, index, from, count)));
}

HF_OFFER(21, append_from, hf_other_elements->num <= hf_offered_room())
{
    void *source = hf_source(false);
    const hf_list *from = hf_other_elements;
    if (hf_added(HF_FUZZ_TRY(adapter->append_from(c, source)), (size_t)from->num))
        hf_list_insert(hf_elements, hf_elements->num, from->num, from->items);
}

HF_OFFER_IF(HF_RESIZE_HUGE, resize_huge, adapter->resize &&hf_has_huge_sizes(), true, HF_HUGE)
{
    size_t huge = hf_huge_count(halvings, size, offset);
    HF_FUZZ_EXPECT("result", false, HF_FUZZ_CALL(adapter->resize(c, huge, 'a')));
}

/* It must refuse before it reads the bytes, so it is given none. */
HF_OFFER_IF(HF_APPEND_HUGE, append_huge,
            adapter->count_limit > 0 && (adapter->append || adapter->prepend || adapter->insert),
            hf_has_huge_amounts(), HF_HUGE)
{
    size_t huge = hf_huge_count(halvings, size, offset);
    if (adapter->append)
        HF_FUZZ_EXPECT("result", false, HF_FUZZ_CALL(adapter->append(c, "", huge)));
    if (adapter->prepend)
        HF_FUZZ_EXPECT("result", false, HF_FUZZ_CALL(adapter->prepend(c, "", huge)));
    if (adapter->insert)
        HF_FUZZ_EXPECT("result", false, HF_FUZZ_CALL(adapter->insert(c, 0, "", huge)));
}

static void start(void)
{
    HF_NAME_FIELD(data);
    HF_NAME_FIELD(get);
}

static void check_data(void)
{
    size_t count = num() + adapter->is_terminated;
    const unsigned char *data = HF_FUZZ_QUERY(adapter->data(c));
    if (count > 0)
        HF_FUZZ_EXPECT("data", true, HF_FUZZ_QUERY(adapter->data(c) != NULL));
    for (size_t i = 0; data && i < count; i++) {
        HF_FUZZ_IF_WRITING(
            hf_fuzz_write_query("((const unsigned char *)adapter->data(c))[%zu]", i));
        HF_FUZZ_EXPECT_ITEM(i < num() ? "contents" : "terminator", i,
                            i < num() ? hf_elements->items[i] : 0, data[i]);
    }
}

static void check(void)
{
    if (adapter->data)
        check_data();
    for (size_t i = 0; adapter->get && i < num(); i++)
        HF_FUZZ_EXPECT_ITEM("contents", i, hf_elements->items[i],
                            HF_FUZZ_QUERY(adapter->get(c, i), i));
    if (!adapter->data && !adapter->get && adapter->peek)
        hf_check_by_peeking();
}

static void check_iteration(size_t most)
{
    hf_expect_visits_in_order(hf_elements, most);
}

/* Without `data` or `get`, only the model can be shown. */
static void show(void)
{
    const unsigned char *data = adapter->data ? adapter->data(c) : NULL;
    bool can_read = data || adapter->get;
    hf_fuzz_forget_visits();
    for (size_t i = 0, count = can_read ? hf_actual_num() : num();
         i < count && i < HF_LIST_CAPACITY; i++)
        hf_fuzz_visit(data ? data[i] : adapter->get ? adapter->get(c, i) : hf_elements->items[i]);
    hf_fuzz_show_items(can_read ? "bytes" : "model", num(), hf_elements->items,
                       hf_fuzz_visited.count, hf_fuzz_visited.first);
}

hf_fuzz_target hf_fuzz_bytes_target(const char *name, const hf_fuzz_byte_buffer *definition)
{
    HF_READ_COMMON(name, definition);
    adapter = definition;
    bool can_be_checked = adapter->data || adapter->get || adapter->peek;
    if (!adapter->append && !adapter->write && !adapter->add)
        hf_fuzz_give_up("%s sets none of .append, .write and .add, and one is required", name);
    if (!can_be_checked && !adapter->read)
        hf_fuzz_give_up("%s sets none of .data, .get, .peek and .read, and one is required", name);
    HF_REQUIRE_WITH(name, adapter, is_terminated, data);
    hf_choose_bytes(adapter->is_text);
    hf_kind kind = {
        .model = hf_listed_model,
        .can_overwrite = true,
        .merges_partly = true,
        .needs_other = adapter->append_from || adapter->compare,
        .start = start,
        .check = check,
        .check_iteration = check_iteration,
        .show = show,
        .compare_sides = hf_compare_in_order,
        .finish_merge = hf_finish_splice,
    };
    hf_take_offers(&offers, adapter);
    hf_take_ring_offers(adapter);
    hf_take_search_offers(adapter);
    hf_fuzz_target target = hf_adapt(name, kind);
    target.drain = can_be_checked ? NULL : hf_ring_drain();
    return target;
}
