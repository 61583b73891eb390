/* Borrowed strings. Each value has several copies, so that equal strings differ in address. */
#include <holdfast/fuzz.h>
#include <stdio.h>

#define ELEMENT_FILE "targets/array/elements/text.h"
#define ZERO_IS_INVALID
#define HIGHEST_VALUE (TEXT_VALUES - 1)
#define IDENTITIES TEXT_COPIES

typedef const char *element;

enum { TEXT_COPIES = 4, TEXT_VALUES = 256, TEXT_SIZE = 4 };

static char text_pool[TEXT_COPIES * TEXT_VALUES * TEXT_SIZE];

static inline element wrap(hf_item item)
{
    char *text = text_pool + ((item >> 32) * TEXT_VALUES + (uint32_t)item) * TEXT_SIZE;
    if (text[0] == '\0')
        snprintf(text, TEXT_SIZE, "%u", (unsigned)(uint8_t)item);
    return text;
}

static inline hf_item unwrap(element value)
{
    uint64_t slot = ((uintptr_t)value - (uintptr_t)text_pool) / TEXT_SIZE;
    return slot / TEXT_VALUES << 32 | slot % TEXT_VALUES;
}

static inline uint32_t value_of(element value)
{
    return (uint32_t)unwrap(value);
}
