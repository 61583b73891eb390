#include "engine/text.h"

#include "engine/runner.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

/* A name and its arguments. */
enum { MAX_WORDS = 1 + HF_FUZZ_MAX_ARGUMENTS, QUOTED_SIZE = 48 };

typedef struct line {
    size_t number;
    size_t count; /* of words, which may be more than are kept */
    hf_bytes words[MAX_WORDS];
} line;

typedef struct parser {
    const hf_fuzz_target *target;
    hf_text_error *error;
    line now;
    size_t set_on[HF_SETTING_SLOTS]; /* the line that gave each setting */
    unsigned settings[HF_SETTING_SLOTS];
    unsigned faults[HF_RESOURCES]; /* those that wait for an operation */
    size_t fault_line;
} parser;

static bool take(hf_bytes *text, const char *prefix)
{
    size_t length = strlen(prefix);
    if (text->size < length || memcmp(text->data, prefix, length) != 0)
        return false;
    *text = (hf_bytes){text->data + length, text->size - length};
    return true;
}

/* A no-break space comes with text pasted from a page, and a byte order mark with each file joined. */
static bool take_space(hf_bytes *text)
{
    return take(text, " ") || take(text, "\t") || take(text, "\xC2\xA0") ||
           take(text, "\xEF\xBB\xBF");
}

static void read_line(hf_bytes *text, line *l)
{
    bool in_word = false, in_comment = false;
    l->number++;
    l->count = 0;
    while (text->size > 0 && !take(text, "\r\n") && !take(text, "\n") && !take(text, "\r")) {
        if (take_space(text)) {
            in_word = false;
            continue;
        }
        in_comment |= text->data[0] == '#';
        if (!in_comment && !in_word && l->count++ < MAX_WORDS)
            l->words[l->count - 1] = (hf_bytes){text->data, 0};
        if (!in_comment && l->count <= MAX_WORDS)
            l->words[l->count - 1].size++;
        in_word = true;
        *text = (hf_bytes){text->data + 1, text->size - 1};
    }
}

/* Reads on to the next line that has a word. */
static bool next_line(hf_bytes *text, line *l)
{
    while (text->size > 0) {
        read_line(text, l);
        if (l->count > 0)
            return true;
    }
    return false;
}

static bool is(hf_bytes word, const char *name)
{
    if (word.size != strlen(name))
        return false;
    for (size_t i = 0; i < word.size; i++)
        if (tolower(word.data[i]) != tolower((unsigned char)name[i]))
            return false;
    return true;
}

/* The word as a message can hold it. It lasts until the next call. */
static const char *quoted(hf_bytes word)
{
    static char text[QUOTED_SIZE + 8];
    size_t length = 0, i = 0;
    for (; i < word.size && length < QUOTED_SIZE; i++) {
        uint8_t c = word.data[i];
        length += (size_t)snprintf(text + length, 5, c >= ' ' && c <= '~' ? "%c" : "\\x%02X", c);
    }
    snprintf(text + length, 4, "%s", i < word.size ? "..." : "");
    return text;
}

__attribute__((format(printf, 2, 3))) static bool reject(parser *p, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(p->error->cause, sizeof p->error->cause, format, values);
    va_end(values);
    p->error->line = p->now.number;
    return false;
}

static void add_to_cause(parser *p, const char *separator, const char *text)
{
    size_t length = strlen(p->error->cause);
    snprintf(p->error->cause + length, sizeof p->error->cause - length, "%s%s", separator, text);
}

static bool parse_integer(parser *p, hf_bytes word, int64_t *value)
{
    hf_bytes digits = word;
    bool negative = !take(&digits, "+") && take(&digits, "-");
    uint64_t magnitude = 0, most = (uint64_t)INT64_MAX + negative;
    for (size_t i = 0; i < digits.size || i == 0; i++) {
        if (digits.size == 0 || !isdigit(digits.data[i]))
            return reject(p, "expected a whole decimal number, got '%s'", quoted(word));
        unsigned digit = digits.data[i] - (unsigned)'0';
        if (magnitude > (most - digit) / 10)
            return reject(p, "%s is out of range: it does not fit in 64 bits", quoted(word));
        magnitude = magnitude * 10 + digit;
    }
    *value = negative && magnitude > 0 ? -1 - (int64_t)(magnitude - 1) : (int64_t)magnitude;
    return true;
}

static bool parse_header(parser *p)
{
    int64_t version = 0;
    if (p->now.count >= 2 && !parse_integer(p, p->now.words[1], &version))
        return false;
    if (p->now.count >= 2 && version != HF_TRACE_VERSION)
        return reject(p, "the trace has format version %lld; this program reads version %d",
                      (long long)version, HF_TRACE_VERSION);
    if (p->now.count < 2 || p->now.count > 3)
        return reject(p, "expected the header '" HF_TEXT_MAGIC " VERSION [TARGET]'");
    if (p->now.count == 3 && !is(p->now.words[2], p->target->name))
        return reject(p, "this is a trace for %s, not for %s", quoted(p->now.words[2]),
                      p->target->name);
    return true;
}

static bool parse_operation(parser *p, const hf_fuzz_operation *operation, hf_record *record)
{
    unsigned count = hf_argument_count(operation);
    if (p->now.count - 1 != count) {
        reject(p, "%s takes %u argument%s, got %zu; write: %s", operation->name, count,
               count == 1 ? "" : "s", p->now.count - 1, operation->name);
        for (unsigned i = 0; i < count; i++)
            add_to_cause(p, " ", operation->arguments[i]->name);
        return false;
    }
    *record = (hf_record){.code = (uint8_t)operation->number, .count = (uint8_t)count};
    for (unsigned i = 0; i < count; i++)
        if (!parse_integer(p, p->now.words[1 + i], &record->operands[i].offset))
            return false;
    memset(p->faults, 0, sizeof p->faults);
    p->fault_line = 0;
    return true;
}

static bool parse_setting(parser *p, unsigned slot, hf_record *record)
{
    const hf_fuzz_setting *setting = hf_setting_at(p->target, slot);
    unsigned count = hf_value_count(setting), value = 0;
    if (p->now.count != 2)
        return reject(p, "%s takes 1 value, got %zu", setting->name, p->now.count - 1);
    while (value < count && !is(p->now.words[1], setting->values[value]))
        value++;
    if (value == count) {
        reject(p, "unknown %s '%s'; expected one of", setting->name, quoted(p->now.words[1]));
        for (unsigned i = 0; i < count; i++)
            add_to_cause(p, i == 0 ? " " : ", ", setting->values[i]);
        return false;
    }
    if (p->set_on[slot] != 0 && p->settings[slot] != value)
        return reject(p, "%s holds for the whole trace, and line %zu gave it another value",
                      setting->name, p->set_on[slot]);
    p->set_on[slot] = p->now.number;
    p->settings[slot] = value;
    *record = hf_setting_record(slot, value);
    return true;
}

static bool parse_fault(parser *p, hf_resource resource, hf_record *record)
{
    const char *name = hf_fault_names[resource];
    int64_t k = 0;
    if (!(resource == HF_CLONES ? p->target->fails_clones : p->target->fails_allocations))
        return reject(p, "%s does not take %s", p->target->name, name);
    if (p->now.count != 2)
        return reject(p, "%s takes 1 argument, got %zu", name, p->now.count - 1);
    if (!parse_integer(p, p->now.words[1], &k))
        return false;
    if (k < 1)
        return reject(p, "%s %lld is out of range: it counts from 1", name, (long long)k);
    if (++p->faults[resource] > HF_MAX_FAULTS)
        return reject(p, "an operation takes at most %d lines of %s", HF_MAX_FAULTS, name);
    p->fault_line = p->now.number;
    *record = hf_fault_record(resource, k);
    return true;
}

/* What a line's first word names. */
typedef struct meaning {
    enum { UNKNOWN, OPERATION, SETTING, FAULT } kind;
    unsigned which;
} meaning;

static meaning meaning_of(const hf_fuzz_target *target, hf_bytes word)
{
    for (unsigned number = 0; number < HF_FUZZ_MAX_OPERATIONS; number++) {
        const hf_fuzz_operation *operation = target->operations->by_number[number];
        if (operation && is(word, operation->name))
            return (meaning){OPERATION, number};
    }
    for (unsigned slot = 0; slot < HF_SETTING_SLOTS; slot++)
        if (hf_setting_at(target, slot) && is(word, hf_setting_at(target, slot)->name))
            return (meaning){SETTING, slot};
    for (unsigned resource = 0; resource < HF_RESOURCES; resource++)
        if (is(word, hf_fault_names[resource]))
            return (meaning){FAULT, resource};
    return (meaning){UNKNOWN, 0};
}

static bool parse_record(parser *p, hf_record *record)
{
    meaning m = meaning_of(p->target, p->now.words[0]);
    switch (m.kind) {
    case OPERATION:
        return parse_operation(p, p->target->operations->by_number[m.which], record);
    case SETTING:
        return parse_setting(p, m.which, record);
    case FAULT:
        return parse_fault(p, (hf_resource)m.which, record);
    case UNKNOWN:
        break;
    }
    return reject(p, "unknown name '%s': %s has no such operation or setting",
                  quoted(p->now.words[0]), p->target->name);
}

bool hf_text_encode(const hf_fuzz_target *target, hf_bytes text, uint8_t *out, size_t *size,
                    hf_text_error *error)
{
    parser p = {.target = target, .error = error};
    *size = 0;
    for (bool is_first = true; next_line(&text, &p.now); is_first = false) {
        hf_record record = {0};
        if (is(p.now.words[0], HF_TEXT_MAGIC)) {
            if (!(is_first ? parse_header(&p) : reject(&p, "the header must come first")))
                return false;
        } else if (parse_record(&p, &record)) {
            *size += hf_write_record(&record, out + *size);
        } else {
            return false;
        }
    }
    p.now.number = p.fault_line;
    return p.fault_line == 0 || reject(&p, "expected an operation for this failure to go into");
}

size_t hf_text_line_of(hf_bytes text, size_t record)
{
    line l = {0};
    while (next_line(&text, &l))
        if (!is(l.words[0], HF_TEXT_MAGIC) && record-- == 0)
            break;
    return l.number;
}

bool hf_text_is_likely(const hf_fuzz_target *target, hf_bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i] < ' ' && !isspace(bytes.data[i]))
            return false;
    line l = {0};
    return next_line(&bytes, &l) &&
           (is(l.words[0], HF_TEXT_MAGIC) || meaning_of(target, l.words[0]).kind != UNKNOWN);
}

size_t hf_text_narrow(uint8_t *data, size_t size)
{
    bool is_little = size >= 2 && data[0] == 0xFF && data[1] == 0xFE;
    bool is_big = size >= 2 && data[0] == 0xFE && data[1] == 0xFF;
    if ((!is_little && !is_big) || size % 2 != 0)
        return size;
    for (size_t i = 2; i < size; i += 2) {
        unsigned unit = (unsigned)data[i + is_little] << 8 | data[i + is_big];
        data[i / 2 - 1] = unit == 0xA0 ? ' ' : unit < 0x80 ? (uint8_t)unit : '?';
    }
    return size / 2 - 1;
}
