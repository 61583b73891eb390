#include <shop/setting.h>

#include <string.h>

bool setting_parse(const char *text, size_t size, setting *into)
{
    if (size < 7 || memcmp(text, "export ", 7) != 0)
        return false;
    const char *name = text + 7, *end = memchr(name, '=', size - 7);
    size_t length = end ? (size_t)(end - name) : 0;
    if (length == 0 || length >= sizeof into->name)
        return false;
    memcpy(into->name, name, length);
    into->name[length] = '\0';
    return true;
}
