/* Records the statements that a target writes. engine/triage/reproducer.c makes them a program. */
#include "engine/code.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { LINE_SIZE = 512, MAX_BINDINGS = 32, NAMED_ITEMS = 1 << 16 };

/* A statement of the body that an expectation may yet turn into a check. */
typedef struct statement {
    size_t start, length; /* without its ";\n"; a length of 0 is none */
} statement;

typedef struct binding {
    char phrase[64], text[LINE_SIZE];
} binding;

bool hf_fuzz_writing;

static struct {
    hf_code *code;
    statement call, query;
    bool step_is_silent;
    int64_t arguments[HF_FUZZ_MAX_ARGUMENTS];
    binding bindings[MAX_BINDINGS];
    size_t binding_count;
    bool has_variable[NAMED_ITEMS]; /* by identity */
} now;

#define FORMAT(buffer, format)                                                       \
    do {                                                                             \
        va_list values;                                                              \
        va_start(values, format);                                                    \
        if (vsnprintf(buffer, sizeof buffer, format, values) >= (int)sizeof(buffer)) \
            now.code->overflowed = true;                                             \
        va_end(values);                                                              \
    } while (0)

void hf_code_start(hf_code *code)
{
    hf_fuzz_writing = code != NULL;
    if (!code)
        return;
    memset(&now, 0, sizeof now);
    now.code = code;
    code->top_size = code->body_size = 0;
    code->top[0] = code->body[0] = code->silent[0] = '\0';
    code->overflowed = false;
}

static void insert(size_t at, const char *text, size_t length)
{
    hf_code *code = now.code;
    if (length >= sizeof code->body - code->body_size) {
        code->overflowed = true;
        return;
    }
    memmove(code->body + at + length, code->body + at, code->body_size - at + 1);
    memcpy(code->body + at, text, length);
    code->body_size += length;
}

static void append(const char *text)
{
    insert(now.code->body_size, text, strlen(text));
}

/* A query is always the body's last statement. */
static void drop_query(void)
{
    if (now.query.length > 0)
        now.code->body[now.code->body_size = now.query.start] = '\0';
    now.query.length = 0;
}

void hf_code_keep_query(void)
{
    now.query.length = 0;
}

static void begin_statement(void)
{
    drop_query();
    if (now.step_is_silent)
        now.code->silent[0] = '\0';
    now.step_is_silent = false;
}

void hf_code_begin_step(const char *name, const hf_step *step)
{
    drop_query();
    now.call.length = 0;
    now.step_is_silent = step && now.code->silent[0] == '\0';
    if (now.step_is_silent)
        snprintf(now.code->silent, sizeof now.code->silent, "%s", name);
    if (step)
        memcpy(now.arguments, step->arguments, sizeof now.arguments);
    if (now.code->body_size > 0)
        append("\n");
}

void hf_fuzz_write(const char *format, ...)
{
    char line[LINE_SIZE];
    FORMAT(line, format);
    begin_statement();
    append(line);
    append("\n");
}

void hf_fuzz_bind(const char *phrase, const char *format, ...)
{
    size_t i = 0;
    while (i < now.binding_count && strcmp(now.bindings[i].phrase, phrase) != 0)
        i++;
    if (i == MAX_BINDINGS || strlen(phrase) >= sizeof now.bindings[i].phrase)
        hf_give_up("cannot bind %s: there are too many phrases, or it is too long", phrase);
    now.binding_count += i == now.binding_count;
    snprintf(now.bindings[i].phrase, sizeof now.bindings[i].phrase, "%s", phrase);
    FORMAT(now.bindings[i].text, format);
}

static const char *number_code(int64_t number)
{
    static char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    return number == INT64_MIN ? "INT64_MIN" : text;
}

static bool is_word(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* The length of "arguments[n]" at `text`, with any cast that a parameter makes needless; or 0. */
static size_t match_argument(const char *text, unsigned *which)
{
    int plain = 0, cast = 0;
    char digit = 0;
    (void)sscanf(text, "arguments[%c]%n", &digit, &plain);
    if (plain == 0)
        (void)sscanf(text, "(%*[a-z0-9_])arguments[%c]%n", &digit, &cast);
    *which = (unsigned)(digit - '0');
    if (*which >= HF_FUZZ_MAX_ARGUMENTS || (cast > 0 && text[cast] != ',' && text[cast] != ')'))
        return 0;
    return (size_t)plain + (size_t)cast;
}

/* Writes what the start of `text` stands for, and returns how much of it that took. */
static size_t substitute(const char *text)
{
    unsigned which = 0;
    size_t length = match_argument(text, &which);
    if (length > 0) {
        append(number_code(now.arguments[which]));
        return length;
    }
    for (size_t i = 0; i < now.binding_count; i++) {
        length = strlen(now.bindings[i].phrase);
        if (strncmp(text, now.bindings[i].phrase, length) == 0 && !is_word(text[length])) {
            append(now.bindings[i].text);
            return length;
        }
    }
    length = strncmp(text, "->", 2) == 0 ? 2 : 1;
    if (length == 2 || text[0] == '.' || is_word(text[0]))
        while (is_word(text[length]))
            length++;
    insert(now.code->body_size, text, length);
    return length;
}

static statement write_expression(const char *text)
{
    begin_statement();
    statement written = {.start = now.code->body_size};
    while (*text)
        text += substitute(text);
    written.length = now.code->body_size - written.start;
    append(";\n");
    return written;
}

void hf_fuzz_write_call(const char *format, ...)
{
    char text[LINE_SIZE];
    FORMAT(text, format);
    now.call = write_expression(text);
}

void hf_fuzz_write_query(const char *format, ...)
{
    char text[LINE_SIZE];
    FORMAT(text, format);
    now.query = write_expression(text);
}

static void surround(statement *s, const char *before, const char *after)
{
    insert(s->start + s->length, after, strlen(after));
    insert(s->start, before, strlen(before));
    s->length = 0;
}

static void expect(const char *check, const char *expected, bool holds)
{
    char comparison[LINE_SIZE];
    snprintf(comparison, sizeof comparison, " == %s)", expected);
    size_t length = strlen(check);
    bool is_result = length >= 6 && strcmp(check + length - 6, "result") == 0;
    if (now.query.length > 0 && !holds)
        surround(&now.query, "CHECK(", comparison);
    else if (now.query.length > 0)
        drop_query();
    else if (now.call.length > 0 && is_result)
        surround(&now.call, "CHECK(", comparison);
}

void hf_code_expect(const char *check, int64_t expected, bool holds)
{
    expect(check, number_code(expected), holds);
}

void hf_code_expect_item(const char *check, hf_item expected, bool holds)
{
    expect(check, hf_fuzz_item_code(expected), holds);
}

void hf_fuzz_accept_result(bool result)
{
    drop_query();
    if (now.call.length > 0)
        surround(&now.call, result ? "if (!" : "if (",
                 ") /* That would be right too. */\n    _Exit(0)");
}

const char *hf_fuzz_item_code(hf_item item)
{
    static char texts[8][40];
    static size_t next;
    char *text = texts[next++ % 8];
    uint32_t identity = hf_item_identity(item);
    if (identity == 0)
        snprintf(text, sizeof texts[0], "%" PRIu64, item);
    else if (identity < NAMED_ITEMS && now.has_variable[identity])
        snprintf(text, sizeof texts[0], "item%" PRIu32, identity);
    else
        snprintf(text, sizeof texts[0], "ITEM(%" PRIu32 ", %" PRIu32 ")", hf_item_value(item),
                 identity);
    return text;
}

hf_item hf_fuzz_make(uint32_t value)
{
    hf_item item = hf_item_new(value);
    if (!hf_fuzz_writing)
        return item;
    uint32_t identity = hf_item_identity(item);
    if (identity < NAMED_ITEMS)
        now.has_variable[identity] = true;
    hf_fuzz_write("hf_item item%" PRIu32 " = hf_item_new(%" PRIu32 ");", identity, value);
    return item;
}

void hf_fuzz_discard(hf_item item)
{
    HF_FUZZ_WRITE("hf_item_drop(%s);", hf_fuzz_item_code(item));
    hf_item_drop(item);
}

void hf_fuzz_declare(const char *format, ...)
{
    hf_code *code = now.code;
    char line[4096];
    FORMAT(line, format);
    size_t room = sizeof code->top - code->top_size;
    size_t length = (size_t)snprintf(code->top + code->top_size, room, "%s\n", line);
    if (length < room)
        code->top_size += length;
    else
        code->overflowed = true;
}

void hf_fuzz_copy_lines(const char *file, const char *prefix)
{
    hf_fuzz_declare("%c%s\t%s", HF_COPY_LINES, prefix, file);
}

void hf_fuzz_borrow(const char *file)
{
    hf_fuzz_declare("%c%s", HF_BORROW, file);
}

bool hf_fuzz_reproduces(const char *check_or_operation)
{
    return strcmp(check_or_operation, now.code->check) == 0 ||
           strcmp(check_or_operation, now.code->operation) == 0;
}

bool hf_fuzz_needs_tracked_memory(void)
{
    return now.code->needs_tracked_memory;
}
