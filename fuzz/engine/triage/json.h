/* One JSON object on a line of stdout. A field's name must need no escape. */
#ifndef HF_TRIAGE_JSON_H
#define HF_TRIAGE_JSON_H

#include <stddef.h>

void hf_json_text(const char *name, const char *text);
void hf_json_number(const char *name, size_t number);
/* In hexadecimal. */
void hf_json_bytes(const char *name, const unsigned char *bytes, size_t size);
/* A field that is a list of flat objects. */
void hf_json_begin_list(const char *name);
void hf_json_begin_element(void);
void hf_json_end_element(void);
void hf_json_end_list(void);
void hf_json_end(void);

#endif
