/* Memory that a child writes and its parent reads.

   No sanitizer stops an overrun in a library that came compiled, or under MemorySanitizer. So each
   mapping lies between two pages that cannot be touched, and such an overrun ends at one of those. */
#ifndef HF_ENGINE_SHARING_H
#define HF_ENGINE_SHARING_H

#include <stddef.h>

/* It is zeroed. Untouched pages cost nothing. */
void *hf_shared_memory(size_t size);

/* The start of a file that is open for reading and writing. Null if that fails, with errno set. */
void *hf_shared_file(int file, size_t size);

#endif
