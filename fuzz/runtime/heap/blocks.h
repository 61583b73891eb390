/* The files of this folder replace malloc and operator new for the whole process, shared libraries
   included. They pass each request on to the sanitizer, so its checks and the count of leaks hold.
   Macros say what they add:

       HF_FUZZ_TRACK_MALLOC   a trace may refuse the request
       HF_HEAP_GUARDS         guard bytes follow each block, for code that has no sanitizer checks
       HF_HEAP_LEAVES_NEW     the code under test has an operator new of its own */
#ifndef HF_HEAP_BLOCKS_H
#define HF_HEAP_BLOCKS_H

#include "runtime/runtime.h"

/* The loader calls malloc before a sanitizer has started, and guard bytes are poisoned. */
#define HF_UNCHECKED __attribute__((no_sanitize("address", "undefined")))

typedef enum hf_family { HF_FROM_MALLOC, HF_FROM_NEW, HF_FROM_NEW_ARRAY } hf_family;

typedef struct hf_request {
    size_t size;
    size_t align; /* 0 for malloc's own */
    hf_family family;
    bool is_zeroed;
    void *old;          /* the block to reallocate, or null */
    const void *caller; /* of malloc or its like */
} hf_request;

/* Null, with errno set, if it is refused. */
void *hf_heap_allocate(hf_request request);

/* Frees a block for operator delete. It is a finding unless operator new was asked for the same
   family, alignment and size. A size of 0 is one that is not known. */
void hf_heap_delete(void *block, hf_family family, size_t size, size_t align);

#endif
