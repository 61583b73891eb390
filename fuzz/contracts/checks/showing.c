/* Gathers the values by which a clause is false, as text. */
#include "contracts/checks/values.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ENTRIES = 64, MOST_TOLD = 12, LONGEST_VALUE = 100, MOST_ELEMENTS = 8 };

typedef struct entry {
    const char *term;
    char value[LONGEST_VALUE];
} entry;

bool hf_is_showing;

static entry entries[MOST_ENTRIES];
static int count;

__attribute__((format(printf, 2, 3))) static void say(entry *to, const char *format, ...)
{
    size_t length = strlen(to->value);
    va_list values;
    va_start(values, format);
    vsnprintf(to->value + length, sizeof to->value - length, format, values);
    va_end(values);
}

static void say_pointer(entry *to, const hf_value *pointer, const hf_type *target)
{
    hf_value letter = *pointer;
    letter.kind = HF_OBJECT;
    letter.state = NULL;
    if (pointer->number == 0 || target->size != 1 || !hf_is_integer(target) ||
        hf_read(&letter, target).kind == HF_UNKNOWN) {
        hf_region region =
            hf_region_at(NULL, pointer->origin ? pointer->origin : (uintptr_t)pointer->number);
        hf_spelling offset = hf_spelled(hf_number(pointer->number - region.start), NULL);
        if (pointer->number == 0 || region.kind == HF_NOWHERE)
            say(to, "%s", pointer->number ? "a dangling pointer" : "null");
        else if (region.is_exact)
            say(to, "byte %s of a block of %zu", offset.text, (size_t)(region.end - region.start));
        else
            say(to, "a pointer");
        return;
    }
    say(to, "\"");
    for (hf_value c; (c = hf_read(&letter, target)).kind == HF_NUMBER && c.number;
         letter.number++) {
        int byte = (unsigned char)c.number;
        say(to, isprint(byte) && byte != '"' && byte != '\\' ? "%c" : "\\x%02x", byte);
    }
    say(to, "\"");
}

static void say_value(entry *to, hf_value value, const hf_type *type)
{
    if (value.kind == HF_OBJECT && type && hf_is_scalar(type))
        value = hf_read(&value, type);
    if (value.kind == HF_UNKNOWN ||
        (value.kind == HF_OBJECT && (!type || type->kind > HF_TYPE_STRUCT))) {
        say(to, "?");
    } else if (value.kind == HF_OBJECT) {
        bool is_array = type->kind == HF_TYPE_ARRAY;
        for (size_t i = 0; i < type->count && i < MOST_ELEMENTS; i++) {
            hf_value part = value;
            part.number += is_array ? i * type->target->size : type->members[i].offset;
            say(to, "%s%s%s", i ? ", " : "{", is_array ? "" : type->members[i].name,
                is_array ? "" : " = ");
            say_value(to, part, is_array ? type->target : type->members[i].type);
        }
        say(to, "%s", type->count > MOST_ELEMENTS ? ", ...}" : "}");
    } else if (type && type->kind == HF_TYPE_POINTER) {
        say_pointer(to, &value, type->target);
    } else {
        say(to, "%s", hf_spelled(value, type).text);
    }
}

hf_value hf_show(const hf_node *node, hf_scope *scope)
{
    if (count == MOST_ENTRIES)
        return hf_evaluate(node->a, scope);
    entry *own = &entries[count++];
    *own = (entry){.term = node->text};
    hf_value value = hf_evaluate(node->a, scope);
    say_value(own, value, node->type);
    return value;
}

int hf_shown_count(void)
{
    return count;
}

void hf_forget_shown(int from, int to)
{
    if (from == to)
        return;
    memmove(&entries[from], &entries[to], (size_t)(count - to) * sizeof *entries);
    count -= to - from;
}

void hf_start_showing(void)
{
    hf_is_showing = true;
    count = 0;
}

const char *hf_stop_showing(void)
{
    static char text[MOST_TOLD * 4 * LONGEST_VALUE];
    size_t length = 0;
    text[0] = '\0';
    for (int i = 0, told = 0; i < count && told < MOST_TOLD && length < sizeof text; i++) {
        bool is_new = true;
        for (int j = 0; j < i; j++)
            is_new &= strcmp(entries[i].term, entries[j].term) != 0 ||
                      strcmp(entries[i].value, entries[j].value) != 0;
        if (is_new)
            length += (size_t)snprintf(text + length, sizeof text - length, "%s%s is %s",
                                       told++ ? ", " : "", entries[i].term, entries[i].value);
    }
    hf_is_showing = false;
    count = 0;
    return text;
}
