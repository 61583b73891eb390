#include "engine/triage/json.h"

#include <stdbool.h>
#include <stdio.h>

static bool is_open, has_element;

static void begin_field(const char *name)
{
    printf("%s\"%s\": ", is_open ? ", " : "{", name);
    is_open = true;
}

void hf_json_text(const char *name, const char *text)
{
    begin_field(name);
    putchar('"');
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\')
            printf("\\u%04x", (unsigned)*text);
        else
            putchar(*text);
    }
    putchar('"');
}

void hf_json_number(const char *name, size_t number)
{
    begin_field(name);
    printf("%zu", number);
}

void hf_json_bytes(const char *name, const unsigned char *bytes, size_t size)
{
    begin_field(name);
    putchar('"');
    for (size_t i = 0; i < size; i++)
        printf("%02x", bytes[i]);
    putchar('"');
}

void hf_json_begin_list(const char *name)
{
    begin_field(name);
    putchar('[');
    has_element = false;
}

void hf_json_begin_element(void)
{
    fputs(has_element ? ", " : "", stdout);
    has_element = true;
    is_open = false;
}

void hf_json_end_element(void)
{
    putchar('}');
}

void hf_json_end_list(void)
{
    putchar(']');
}

void hf_json_end(void)
{
    puts("}");
    fflush(stdout);
    is_open = false;
}
