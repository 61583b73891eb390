/* Instantiates the array with the includer's parameters, and defines INSTANCE. */
#include "instances/common/heap.h"
#include "instances/ordered/instance.h"

#if defined(HF_FIXED)
enum { LIMIT = HF_FIXED, EMBEDDED = HF_FIXED };
#elif defined(HF_INLINE)
enum { LIMIT = INT32_MAX, EMBEDDED = HF_INLINE };
#else
enum { LIMIT = INT32_MAX, EMBEDDED = 0 };
#endif

#ifdef HF_ALLOCATOR
#define ALLOCATOR 3
#define INIT TRY_VOID(subject_init_with(&a, tracked_allocator(3)))
#else
#define ALLOCATOR 0
#define INIT subject_init(&a)
#endif

#ifdef HF_DROP
#define OWNS true
#else
#define OWNS false
#endif

#define HF_NAME subject
#define HF_T hf_item
#define HF_LESS goes_before
#include <holdfast/array.h>

static subject a;

#define EITHER(name, ...)                                               \
    (by ? TRY(subject_##name##_by(__VA_ARGS__, comparator, &comparing)) \
        : TRY(subject_##name(__VA_ARGS__)))
#define EITHER_VOID(name, ...)                                                \
    ((by ? TRY_VOID(subject_##name##_by(__VA_ARGS__, comparator, &comparing)) \
         : TRY_VOID(subject_##name(__VA_ARGS__))),                            \
     0)

static int64_t call(ordered_function function, bool by, int32_t index, hf_item item)
{
    HF_FUZZ_BIND(index, "%d", index);
    HF_FUZZ_BIND_ITEM(item);
    switch (function) {
    case ORDERED_INIT:
        return INIT, 0;
    case ORDERED_FREE:
        return TRY_VOID(subject_free(&a)), 0;
    case ORDERED_ADD:
        return TRY(subject_add(&a, item));
    case ORDERED_SWAP:
        return TRY_VOID(subject_swap(&a, 0, index)), 0;
    case ORDERED_HEAPIFY:
        return EITHER_VOID(heapify, &a);
    case ORDERED_IS_HEAP:
        return EITHER(is_heap, &a);
    case ORDERED_HEAP_TOP:
        return TRY(subject_heap_top(&a) - subject_data(&a));
    case ORDERED_HEAP_TOP_CONST:
        return TRY(subject_heap_top_const(&a) - subject_data(&a));
    case ORDERED_HEAP_PUSH:
        return EITHER(heap_push, &a, item);
    case ORDERED_HEAP_POP:
        return EITHER(heap_pop, &a);
    case ORDERED_HEAP_POP_NO_SHRINK:
        return EITHER(heap_pop_no_shrink, &a);
    case ORDERED_HEAP_POP_DISCARD:
        return EITHER_VOID(heap_pop_discard, &a);
    case ORDERED_HEAP_REMOVE_AT:
        return EITHER_VOID(heap_remove_at, &a, index);
    case ORDERED_SORT:
        return EITHER_VOID(sort, &a);
    case ORDERED_HEAP_SORT:
        return EITHER_VOID(heap_sort, &a);
    case ORDERED_STABLE_SORT:
        return EITHER(stable_sort, &a);
    case ORDERED_IS_SORTED:
        return EITHER(is_sorted, &a);
    case ORDERED_LOWER_BOUND:
        return EITHER(lower_bound, &a, item);
    case ORDERED_UPPER_BOUND:
        return EITHER(upper_bound, &a, item);
    case ORDERED_BINARY_SEARCH:
        return EITHER(binary_search, &a, item);
    }
    return 0;
}

static ordered_view view(void)
{
    return (ordered_view){subject_data_const(&a), subject_num(&a), subject_max(&a)};
}

const ordered_instance INSTANCE = {
    .source = __BASE_FILE__,
    .rules = {sizeof(hf_item), LIMIT, EMBEDDED, hf_model_growth, false},
    .allocator = ALLOCATOR,
    .owns = OWNS,
    .call = call,
    .view = view,
};
