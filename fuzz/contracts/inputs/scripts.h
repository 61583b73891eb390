/* Calls as text, one to a line. docs/formats.md has the format. Every call that is made has been
   read from such a line, so the text of a failing run always says what really ran. */
#ifndef HF_CONTRACTS_SCRIPTS_H
#define HF_CONTRACTS_SCRIPTS_H

#include "contracts/inputs/drafts.h"

#include <stdio.h>

#define HF_SCRIPT_HEADING "holdfast-calls 1"

enum { HF_LONGEST_SCRIPT = 1 << 18, HF_MOST_LABELS = 4096, HF_MOST_PARAMETERS = 64 };

typedef struct hf_script {
    size_t length;
    char text[HF_LONGEST_SCRIPT + 1];
} hf_script;

/* The present run's. A driver may put it in shared memory. */
extern hf_script *hf_script_so_far;

/* ---- labels.c: the blocks that later calls may name ---- */

typedef struct hf_label {
    uintptr_t address;
    const hf_type *type; /* null if there is no such label */
    char name[48];       /* in C */
} hf_label;

hf_label *hf_label_at(int number);

/* One more than the highest. */
extern int hf_next_label;

void hf_forget_labels(int from);

/* Something of that type which an earlier call has had or made, or else 0. */
uintptr_t hf_draw_kept(const hf_type *type);

/* ---- writing.c ---- */

/* Each adds a line. `globals` is a copy of them all from before they were drafted. */
void hf_write_call(const hf_function *function, void *const *arguments,
                   const unsigned char *globals);
void hf_write_container(const hf_recipe *recipe);

/* ---- reading.c ---- */

typedef struct hf_call {
    const hf_function *function; /* null if the line only builds a value */
    void *arguments[HF_MOST_PARAMETERS];
    int result_label;  /* or 0 */
    const char *error; /* null unless the line cannot be read */
} hf_call;

/* Makes what the line describes. It ends at a line break or a null. */
void hf_read_call(const char *line, hf_call *call);

/* ---- transcript.c: the same calls in C, if there is a file for them ---- */

typedef struct hf_phrase {
    char text[200];
} hf_phrase;

extern FILE *hf_transcript;

__attribute__((format(printf, 1, 2))) hf_phrase hf_phrased(const char *format, ...);
__attribute__((format(printf, 1, 2))) void hf_say(const char *format, ...);
hf_phrase hf_literal(hf_value value);
hf_phrase hf_member_of(const char *path, const hf_member *member);
hf_phrase hf_address_of(const char *path);
void hf_say_string(const char *name, const unsigned char *bytes, size_t length);

#endif
