#include "engine/text.h"

#include "engine/runner.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

/* A name and its arguments. */
enum { MAX_WORDS = 1 + HF_FUZZ_MAX_ARGUMENTS, QUOTED_SIZE = 48 };
/* A shorter word is no sign that bytes are text. */
enum { TELLING_LENGTH = 3 };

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

static meaning meaning_by(const hf_fuzz_target *target, hf_bytes word,
                          bool (*matches)(hf_bytes word, const char *name))
{
    for (unsigned number = 0; number < HF_FUZZ_MAX_OPERATIONS; number++) {
        const hf_fuzz_operation *operation = target->operations->by_number[number];
        if (operation && matches(word, operation->name))
            return (meaning){OPERATION, number};
    }
    for (unsigned slot = 0; slot < HF_SETTING_SLOTS; slot++)
        if (hf_setting_at(target, slot) && matches(word, hf_setting_at(target, slot)->name))
            return (meaning){SETTING, slot};
    for (unsigned resource = 0; resource < HF_RESOURCES; resource++)
        if (matches(word, hf_fault_names[resource]))
            return (meaning){FAULT, resource};
    return (meaning){UNKNOWN, 0};
}

static meaning meaning_of(const hf_fuzz_target *target, hf_bytes word)
{
    return meaning_by(target, word, is);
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

static bool is_plain(hf_bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i] < ' ' && !isspace(bytes.data[i]))
            return false;
    return true;
}

bool hf_text_is_likely(const hf_fuzz_target *target, hf_bytes bytes)
{
    line l = {0};
    return is_plain(bytes) && next_line(&bytes, &l) &&
           (is(l.words[0], HF_TEXT_MAGIC) || meaning_of(target, l.words[0]).kind != UNKNOWN);
}

static hf_bytes after(hf_bytes bytes, size_t count)
{
    return (hf_bytes){bytes.data + count, bytes.size - count};
}

/* Of the letters, digits and underscores at the start. */
static size_t name_length(hf_bytes bytes)
{
    size_t length = 0;
    while (length < bytes.size && (isalnum(bytes.data[length]) || bytes.data[length] == '_'))
        length++;
    return length;
}

/* Whether the line is a name, known or not, and then numbers. */
static bool is_call(const line *l)
{
    if (l->count < 2 || l->count > MAX_WORDS || l->words[0].size < 2 ||
        !isalpha(l->words[0].data[0]) || name_length(l->words[0]) != l->words[0].size)
        return false;
    hf_text_error unused;
    parser p = {.error = &unused};
    int64_t value = 0;
    for (size_t i = 1; i < l->count; i++)
        if (!parse_integer(&p, l->words[i], &value))
            return false;
    return true;
}

/* Whether the word is the name, but for one letter that is added, dropped, changed or swapped. */
static bool is_near(hf_bytes word, const char *name)
{
    while (word.size > 0 && *name && tolower(word.data[0]) == tolower((unsigned char)*name)) {
        word = after(word, 1);
        name++;
    }
    if (word.size == 0 || !*name)
        return word.size + strlen(name) <= 1;
    bool is_swapped = word.size > 1 && name[1] && word.data[0] == (uint8_t)name[1] &&
                      word.data[1] == (uint8_t)name[0] && is(after(word, 2), name + 2);
    return is_swapped || is(after(word, 1), name) || is(word, name + 1) ||
           is(after(word, 1), name + 1);
}

/* Looks between any marks, as in "1. add(5)". Chance often makes a short word. */
static bool mentions_a_name(const hf_fuzz_target *target, hf_bytes text)
{
    while (text.size > 0) {
        hf_bytes word = {text.data, name_length(text)};
        if (word.size >= TELLING_LENGTH &&
            meaning_by(target, word, word.size > TELLING_LENGTH ? is_near : is).kind != UNKNOWN)
            return true;
        text = after(text, word.size > 0 ? word.size : 1);
    }
    return false;
}

hf_likeness hf_text_likeness(const hf_fuzz_target *target, hf_bytes bytes)
{
    if (hf_text_is_likely(target, bytes))
        return HF_LIKE_VALID_TRACE;
    bool has_call = false;
    hf_bytes rest = bytes;
    line l = {0};
    while (next_line(&rest, &l)) {
        hf_bytes word = l.words[0];
        bool is_telling = word.size >= TELLING_LENGTH && (l.number == 1 || is_call(&l));
        if (is(word, HF_TEXT_MAGIC) || (is_telling && meaning_of(target, word).kind != UNKNOWN))
            return HF_LIKE_VALID_TRACE;
        has_call |= is_call(&l);
    }
    if (!is_plain(bytes))
        return HF_LIKE_BINARY;
    return has_call || mentions_a_name(target, bytes) ? HF_LIKE_TRACE : HF_LIKE_TEXT;
}
