/* The kind of adapter that holds bytes. Include <holdfast/fuzz.h>, not this file. */
#ifndef HF_FUZZ_ADAPTERS_BYTES_H
#define HF_FUZZ_ADAPTERS_BYTES_H

#include "common.h"

/* Strings, byte buffers and byte rings. One of `append`, `write` and `add` is required, and one of
   `data`, `get`, `peek` and `read`. `iterate` visits each byte. */
typedef struct hf_fuzz_byte_buffer {
    HF_FUZZ_FUNCTIONS_;
    const void *(*data)(void *c); /* all of its bytes, in one piece */
    unsigned char (*get)(void *c, size_t index);
    bool (*append)(void *c, const void *bytes, size_t count);
    bool (*append_text)(void *c, const char *text); /* as through printf's %s */
    bool (*prepend)(void *c, const void *bytes, size_t count);
    bool (*insert)(void *c, size_t index, const void *bytes, size_t count);
    bool (*replace)(void *c, size_t index, size_t old_count, const void *bytes, size_t count);
    bool (*set_all)(void *c, const void *bytes, size_t count); /* in place of all that it had */
    bool (*add)(void *c, unsigned char byte);
    void (*set)(void *c, size_t index, unsigned char byte);
    void (*remove_range)(void *c, size_t index, size_t count);
    void (*keep_range)(void *c, size_t index, size_t count); /* removes all the rest */
    void (*trim)(void *c, const char *set); /* removes the bytes of `set` from both ends */
    bool (*resize)(void *c, size_t count, unsigned char fill);
    bool (*append_own)(void *c, size_t from, size_t count); /* is given its own bytes, by address */
    bool (*insert_own)(void *c, size_t index, size_t from, size_t count); /* likewise */
    bool (*append_from)(void *to, void *from);                       /* copies another's bytes */
    bool (*replace_all)(void *c, const char *old, const char *text); /* from the left, once */
    size_t (*write)(void *c, const void *bytes, size_t count);       /* appends as many as fit */
    size_t (*read)(void *c, void *out, size_t count); /* takes up to `count` from the front */
    size_t (*peek)(void *c, void *out, size_t count); /* `read`, but it leaves them */
    size_t (*skip)(void *c, size_t count);            /* `read`, but it copies none */
    bool (*find)(void *c, size_t from, const void *bytes, size_t count, size_t *index);
    bool (*find_last)(void *c, const void *bytes, size_t count, size_t *index);
    int (*compare)(void *a, void *b); /* as memcmp; a prefix goes first */
    bool is_text;       /* it is never given a zero byte, and one follows all `bytes` */
    bool is_terminated; /* a zero byte follows its `data` */
    HF_FUZZ_TRAITS_;
} hf_fuzz_byte_buffer;

#define HF_FUZZ_BYTES(name) HF_FUZZ_DEFINE(hf_fuzz_byte_buffer, hf_fuzz_bytes_target, #name)
hf_fuzz_target hf_fuzz_bytes_target(const char *name, const hf_fuzz_byte_buffer *definition);

#endif
