#include "instances/common/calls.h"

#include "instances/common/episode.h"

#include <stdio.h>

hf_heap_model last_heap;
bool last_clone_refused;

int64_t end_call(int64_t result)
{
    hf_fuzz_refusals refused = hf_fuzz_end_failures();
    last_heap = (hf_heap_model){HF_FUZZ_LARGEST_BLOCK, refused.growths > 0, refused.shrinks > 0};
    last_clone_refused = refused.clones > 0;
    return result;
}

void skip_step(void)
{
    HF_FUZZ_WRITE("/* A step that does nothing here. */");
}

hf_item fresh_copy(hf_item copy, hf_item original, const char *place, int64_t index)
{
    if (hf_item_is_fresh(copy, original))
        return copy;
    char expression[64];
    (void)snprintf(expression, sizeof expression, place, (int)index);
    HF_FUZZ_WRITE("CHECK(hf_item_is_copy(%s, %s, %u));", expression, hf_fuzz_item_code(original),
                  hf_item_earlier_count());
    HF_FUZZ_FAIL(HF_FUZZ_OWNERSHIP, "fresh_copy",
                 "expected a new copy of item %u at index %d, got item %u",
                 hf_item_identity(original), (int)index, hf_item_identity(copy));
}

void declare_heap(void)
{
    declare_refusals();
    if (hf_fuzz_needs_tracked_memory())
        hf_fuzz_copy_lines("instances/common/heap.h", "#define HF_");
    hf_fuzz_declare("#include <holdfast/core/allocator.h>");
    hf_fuzz_borrow("instances/common/size_classes.h");
    hf_fuzz_borrow("instances/common/size_classes.c");
    hf_fuzz_borrow("instances/common/allocators.h");
}
