/* Tracked memory for a container. Include it before the container's header. With REAL_HEAP the library
   keeps its own default heap, which cannot be made to fail. */
#ifndef TARGETS_SHARED_HEAP_H
#define TARGETS_SHARED_HEAP_H

#include "models/capacity.h"

#include <holdfast/fuzz.h>
#include <string.h>

#ifndef REAL_HEAP
#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#endif
#include <holdfast/core/allocator.h>

#include "targets/shared/allocators.h"

/* What the heap did during the last HF_FUZZ_TRY. The model is stepped after the call, and told. */
static inline hf_heap_model last_heap(void)
{
    hf_fuzz_refusals refused = hf_fuzz_refused();
    return (hf_heap_model){HF_FUZZ_LARGEST_BLOCK, refused.growths > 0, refused.shrinks > 0};
}

/* Whether that call had to succeed. */
static inline bool nothing_was_refused(void)
{
    return hf_fuzz_refused().growths == 0 && hf_fuzz_refused().clones == 0;
}

/* Starts a reproducer. It gets these allocators, and this default heap if the failure needs it. */
static inline void declare_heap(void)
{
    if (hf_fuzz_reproduces("misuse")) {
        hf_fuzz_declare("#include <setjmp.h>");
        hf_fuzz_borrow("targets/shared/refusal.h");
        hf_fuzz_copy_lines("targets/shared/refusal.h", "#define HF_");
    }
#ifndef REAL_HEAP
    if (hf_fuzz_needs_tracked_memory())
        hf_fuzz_copy_lines("targets/shared/heap.h", "#define HF_");
#endif
    hf_fuzz_declare("#include <holdfast/core/allocator.h>");
    hf_fuzz_borrow("targets/shared/allocators.h");
}

/* Has a reproducer instantiate the template as the file that is being compiled does. */
static inline void declare_instance(const char *file)
{
    hf_fuzz_copy_lines(file, "#define HF_");
    hf_fuzz_copy_lines(file, "#include <holdfast/");
}

/* Returns `copy`, if the operation made it by cloning `original`. It is what the last query read. */
static inline hf_item fresh_copy(hf_item copy, hf_item original)
{
    uint32_t earlier = hf_item_earlier_count();
    HF_FUZZ_IF_WRITING(hf_fuzz_bind_query("copy"));
    HF_FUZZ_ASSERT(HF_FUZZ_QUERY(hf_item_is_copy(copy, original, earlier), original, earlier),
                   HF_FUZZ_OWNERSHIP, "fresh_copy",
                   "expected a new copy of %u (item %u), got %u (item %u)", hf_item_value(original),
                   hf_item_identity(original), hf_item_value(copy), hf_item_identity(copy));
    return copy;
}

#endif
