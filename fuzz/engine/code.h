/* How the engine records a reproducer's text. */
#ifndef HF_ENGINE_CODE_H
#define HF_ENGINE_CODE_H

#include "engine/runner.h"

/* A line of `top` that starts with one of these names a file; HF_COPY_LINES has a prefix and a tab
   before it. */
enum { HF_BORROW = '\1', HF_COPY_LINES = '\2' };

/* It holds no pointers, so that it can lie in memory that outlives a crashed process. */
struct hf_code {
    /* Set before the run. */
    char check[64], operation[64];
    bool needs_tracked_memory;

    char silent[64]; /* an operation that has written nothing, or empty */
    bool overflowed;
    size_t top_size, body_size;
    char top[1 << 14], body[1 << 23];
};

/* Sets hf_fuzz_writing, unless `code` is null. The others need it set. */
void hf_code_start(hf_code *code);
void hf_code_begin_step(const char *name, const hf_step *step);
/* The last query stays in the program as it is. */
void hf_code_keep_query(void);
void hf_code_expect(const char *check, int64_t expected, bool holds);
void hf_code_expect_item(const char *check, hf_item expected, bool holds);

#endif
