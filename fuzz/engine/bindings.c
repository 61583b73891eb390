#include "engine/bindings.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_BINDINGS = 128, MOST_NAMES = 16, PHRASE_SIZE = 64, NAMED_ITEMS = 1 << 16 };

/* A narrower scope hides a wider one. */
typedef enum scope { PROGRAM, STEP, CALL } scope;

typedef struct binding {
    scope within;
    char phrase[PHRASE_SIZE], text[HF_LINE_SIZE];
    unsigned char handle[sizeof(int64_t)];
    size_t handle_size; /* 0 unless the text names a handle that fits there */
} binding;

static struct {
    scope within;
    int64_t arguments[HF_FUZZ_MAX_ARGUMENTS];
    binding bindings[MOST_BINDINGS];
    size_t count, name_count;
    struct {
        const void *pointer;
        const char *text;
    } names[MOST_NAMES];
    uint32_t variables;
    struct {
        const char *phrase;
        uint32_t variable;
    } items[NAMED_ITEMS]; /* by identity */
} now;

void hf_bindings_reset(void)
{
    memset(&now, 0, sizeof now);
}

/* A null `phrase` stands for every one. */
static void unbind(scope from, const char *phrase)
{
    for (size_t i = now.count; i-- > 0;)
        if (now.bindings[i].within >= from && (!phrase || !strcmp(now.bindings[i].phrase, phrase)))
            memmove(&now.bindings[i], &now.bindings[--now.count], sizeof(binding));
}

static void bind(scope within, const char *phrase, const char *text)
{
    unbind(within, phrase);
    if (now.count == MOST_BINDINGS || strlen(phrase) >= PHRASE_SIZE || strlen(text) >= HF_LINE_SIZE)
        hf_fuzz_give_up("cannot bind %s: there are too many phrases, or it is too long", phrase);
    binding *added = &now.bindings[now.count++];
    added->within = within;
    added->handle_size = 0;
    snprintf(added->phrase, sizeof added->phrase, "%s", phrase);
    snprintf(added->text, sizeof added->text, "%s", text);
}

__attribute__((format(printf, 3, 0))) static void bind_printed(scope within, const char *phrase,
                                                               const char *format, va_list values)
{
    char text[HF_LINE_SIZE + 1];
    vsnprintf(text, sizeof text, format, values);
    bind(within, phrase, text);
}

void hf_fuzz_bind(const char *phrase, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    bind_printed(now.within, phrase, format, values);
    va_end(values);
}

void hf_fuzz_bind_here(const char *phrase, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    bind_printed(STEP, phrase, format, values);
    va_end(values);
}

void hf_bind_for_step(const char *phrase, const char *text)
{
    bind(STEP, phrase, text);
}

void hf_bind_handle(const char *phrase, const char *text, const void *value, size_t size)
{
    bind(STEP, phrase, text);
    binding *added = &now.bindings[now.count - 1];
    added->handle_size = size <= sizeof added->handle ? size : 0;
    memcpy(added->handle, value, added->handle_size);
}

void hf_bindings_begin_arguments(const int64_t *arguments)
{
    unbind(STEP, NULL);
    memcpy(now.arguments, arguments, sizeof now.arguments);
    now.within = STEP;
}

void hf_bindings_end_arguments(void)
{
    now.within = PROGRAM;
}

void hf_bindings_end_step(void)
{
    unbind(STEP, NULL);
}

bool hf_is_binding_arguments(void)
{
    return now.within == STEP;
}

void hf_fuzz_name(const void *pointer, const char *text)
{
    size_t i = now.name_count++ % MOST_NAMES;
    now.names[i].pointer = pointer;
    now.names[i].text = text;
}

static const char *name_of(int64_t address)
{
    for (size_t age = 1; age <= MOST_NAMES && age <= now.name_count; age++) {
        size_t i = (now.name_count - age) % MOST_NAMES;
        if ((intptr_t)now.names[i].pointer == (intptr_t)address)
            return now.names[i].text;
    }
    return address == 0 ? "NULL" : NULL;
}

static bool is_word(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static bool starts_with_phrase(const char *text, const char *phrase)
{
    return strncmp(text, phrase, strlen(phrase)) == 0 && !is_word(text[strlen(phrase)]);
}

/* The longest that `text` starts with. */
static const binding *binding_at(const char *text)
{
    const binding *best = NULL;
    for (const binding *each = now.bindings; each < now.bindings + now.count; each++) {
        if (each->phrase[0] != text[0] || !starts_with_phrase(text, each->phrase))
            continue;
        size_t length = strlen(each->phrase), most = best ? strlen(best->phrase) : 0;
        if (!best || length > most || (length == most && each->within > best->within))
            best = each;
    }
    return best;
}

const char *hf_bound_text(const char *phrase)
{
    const binding *found = binding_at(phrase);
    return found && strcmp(found->phrase, phrase) == 0 ? found->text : NULL;
}

/* Of a literal, a word, a member with its operator, or else one character. */
static size_t token_length(const char *text)
{
    size_t length = strncmp(text, "->", 2) == 0 ? 2 : 1;
    if (text[0] == '"' || text[0] == '\'') {
        while (text[length] && text[length] != text[0])
            length += text[length] == '\\' && text[length + 1] ? 2 : 1;
        return length + (text[length] != '\0');
    }
    if (length == 2 || text[0] == '.' || is_word(text[0]))
        while (is_word(text[length]))
            length++;
    return length;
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

/* `*size` goes on counting once the text no longer fits. */
static void add(char out[HF_LINE_SIZE], size_t *size, const char *text, size_t length)
{
    if (*size + length < HF_LINE_SIZE) {
        memcpy(out + *size, text, length);
        out[*size + length] = '\0';
    }
    *size += length;
}

/* Of the text up to the bracket that closes the one at its start. */
static size_t bracketed_length(const char *text)
{
    size_t length = 1;
    for (int depth = 1; text[length]; length += token_length(text + length))
        if ((depth += (text[length] == '(') - (text[length] == ')')) == 0)
            break;
    return length;
}

bool hf_substitute(const char *text, char out[HF_LINE_SIZE])
{
    size_t size = 0;
    const char *dropped_bracket = NULL;
    for (out[0] = '\0'; *text;) {
        unsigned which = 0;
        size_t length = match_argument(text, &which);
        const char *meaning = length > 0 ? hf_number_code(now.arguments[which]) : NULL;
        const binding *bound = meaning ? NULL : binding_at(text);
        if (!meaning)
            length = bound ? strlen(bound->phrase) : token_length(text);
        meaning = bound ? bound->text : meaning;
        if (text == dropped_bracket) {
            meaning = "";
            dropped_bracket = NULL;
        } else if (bound && !*meaning && text[length] == '(' && !dropped_bracket) {
            dropped_bracket = text + length + bracketed_length(text + length);
            length++;
        }
        add(out, &size, meaning ? meaning : text, meaning ? strlen(meaning) : length);
        text += length;
    }
    return size < HF_LINE_SIZE;
}

bool hf_has_operator(const char *expression)
{
    int depth = 0;
    for (const char *at = expression; *at; at += token_length(at)) {
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (depth == 0 && strchr("=<>&|^?,", *at))
            return true;
    }
    return false;
}

hf_span hf_list_element(const char *list, size_t index)
{
    const char *start = list, *end = list;
    for (int depth = 0; *end && (*end != ',' || depth > 0 || index > 0); end += token_length(end)) {
        depth += (*end == '(') - (*end == ')');
        if (*end == ',' && depth == 0) {
            index--;
            start = end + 1;
        }
    }
    start += strspn(start, " ");
    return (hf_span){start, (int)(end - start)};
}

static bool is_item(hf_item bits)
{
    return hf_items_know(bits) || bits == hf_item_borrowed(hf_item_value(bits));
}

/* Null if it is too long. */
static const char *string_code(const char *string)
{
    static char text[HF_LINE_SIZE];
    size_t size = 0;
    add(text, &size, "\"", 1);
    for (char piece[8]; *string && size < HF_LINE_SIZE; string++) {
        unsigned char c = (unsigned char)*string;
        bool is_plain = c >= ' ' && c <= '~' && !strchr("\"\\?", c);
        add(text, &size, piece,
            (size_t)snprintf(piece, sizeof piece, is_plain ? "%c" : "\\%03o", c));
    }
    add(text, &size, "\"", 1);
    return size < HF_LINE_SIZE ? text : NULL;
}

/* Null if it cannot be written. */
static const char *local_code(int sort, int64_t value)
{
    if (sort == HF_FUZZ_NUMBER_)
        return hf_number_code(value);
    if (sort == HF_FUZZ_NUMBER_OR_ITEM_)
        return is_item((hf_item)value) ? hf_fuzz_item_code((hf_item)value) : hf_number_code(value);
    const char *name = name_of(value);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return name || sort == HF_FUZZ_POINTER_ ? name : string_code((const char *)(intptr_t)value);
}

/* Whether the local holds the handle that its name is bound to. */
static bool holds_its_handle(const char *local, int64_t value)
{
    const void *by_size[] = {[1] = &(uint8_t){(uint8_t)value},
                             [2] = &(uint16_t){(uint16_t)value},
                             [4] = &(uint32_t){(uint32_t)value},
                             [8] = &value};
    const binding *found = binding_at(local);
    return found && strcmp(found->phrase, local) == 0 && by_size[found->handle_size] &&
           memcmp(found->handle, by_size[found->handle_size], found->handle_size) == 0;
}

bool hf_substitute_call(const char *text, int count, va_list values, char out[HF_LINE_SIZE])
{
    char piece[HF_LINE_SIZE + 1];
    bool is_whole = true;
    for (int i = 1; i <= count; i++) {
        int sort = va_arg(values, int);
        int64_t value = va_arg(values, int64_t);
        hf_span local = hf_list_element(text, (size_t)i);
        snprintf(piece, sizeof piece, "%.*s", local.length, local.start);
        if (holds_its_handle(piece, value))
            continue;
        const char *code = local_code(sort, value);
        if (code)
            bind(CALL, piece, code);
        is_whole &= code != NULL;
    }
    hf_span call = hf_list_element(text, 0);
    is_whole &= snprintf(piece, sizeof piece, "%.*s", call.length, call.start) < HF_LINE_SIZE;
    is_whole &= hf_substitute(piece, out);
    unbind(CALL, NULL);
    return is_whole;
}

bool hf_replace_word(char text[HF_LINE_SIZE], const char *word, const char *replacement)
{
    char out[HF_LINE_SIZE] = "";
    size_t size = 0;
    for (const char *at = text; *at; at += token_length(at)) {
        bool is_it = starts_with_phrase(at, word);
        add(out, &size, is_it ? replacement : at, is_it ? strlen(replacement) : token_length(at));
    }
    memcpy(text, out, sizeof out);
    return size < HF_LINE_SIZE;
}

bool hf_writes_to(const char *call, const char *variable)
{
    for (const char *at = call; *at; at += token_length(at)) {
        if (!starts_with_phrase(at, variable))
            continue;
        const char *after = at + strlen(variable);
        after += strspn(after, " ");
        if ((at > call && at[-1] == '&') || (after[0] == '=' && after[1] != '='))
            return true;
    }
    return false;
}

const char *hf_variable_name(const char *phrase, uint32_t number, char name[HF_VARIABLE_SIZE])
{
    bool is_plain = token_length(phrase) == strlen(phrase) && strlen(phrase) < PHRASE_SIZE;
    phrase = is_plain ? phrase : "handle";
    const char *gap = isdigit((unsigned char)phrase[strlen(phrase) - 1]) ? "_" : "";
    snprintf(name, HF_VARIABLE_SIZE, "%s%s%" PRIu32, phrase, gap, number);
    return name;
}

uint32_t hf_new_variable(const char *phrase, char name[HF_VARIABLE_SIZE])
{
    hf_variable_name(phrase, ++now.variables, name);
    return now.variables;
}

void hf_name_item(hf_item item, const char *phrase, char name[HF_VARIABLE_SIZE])
{
    uint32_t identity = hf_item_identity(item), variable = hf_new_variable(phrase, name);
    if (identity < NAMED_ITEMS) {
        now.items[identity].phrase = phrase;
        now.items[identity].variable = variable;
    }
}

const char *hf_number_code(int64_t number)
{
    static char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    return number == INT64_MIN ? "INT64_MIN" : text;
}

const char *hf_fuzz_item_code(hf_item item)
{
    static char texts[8][HF_VARIABLE_SIZE];
    static size_t next;
    char *text = texts[next++ % 8];
    uint32_t identity = hf_item_identity(item);
    if (!is_item(item))
        snprintf(text, HF_VARIABLE_SIZE, item > INT64_MAX ? "%" PRIu64 "u" : "%" PRIu64, item);
    else if (!hf_items_know(item))
        snprintf(text, HF_VARIABLE_SIZE, "hf_item_borrowed(%" PRIu32 ")", hf_item_value(item));
    else if (identity < NAMED_ITEMS && now.items[identity].phrase)
        hf_variable_name(now.items[identity].phrase, now.items[identity].variable, text);
    else
        snprintf(text, HF_VARIABLE_SIZE, "hf_item_made(%" PRIu32 ")", identity);
    return text;
}
