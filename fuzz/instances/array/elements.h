/* Element types. Each KIND has KIND_element, KIND_traits, KIND_wrap and KIND_unwrap. */
#ifndef INSTANCES_ARRAY_ELEMENTS_H
#define INSTANCES_ARRAY_ELEMENTS_H

#include "instances/array/instance.h"

#include <stdio.h>

#define SCALAR_ELEMENT(kind, type, highest)                                             \
    typedef type kind##_element;                                                        \
    static const array_element_traits kind##_traits = {highest, 1, true, #kind, #type}; \
    static inline kind##_element kind##_wrap(hf_item item)                              \
    {                                                                                   \
        return (kind##_element)item;                                                    \
    }                                                                                   \
    static inline hf_item kind##_unwrap(const kind##_element *element)                  \
    {                                                                                   \
        return (hf_item)*element;                                                       \
    }

SCALAR_ELEMENT(byte, uint8_t, UINT8_MAX)
SCALAR_ELEMENT(int32, int32_t, UINT16_MAX)
SCALAR_ELEMENT(int64, int64_t, UINT16_MAX)

/* Owns a tracked item, or nothing when it is zero. */
typedef struct owner_element {
    hf_item item;
} owner_element;

static const array_element_traits owner_traits = {UINT16_MAX, 1, true, "owner", NULL};

static inline owner_element owner_wrap(hf_item item)
{
    return (owner_element){item};
}

static inline hf_item owner_unwrap(const owner_element *element)
{
    return element->item;
}

/* The value, read in a way that reports a dropped item. */
static inline uint32_t owner_value(hf_item item)
{
    if (item != 0)
        (void)hf_item_equal(item, item);
    return hf_item_value(item);
}

static inline void owner_drop(const owner_element *element)
{
    if (element->item != 0)
        hf_item_drop(element->item);
}

static inline bool owner_clone(owner_element *copy, const owner_element *element)
{
    if (element->item != 0)
        return hf_item_try_clone(&copy->item, element->item);
    copy->item = 0;
    return true;
}

/* Aligned beyond what malloc promises. It has its item at both ends, to show a partial move. */
typedef struct wide_element {
    _Alignas(64) hf_item first;
    uint64_t middle[6];
    hf_item last;
} wide_element;

static const array_element_traits wide_traits = {UINT16_MAX, UINT32_MAX, true, "wide", NULL};

static inline wide_element wide_wrap(hf_item item)
{
    return (wide_element){.first = item, .last = item};
}

static inline hf_item wide_unwrap(const wide_element *element)
{
    if (element->first != element->last)
        HF_FUZZ_EXPECT("whole_element", element->first, element->last);
    return element->first;
}

/* A borrowed string. Each value has several copies, so that equal strings differ in address. */
typedef const char *text_element;

enum { TEXT_COPIES = 4, TEXT_VALUES = 256, TEXT_SIZE = 4 };
static const array_element_traits text_traits = {TEXT_VALUES - 1, TEXT_COPIES, false, "text", NULL};

static inline char *text_pool(void)
{
    static char pool[TEXT_COPIES * TEXT_VALUES * TEXT_SIZE];
    return pool;
}

static inline text_element text_wrap(hf_item item)
{
    size_t slot = (size_t)hf_item_identity(item) * TEXT_VALUES + hf_item_value(item);
    char *text = text_pool() + slot * TEXT_SIZE;
    if (text[0] == '\0')
        snprintf(text, TEXT_SIZE, "%u", (unsigned)(uint8_t)item);
    return text;
}

static inline hf_item text_unwrap(const text_element *element)
{
    uint64_t slot = ((uintptr_t)*element - (uintptr_t)text_pool()) / TEXT_SIZE;
    return slot / TEXT_VALUES << 32 | slot % TEXT_VALUES;
}

/* For HF_KEY: a type of its own, which cannot pass for an element. */
typedef struct value_key {
    uint32_t value;
} value_key;

#endif
