/* Reading a map or a cache through a function that finds a key's value. */
#ifndef HF_KINDS_LOOKUPS_H
#define HF_KINDS_LOOKUPS_H

#include "kinds/keyed.h"

typedef bool (*hf_lookup)(void *container, hf_item key, hf_item *value);

/* The others call this function, which the adapter has in `field`. Call it as each trace starts. */
void hf_use_lookup(const char *field, hf_lookup function);

bool hf_look_up(hf_item key, hf_item *value);
size_t hf_count_by_lookup(hf_item key);
void hf_expect_absent(const char *check, hf_item key);
void hf_check_by_lookup(void);
void hf_show_by_lookup(void);

/* Ends a call that looked for the key, and wrote its value to `got`. */
void hf_expect_found(hf_item key, bool result, hf_item got);
/* It reads `got`, which a call has just written to. */
void hf_expect_value(hf_item key, hf_item expected, hf_item got);

#endif
