/* Reporting a failure. Include <holdfast/fuzz.h>, not this file. */
#ifndef HF_FUZZ_CHECKS_H
#define HF_FUZZ_CHECKS_H

#include "items.h"

typedef enum hf_fuzz_kind {
    HF_FUZZ_MISMATCH,     /* the container and its model disagree */
    HF_FUZZ_OWNERSHIP,    /* an item was dropped wrongly, or used afterwards */
    HF_FUZZ_LEAK,         /* an item or a block was never given up */
    HF_FUZZ_ALLOCATOR,    /* the allocator was told something untrue */
    HF_FUZZ_INVARIANT,    /* the container's own invariant is broken */
    HF_FUZZ_FAILED_CHECK, /* the container rejected a legal call */
    HF_FUZZ_HANG          /* an operation did not end */
} hf_fuzz_kind;

/* `check` is a short fixed name, such as "capacity". With the kind and the operation it tells one
   failure from another, so it holds no values. Those go in the message, which reads
   "expected ..., got ...". */
#define HF_FUZZ_FAIL(kind, check, ...) hf_fuzz_fail(kind, check, __FILE__, __LINE__, __VA_ARGS__)

/* The same unless `condition` holds. */
#define HF_FUZZ_ASSERT(condition, kind, check, ...) \
    (hf_fuzz_holds(check, condition, #condition) ? (void)0 : HF_FUZZ_FAIL(kind, check, __VA_ARGS__))

/* A mismatch unless the two integers are equal. */
#define HF_FUZZ_EXPECT(check, expected, actual) \
    hf_fuzz_expect(check, __FILE__, __LINE__, (int64_t)(expected), (int64_t)(actual), #actual)

/* A mismatch unless the two items, found at `index`, have the same value and identity. */
#define HF_FUZZ_EXPECT_ITEM(check, index, expected, actual) \
    hf_fuzz_expect_item(check, __FILE__, __LINE__, (int64_t)(index), expected, actual, #actual)

/* A finding unless `items` are all live. */
#define HF_FUZZ_EXPECT_LIVE(count, items) hf_fuzz_expect_live(__FILE__, __LINE__, count, items)

/* A finding unless exactly `count` items are live. */
#define HF_FUZZ_EXPECT_LIVE_COUNT(count) hf_fuzz_expect_live_count(__FILE__, __LINE__, count)

/* Ends the program with status 2 and this message: it cannot be tested, which is not a finding. */
__attribute__((noreturn, format(printf, 1, 2))) void hf_fuzz_give_up(const char *format, ...);

/* Ends a reproducer with status 0. What it still holds is no leak. */
__attribute__((noreturn)) void hf_fuzz_finish(void);

/* For a reproducer whose code ends the process, perhaps with status 0. The program goes on in a child,
   and fails unless that comes to hf_fuzz_finish. In gdb, use `set follow-fork-mode child`. */
void hf_fuzz_forbid_exit(void);

/* What the macros call. `source` is the text of the last value. */
__attribute__((noreturn, format(printf, 5, 6))) void hf_fuzz_fail(hf_fuzz_kind kind,
                                                                  const char *check,
                                                                  const char *file, int line,
                                                                  const char *format, ...);
bool hf_fuzz_holds(const char *check, bool condition, const char *source);
void hf_fuzz_expect(const char *check, const char *file, int line, int64_t expected, int64_t actual,
                    const char *source);
void hf_fuzz_expect_item(const char *check, const char *file, int line, int64_t index,
                         hf_item expected, hf_item actual, const char *source);
void hf_fuzz_expect_live(const char *file, int line, size_t count, const hf_item *items);
void hf_fuzz_expect_live_count(const char *file, int line, size_t count);

#endif
