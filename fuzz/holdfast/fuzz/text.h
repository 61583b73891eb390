/* Items as strings and as bytes, for containers with such keys. Include <holdfast/fuzz.h>, not this
   file.

   Equal items, and only those, give equal bytes. strcmp, or memcmp with a prefix first, orders them as
   hf_item_compare does. The value 0 is empty, many are prefixes of others, and the trace's `text`
   setting chooses the rest of their shape. */
#ifndef HF_FUZZ_TEXT_H
#define HF_FUZZ_TEXT_H

#include "items.h"

/* Each lasts until the trace ends. The bytes may include zeros, and no zero follows them. */
const char *hf_item_text(hf_item item);
const void *hf_item_bytes(hf_item item, size_t *size);

/* The way back, to a borrowed item. It is a finding if no item has that text, or those bytes. */
hf_item hf_item_from_text(const char *text);
hf_item hf_item_from_bytes(const void *bytes, size_t size);

/* The values of a trace's `text` setting. */
typedef enum hf_item_spelling {
    HF_ITEM_TEXT_SHORT,      /* "", "a", "aa", "aaa", "aab", "ab" */
    HF_ITEM_TEXT_EXTREMES,   /* the lowest byte, 128 and 255 */
    HF_ITEM_TEXT_FAN,        /* every byte in one place */
    HF_ITEM_TEXT_LENGTHS,    /* the value n is n bytes long, up to 300 */
    HF_ITEM_TEXT_LONG_STEPS, /* 12 shared bytes come before each that differs */
    HF_ITEM_TEXT_LONG_PREFIX /* all but the empty one share 300 bytes */
} hf_item_spelling;

/* A reproducer calls this in place of that setting. Call it before any text is made. */
void hf_item_use_text(hf_item_spelling spelling);

#endif
