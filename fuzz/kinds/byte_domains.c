/* The bytes that a string, a buffer or a ring is given. Stored traces depend on them. */
#include "kinds/bytes.h"

enum { PATTERNS = 1024, OTHER_NEEDLES = 32, AS_TEXT = 1 << 16 };

static bool is_all_text;

void hf_choose_bytes(bool is_text)
{
    is_all_text = is_text;
}

hf_fuzz_range hf_a_byte(void)
{
    return (hf_fuzz_range){is_all_text, UINT8_MAX, 'a', 0, 0};
}

/* Letters that rise; one letter; two letters, so that a search nearly matches; or awkward bytes. */
static unsigned char byte_at(uint64_t pattern, size_t index)
{
    static const unsigned char awkward[] = {0, 0xFF, ' ', '\n', '%', 0x80, '\\', 'a'};
    uint64_t seed = pattern / 4, mixed = (seed << 16 | index) * 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9U >> 32;
    uint64_t choices[] = {'a' + (seed + index) % 26, 'a' + seed % 26, 'a' + mixed % 2,
                          awkward[mixed % sizeof awkward]};
    return (unsigned char)choices[pattern % 4];
}

static void give(const hf_fuzz_draw *draw, const hf_item *own, uint64_t pattern)
{
    static unsigned char bytes[2 * HF_LIST_CAPACITY];
    bool is_text = is_all_text || draw->amount >= AS_TEXT;
    size_t count = draw->amount % AS_TEXT;
    for (size_t i = 0; draw->is_for_call && i < count; i++) {
        bytes[i] = own ? (unsigned char)own[i] : byte_at(pattern, i);
        bytes[i] += is_text && bytes[i] == 0;
    }
    bytes[count] = 0;
    hf_fuzz_give_bytes(draw, bytes, count + is_text);
}

static void give_pattern(const hf_fuzz_draw *draw)
{
    give(draw, NULL, (uint64_t)draw->number);
}

static void give_needle(const hf_fuzz_draw *draw)
{
    give(draw, draw->number >= 0 ? hf_elements->items + draw->number : NULL,
         (uint64_t)~draw->number);
}

hf_fuzz_domain hf_some_bytes(size_t count)
{
    return (hf_fuzz_domain){hf_fuzz_between(0, PATTERNS - 1), give_pattern, NULL, count};
}

hf_fuzz_domain hf_some_text(size_t length)
{
    return hf_some_bytes(AS_TEXT + length);
}

hf_fuzz_domain hf_a_needle(size_t count)
{
    int64_t last = hf_elements->num - (int64_t)(count % AS_TEXT);
    hf_fuzz_range places = {-OTHER_NEEDLES, last < 0 ? -1 : last, last / 2, 0, 0};
    return (hf_fuzz_domain){places, give_needle, NULL, count};
}

hf_fuzz_domain hf_a_text_needle(size_t length)
{
    return hf_a_needle(AS_TEXT + length);
}
