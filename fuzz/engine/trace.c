#include "engine/trace.h"

#include <string.h>

static const uint8_t magic[] = {0xFF, 'H', 'F', 'T'};

static void skip(hf_bytes *bytes, size_t count)
{
    bytes->data += count;
    bytes->size -= count;
}

hf_header hf_read_header(hf_bytes *bytes)
{
    const size_t fixed = sizeof magic + 2;
    hf_header header = {.version = 1};
    if (bytes->size < fixed || memcmp(bytes->data, magic, sizeof magic) != 0)
        return header;
    size_t length = bytes->data[fixed - 1];
    if (bytes->size - fixed < length)
        return header;
    header.version = bytes->data[sizeof magic];
    header.target = (hf_bytes){bytes->data + fixed, length};
    skip(bytes, fixed + length);
    return header;
}

/* Zeros follow the end, so a record that is cut short is still a record. */
static uint8_t read_byte(hf_bytes *bytes)
{
    if (bytes->size == 0)
        return 0;
    bytes->size--;
    return *bytes->data++;
}

int64_t hf_to_signed(uint64_t bits)
{
    return bits <= INT64_MAX ? (int64_t)bits : -1 - (int64_t)~bits;
}

static int64_t read_offset(hf_bytes *bytes)
{
    uint64_t zigzag = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint8_t byte = read_byte(bytes);
        zigzag |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            break;
    }
    return hf_to_signed(zigzag & 1 ? ~(zigzag >> 1) : zigzag >> 1);
}

bool hf_read_record(hf_bytes *bytes, hf_record *record)
{
    if (bytes->size == 0)
        return false;
    *record = (hf_record){.code = read_byte(bytes)};
    record->count = read_byte(bytes) % (HF_FUZZ_MAX_ARGUMENTS + 1);
    for (unsigned i = 0; i < record->count; i++) {
        uint8_t anchor = read_byte(bytes) % 8;
        record->operands[i].anchor =
            anchor <= HF_ANCHOR_FAR_HIGH ? (hf_anchor)anchor : HF_ANCHOR_EXACT;
        record->operands[i].offset = read_offset(bytes);
    }
    return true;
}

size_t hf_write_record(const hf_record *record, uint8_t out[HF_RECORD_MAX_SIZE])
{
    size_t size = 0;
    out[size++] = record->code;
    out[size++] = record->count;
    for (unsigned i = 0; i < record->count; i++) {
        hf_operand operand = record->operands[i];
        uint64_t doubled = (uint64_t)operand.offset << 1;
        uint64_t zigzag = operand.offset < 0 ? ~doubled : doubled;
        out[size++] = (uint8_t)operand.anchor;
        for (; zigzag >= 0x80; zigzag >>= 7)
            out[size++] = (uint8_t)(zigzag | 0x80);
        out[size++] = (uint8_t)zigzag;
    }
    return size;
}

size_t hf_write_header(const char *target, uint8_t out[HF_HEADER_MAX_SIZE])
{
    size_t size = sizeof magic + 2;
    memcpy(out, magic, sizeof magic);
    out[sizeof magic] = HF_TRACE_VERSION;
    while (*target && size < HF_HEADER_MAX_SIZE)
        out[size++] = (uint8_t)*target++;
    out[sizeof magic + 1] = (uint8_t)(size - sizeof magic - 2);
    return size;
}

size_t hf_write_faults(const hf_faults *faults, uint8_t *out)
{
    size_t size = 0;
    for (unsigned resource = 0; resource < HF_RESOURCES; resource++)
        for (unsigned i = 0; i < faults->count[resource]; i++) {
            hf_record record = hf_fault_record((hf_resource)resource, faults->at[resource][i]);
            size += hf_write_record(&record, out + size);
        }
    return size;
}

hf_record hf_setting_record(unsigned slot, unsigned value)
{
    bool of_items = slot >= HF_FUZZ_MAX_SETTINGS;
    hf_record record = {.code = of_items ? HF_CODE_ITEM_SETTING : HF_CODE_SETTING, .count = 2};
    record.operands[0].offset = of_items ? slot - HF_FUZZ_MAX_SETTINGS : slot;
    record.operands[1].offset = value;
    return record;
}

hf_record hf_fault_record(hf_resource resource, int64_t k)
{
    uint8_t code = resource == HF_CLONES ? HF_CODE_FAIL_CLONE : HF_CODE_FAIL_ALLOC;
    return (hf_record){.code = code, .count = 1, .operands = {{HF_ANCHOR_EXACT, k}}};
}

static bool has_far_values(hf_fuzz_range range)
{
    return range.high < range.far_low && range.far_low <= range.far_high;
}

bool hf_range_holds(hf_fuzz_range range, int64_t value)
{
    return (range.low <= value && value <= range.high) ||
           (has_far_values(range) && range.far_low <= value && value <= range.far_high);
}

/* `base + offset` in 64 bits, then the value from `low` to `high` that is congruent to it. */
static int64_t wrap(int64_t base, uint64_t offset, int64_t low, int64_t high)
{
    int64_t value = hf_to_signed((uint64_t)base + offset);
    if (low <= value && value <= high)
        return value;
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    if (value > high)
        return hf_to_signed((uint64_t)low + ((uint64_t)value - (uint64_t)low) % span);
    return hf_to_signed((uint64_t)high - ((uint64_t)high - (uint64_t)value) % span);
}

int64_t hf_resolve(hf_operand operand, hf_fuzz_range range)
{
    uint64_t up = (uint64_t)operand.offset;
    uint64_t down = 0 - up;
    if (!has_far_values(range)) {
        range.far_low = range.low;
        range.far_high = range.high;
    }
    switch (operand.anchor) {
    case HF_ANCHOR_LOW:
        return wrap(range.low, up, range.low, range.high);
    case HF_ANCHOR_HIGH:
        return wrap(range.high, down, range.low, range.high);
    case HF_ANCHOR_MARK:
        return wrap(range.mark, up, range.low, range.high);
    case HF_ANCHOR_FAR_LOW:
        return wrap(range.far_low, up, range.far_low, range.far_high);
    case HF_ANCHOR_FAR_HIGH:
        return wrap(range.far_high, down, range.far_low, range.far_high);
    case HF_ANCHOR_EXACT:
        break;
    }
    return hf_range_holds(range, operand.offset) ? operand.offset
                                                 : wrap(0, up, range.low, range.high);
}
