#include "instances/common/calls.h"

hf_heap_model last_heap;
bool last_clone_refused;

int64_t end_call(int64_t result)
{
    hf_fuzz_refusals refused = hf_fuzz_end_failures();
    last_heap = (hf_heap_model){HF_FUZZ_LARGEST_BLOCK, refused.growths > 0, refused.shrinks > 0};
    last_clone_refused = refused.clones > 0;
    return result;
}

void declare_heap(void)
{
    if (hf_fuzz_needs_tracked_memory())
        hf_fuzz_copy_lines("instances/common/heap.h", "#define HF_");
    hf_fuzz_declare("#include <holdfast/core/allocator.h>");
    hf_fuzz_borrow("instances/common/size_classes.h");
    hf_fuzz_borrow("instances/common/size_classes.c");
    hf_fuzz_borrow("instances/common/allocators.h");
}
