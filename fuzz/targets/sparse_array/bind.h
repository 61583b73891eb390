/* Instantiates the sparse array with the includer's parameters, and defines INSTANCE. */
#include "instances/common/heap.h"
#include "targets/sparse_array/instance.h"

typedef ELEMENT element;
#include "targets/sparse_array/shared_code.h"

#ifdef HF_ALLOCATOR
#define INIT(s) TRY_VOID(subject_init_with(s, tracked_allocator(1)))
#else
#define INIT(s) TRY_VOID(subject_init(s))
#endif

#ifdef HF_DROP
#define OWNS true
#else
#define OWNS false
#endif

#define HF_NAME subject
#define HF_T element
#define HF_EQUAL(x, y) (VALUE_OF(x) == VALUE_OF(y))
#define HF_LESS(x, y) (VALUE_OF(x) < VALUE_OF(y))
#include <holdfast/sparse_array.h>

#include "targets/sparse_array/variables.h"

static subject a, b;

static void bind_arguments(sparse_arguments arguments)
{
    hf_fuzz_bind("s", arguments.on_b ? "&b" : "&a");
    hf_fuzz_bind("source", arguments.from_b ? "&b" : "&a");
    hf_fuzz_bind("index", "%d", (int)arguments.index);
    hf_fuzz_bind("count", "%d", (int)arguments.count);
    hf_fuzz_bind("value", "%s", hf_fuzz_item_code(arguments.item));
}

static void exchange(void)
{
    HF_FUZZ_WRITE("{ subject held = a; a = b; b = held; }");
    subject held = a;
    a = b;
    b = held;
}

#include "instances/common/cases.h"

static int64_t call(sparse_function function, sparse_arguments arguments)
{
    subject *s = arguments.on_b ? &b : &a;
    const subject *source = arguments.from_b ? &b : &a;
    int32_t index = (int32_t)arguments.index, count = (int32_t)arguments.count;
    element value = (element)arguments.item;
    HF_FUZZ_IF_WRITING(bind_arguments(arguments));
    switch (function) {
#include "targets/sparse_array/functions.h"
    case SPARSE_INIT:
        return INIT(s), 0;
    case SPARSE_EXCHANGE:
        exchange();
    }
    return 0;
}

#define TEXT_OF(type) #type
#define EXPANDED_TEXT_OF(type) TEXT_OF(type)
const sparse_instance INSTANCE = {__BASE_FILE__, EXPANDED_TEXT_OF(ELEMENT), OWNS, call};
