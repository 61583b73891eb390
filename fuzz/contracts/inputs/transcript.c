#include "contracts/inputs/scripts.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

FILE *hf_transcript;

hf_phrase hf_phrased(const char *format, ...)
{
    hf_phrase phrase;
    phrase.text[0] = '\0';
    va_list values;
    va_start(values, format);
    if (hf_transcript)
        vsnprintf(phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}

void hf_say(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    if (hf_transcript)
        vfprintf(hf_transcript, format, values);
    va_end(values);
}

hf_phrase hf_literal(hf_value value)
{
    if (!hf_transcript)
        return hf_phrased("%s", "");
    hf_spelling plain = hf_spelled(value, NULL);
    if (value.kind == HF_REAL && !isfinite(value.real))
        return hf_phrased("%s", isnan(value.real) ? "__builtin_nan(\"\")"
                                : value.real > 0  ? "__builtin_inf()"
                                                  : "-__builtin_inf()");
    if (value.kind == HF_REAL)
        return hf_phrased("%s%s", plain.text, strpbrk(plain.text, ".e") ? "" : ".0");
    if (value.number == INT64_MIN)
        return hf_phrased("%s", "-9223372036854775807 - 1");
    return hf_phrased("%s%s", plain.text, value.number > INT64_MAX ? "u" : "");
}

hf_phrase hf_member_of(const char *path, const hf_member *member)
{
    if (member->is_unnamed)
        return hf_phrased("%s", path);
    bool is_pointed_to = *path == '*';
    hf_phrase plain =
        hf_phrased("%s%s%s", path + is_pointed_to, is_pointed_to ? "->" : ".", member->name);
    return member->is_constant ? hf_phrased("(*(%s *)&%s)", member->type->name, plain.text) : plain;
}

hf_phrase hf_address_of(const char *path)
{
    return hf_phrased("%s%s", *path == '*' ? "" : "&", path + (*path == '*'));
}

void hf_say_string(const char *name, const unsigned char *bytes, size_t length)
{
    if (!hf_transcript || length == 0)
        return;
    hf_say("__builtin_memcpy(%s, \"", name);
    for (size_t i = 0; i < length; i++)
        hf_say(isprint(bytes[i]) && !strchr("\"\\?", bytes[i]) ? "%c" : "\\%03o", bytes[i]);
    hf_say("\", %zu);\n", length);
}
