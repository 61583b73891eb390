/* Part of bind.h: makes any call of functions.h. */

#define INDEX ((subject_index)c->index)
#define OTHER_INDEX ((subject_index)c->other_index)
#define COUNT ((subject_index)c->count)
#define VALUE wrap(c->item)
#define KEY KEY_OF(c->item)
#define SOURCE c->source
#define ELEMENTS c->elements
#define FILTER c->filter
#define SHRINK (c->shrink ? HF_SHRINK : HF_NO_SHRINK)
#define ALLOCATOR c->allocator
#define OUT c->out
#define POPPED(value) (*c->out = item_in(value))

#define FUNCTION(name, call) \
    case name:               \
        return (int64_t)(call);

#define PROCEDURE(name, call) \
    case name:                \
        call;                 \
        return 0;

static int64_t call(array_function function, void *array, const array_call *c)
{
    subject *a = array;
    switch (function) {
#include "instances/array/functions.h"
    default:
        HF_FUZZ_FAIL(HF_FUZZ_INVARIANT, "function_exists",
                     "expected a function of this variant, got number %d", (int)function);
    }
}
