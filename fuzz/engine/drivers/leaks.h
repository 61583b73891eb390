/* Where the blocks that a trace has leaked were allocated. It needs AddressSanitizer, with a
   malloc_context_size above 0, and otherwise knows of none. */
#ifndef HF_DRIVERS_LEAKS_H
#define HF_DRIVERS_LEAKS_H

#include <stddef.h>

enum { HF_STACK_DEPTH = 32 };

/* Return addresses, innermost first. Those past the count are null. */
typedef struct hf_stack {
    int count;
    void *frames[HF_STACK_DEPTH];
} hf_stack;

/* Notes each allocation from now on. Call it once. */
void hf_leaks_watch(void);

/* Call as a trace begins. */
void hf_leaks_forget(void);

/* Call when a trace has failed `check`. If that is a leak of memory, it gives up to `most` distinct
   stacks, those of newer blocks first, and returns how many. Tracked blocks are freed. */
size_t hf_leaks_find(const char *check, hf_stack *stacks, size_t most);

#endif
