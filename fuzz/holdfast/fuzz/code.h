/* Writing a finding's repro.c. Include <holdfast/fuzz.h>, not this file.

   Triage runs the shrunk trace once more with hf_fuzz_writing set, and the target says what it does
   as it does it. Text is written before the thing it describes, so that a crash cannot lose it. At
   any other time each macro here costs one test, and its text's arguments are not evaluated. */
#ifndef HF_FUZZ_CODE_H
#define HF_FUZZ_CODE_H

#include "items.h"

extern bool hf_fuzz_writing;

#define HF_FUZZ_IF_WRITING(action) (hf_fuzz_writing ? (action) : (void)0)

/* Makes a call, and writes its source text with `arguments[n]` and each bound phrase replaced. The
   next expectation whose check ends in "result" turns it into a check of what it returns. */
#define HF_FUZZ_CALL(call) (HF_FUZZ_IF_WRITING(hf_fuzz_write_call("%s", #call)), (call))

/* The same for a call that changes nothing, as the actual value of the next expectation. It stays in
   the program only if it crashes or that expectation fails. */
#define HF_FUZZ_QUERY(call) (HF_FUZZ_IF_WRITING(hf_fuzz_write_query("%s", #call)), (call))

/* From now on, `phrase` in a call or query is written as this printf text. */
#define HF_FUZZ_BIND(phrase, ...) HF_FUZZ_IF_WRITING(hf_fuzz_bind(#phrase, __VA_ARGS__))
#define HF_FUZZ_BIND_ITEM(item) \
    HF_FUZZ_IF_WRITING(hf_fuzz_bind(#item, "%s", hf_fuzz_item_code(item)))

/* Writes one line of `main`, as printf would. CHECK(condition) is there to use. */
#define HF_FUZZ_WRITE(...) HF_FUZZ_IF_WRITING(hf_fuzz_write(__VA_ARGS__))

/* hf_item_new and hf_item_drop for a target's own use, which the program repeats. */
hf_item hf_fuzz_make(uint32_t value);
void hf_fuzz_discard(hf_item item);

/* Call the rest only while hf_fuzz_writing is set. */

__attribute__((format(printf, 1, 2))) void hf_fuzz_write(const char *format, ...);
__attribute__((format(printf, 1, 2))) void hf_fuzz_write_call(const char *format, ...);
__attribute__((format(printf, 1, 2))) void hf_fuzz_write_query(const char *format, ...);
__attribute__((format(printf, 2, 3))) void hf_fuzz_bind(const char *phrase, const char *format,
                                                        ...);

/* For a call that may rightly give either result: the program goes on only after this one. */
void hf_fuzz_accept_result(bool result);

/* An expression for the item. It lasts for the next few calls. */
const char *hf_fuzz_item_code(hf_item item);

/* These three add to what stands above `main`, in the order of their calls. A `file` is absolute, or
   relative to fuzz/. */

/* One line, such as an #include. */
__attribute__((format(printf, 1, 2))) void hf_fuzz_declare(const char *format, ...);
/* The lines of a source file that start with `prefix`. */
void hf_fuzz_copy_lines(const char *file, const char *prefix);
/* Those of a source file's functions, types, variables and macros that the program turns out to use.
   Each must start at the left margin, and conditional compilation is not followed. */
void hf_fuzz_borrow(const char *file);

/* Whether the failure to repeat has this check, or lies in this operation. */
bool hf_fuzz_reproduces(const char *check_or_operation);

/* Whether it may depend on tracked memory. If not, the program reads better on the plain heap. */
bool hf_fuzz_needs_tracked_memory(void);

#endif
