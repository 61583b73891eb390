#ifndef SHOP_SETTING_H
#define SHOP_SETTING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct setting {
    char name[8];
} setting;

/* Reads "export NAME=". */
bool setting_parse(const char *text, size_t size, setting *into);

#endif
