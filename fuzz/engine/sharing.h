/* Memory that a child writes and its parent reads.

   No sanitizer stops an overrun in a library that came compiled, or under MemorySanitizer. So each
   mapping lies between two pages that cannot be touched, and such an overrun ends at one of those. */
#ifndef HF_ENGINE_SHARING_H
#define HF_ENGINE_SHARING_H

#include <stddef.h>

/* It is zeroed. Untouched pages cost nothing. */
void *hf_shared_memory(size_t size);

/* The file that an environment variable names, as `size` bytes of memory; or else `otherwise`. */
void *hf_shared_file(const char *variable, size_t size, void *otherwise);

#endif
