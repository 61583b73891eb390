/* What the words of a call's source text stand for in a reproducer. */
#ifndef HF_ENGINE_BINDINGS_H
#define HF_ENGINE_BINDINGS_H

#include "runtime/runtime.h"

#include <stdarg.h>

enum { HF_LINE_SIZE = 1024, HF_VARIABLE_SIZE = 80 };

void hf_bindings_reset(void);

/* What is bound between the first two lasts until the third. */
void hf_bindings_begin_arguments(const int64_t *arguments);
void hf_bindings_end_arguments(void);
void hf_bindings_end_step(void);
bool hf_is_binding_arguments(void);

/* It lasts until the operation returns, or until the next begins. */
void hf_bind_for_step(const char *phrase, const char *text);
/* The same for a handle. A call that lists it among its locals still gets this text, since its value
   may be another once the fault is mended. */
void hf_bind_handle(const char *phrase, const char *text, const void *value, size_t size);

/* Null if the phrase is not bound. */
const char *hf_bound_text(const char *phrase);

/* Each writes `text` with every bound phrase replaced, and returns whether that fitted. For the
   second, `text` is a call and then `count` locals, whose values are in `values` as
   HF_FUZZ_PASSED_ lists them. It also fails if a pointer among them has no name. */
bool hf_substitute(const char *text, char out[HF_LINE_SIZE]);
bool hf_substitute_call(const char *text, int count, va_list values, char out[HF_LINE_SIZE]);

/* Replaces one word, and no other phrase. */
bool hf_replace_word(char text[HF_LINE_SIZE], const char *word, const char *replacement);

/* Whether the call takes the variable's address, or assigns to it. */
bool hf_writes_to(const char *call, const char *variable);

/* Whether the expression needs brackets to be an operand. */
bool hf_has_operator(const char *expression);

typedef struct hf_span {
    const char *start;
    int length;
} hf_span;

/* One of the expressions that commas separate. */
hf_span hf_list_element(const char *list, size_t index);

/* Variables have one series of numbers. The first takes the next, and writes the name. */
uint32_t hf_new_variable(const char *phrase, char name[HF_VARIABLE_SIZE]);
const char *hf_variable_name(const char *phrase, uint32_t number, char name[HF_VARIABLE_SIZE]);

/* Gives the item a variable, and writes its name. */
void hf_name_item(hf_item item, const char *phrase, char name[HF_VARIABLE_SIZE]);

/* It lasts until the next call. */
const char *hf_number_code(int64_t number);

#endif
