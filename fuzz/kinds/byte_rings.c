/* The operations of HF_FUZZ_BYTES that treat it as a stream: in at the back, and out at the front. */
#include "kinds/bytes.h"

/* How far past what is there, or what fits, a call may ask. */
enum { EXCESS = 20 };
enum { WRITE = 1, READ = 2, READ_ONE = 32 };

static const hf_fuzz_byte_buffer *adapter;
static hf_offers offers;

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static hf_fuzz_range an_amount_to_write(void)
{
    int64_t room = hf_fuzz_model_room();
    hf_fuzz_range range =
        hf_an_amount_up_to(hf_can_be_filled() ? hf_most_elements() + EXCESS : room);
    range.mark = room;
    return range;
}

static size_t count_to_write(size_t count)
{
    size_t room = (size_t)hf_fuzz_model_room();
    return count <= room || hf_overwrites()        ? count
           : adapter->when_full == HF_FUZZ_REFUSES ? 0
                                                   : room;
}

/* One that is refused memory may take fewer. */
HF_OFFER(WRITE, write, true, (size_t, count, an_amount_to_write()),
         (const void *, bytes, hf_some_bytes(count)))
{
    size_t expected = count_to_write(count), most = (size_t)hf_most_elements();
    size_t written = HF_FUZZ_TRY(adapter->write(c, bytes, count));
    HF_FUZZ_EXPECT("result", hf_was_refused() ? least(written, expected) : expected, written);
    size_t kept = least(written, most), total = hf_fuzz_model_num() + kept;
    hf_replace_bytes(0, total > most ? total - most : 0, NULL, 0);
    hf_replace_bytes(hf_fuzz_model_num(), 0, (const char *)bytes + written - kept, kept);
}

static hf_fuzz_range an_amount_to_read(void)
{
    return hf_fuzz_up_to(hf_elements->num + EXCESS, hf_elements->num);
}

static unsigned char *new_output(size_t count)
{
    HF_FUZZ_IF_WRITING((void)hf_fuzz_bind_array("out", "unsigned char", count));
    return hf_fuzz_scratch(count);
}

static void expect_output(const unsigned char *out, size_t count, size_t result)
{
    HF_FUZZ_EXPECT("result", least(count, hf_fuzz_model_num()), result);
    for (size_t i = 0; i < result; i++)
        HF_FUZZ_EXPECT_ITEM("bytes", i, hf_elements->items[i], HF_FUZZ_QUERY(out[i], i));
}

static void read_bytes(size_t count)
{
    unsigned char *out = new_output(count);
    size_t result = HF_FUZZ_CALL(adapter->read(c, out, count), count);
    expect_output(out, count, result);
    hf_replace_bytes(0, result, NULL, 0);
}

HF_OFFER(READ, read, true, (size_t, count, an_amount_to_read()))
{
    read_bytes(count);
}

HF_OFFER(30, peek, true, (size_t, count, an_amount_to_read()))
{
    unsigned char *out = new_output(count);
    expect_output(out, count, HF_FUZZ_CALL(adapter->peek(c, out, count)));
}

HF_OFFER(31, skip, true, (size_t, count, an_amount_to_read()))
{
    size_t expected = least(count, hf_fuzz_model_num());
    HF_FUZZ_EXPECT("result", expected, HF_FUZZ_CALL(adapter->skip(c, count)));
    hf_replace_bytes(0, expected, NULL, 0);
}

/* Its run empties a ring that nothing else can see into. */
HF_OFFER_IF(READ_ONE, read_one, adapter->read && !adapter->data && !adapter->get && !adapter->peek,
            hf_elements->num > 0)
{
    read_bytes(1);
}

const hf_fuzz_operation *hf_ring_drain(void)
{
    return offers.rules.by_number[READ_ONE];
}

void hf_check_by_peeking(void)
{
    size_t count = hf_fuzz_model_num();
    HF_FUZZ_LOCAL(static unsigned char seen[4096]);
    _Static_assert(sizeof seen == HF_LIST_CAPACITY, "it must hold them all");
    size_t result = HF_FUZZ_QUERY(adapter->peek(c, seen, count), count);
    size_t same = 0;
    while (same < count && seen[same] == hf_elements->items[same])
        same++;
    if (result != count || same == count) {
        HF_FUZZ_EXPECT("num", count, result);
        return;
    }
    HF_FUZZ_IF_WRITING(hf_fuzz_keep_query());
    HF_FUZZ_EXPECT_ITEM("contents", same, hf_elements->items[same],
                        HF_FUZZ_QUERY(seen[same], same));
}

void hf_take_ring_offers(const hf_fuzz_byte_buffer *definition)
{
    adapter = definition;
    offers.runs[READ_ONE] = HF_FUZZ_FULL_RUNS;
    hf_take_offers(&offers, adapter);
}
