/* The name by which a reproducer can call a function, from the sanitizers' symboliser. */
#include "engine/bindings.h"

#include <stdio.h>
#include <string.h>

__attribute__((weak)) void __sanitizer_symbolize_pc(void *pc, const char *format, char *out,
                                                    size_t size);

void hf_fuzz_bind_function(const char *phrase, void (*function)(void), const char *otherwise)
{
    static const char unnamed[] = "(anonymous namespace)::";
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_:";
    char frames[4 * HF_LINE_SIZE] = "", *address = NULL;
    memcpy(&address, &function, sizeof address);
    /* It expects a return address, and looks one byte before it. */
    if (__sanitizer_symbolize_pc && address)
        __sanitizer_symbolize_pc(address + 1, "%f", frames, sizeof frames - 2);
    /* Those before the last are inlined into it. */
    const char *name = frames;
    while (name[strlen(name) + 1] != '\0')
        name += strlen(name) + 1;
    name += strstr(name, unnamed) == name ? strlen(unnamed) : 0;
    int length = (int)strspn(name, letters);
    bool is_lambda = strstr(name, "__invoke") || strstr(name, "operator");
    bool is_plain = length > 0 && (!name[length] || name[length] == '(') && !is_lambda;
    if (is_plain && strstr(name, "__") != name)
        hf_fuzz_bind(phrase, "%.*s", length, name);
    else
        hf_fuzz_bind(phrase, "%s", otherwise);
}
