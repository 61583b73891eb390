/* Defines INSTANCE, after a table's header. FUNCTIONS names the file with that kind's calls. */
#include "instances/table/instance.h"
#include "instances/table/shared_code.h"

static subject a, b;

static void bind_arguments(table_arguments arguments)
{
    hf_fuzz_bind("s", arguments.on_b ? "&b" : "&a");
    hf_fuzz_bind("source", arguments.from_b ? "&b" : "&a");
    hf_fuzz_bind("second", arguments.with_b ? "&b" : "&a");
    hf_fuzz_bind("index", "%d", (int)arguments.index);
    hf_fuzz_bind("count", "%d", (int)arguments.count);
    hf_fuzz_bind("number", "&(uint32_t){%u}", hf_item_value(arguments.key));
    hf_fuzz_bind("k", "%s", hf_fuzz_item_code(arguments.key));
    hf_fuzz_bind("v", "%s", hf_fuzz_item_code(arguments.value));
}

#include "instances/common/cases.h"

static int64_t call(table_function function, table_arguments arguments)
{
    subject *s = arguments.on_b ? &b : &a, *source = arguments.from_b ? &b : &a, held;
    __attribute__((unused)) const subject *second = arguments.with_b ? &b : &a;
    int32_t index = (int32_t)arguments.index, count = (int32_t)arguments.count;
    subject_key k = (subject_key)arguments.key;
    __attribute__((unused)) subject_key v = (subject_key)arguments.value;
    uint32_t *number = &(uint32_t){hf_item_value(arguments.key)};
    HF_FUZZ_IF_WRITING(bind_arguments(arguments));
    switch (function) {
#include FUNCTIONS
#include "instances/table/functions.h"
#if OWNS
        VOID_CALL(TABLE_INIT, subject_init_with(s, tracked_allocator(1 + (unsigned)index)))
#else
        VOID_CALL(TABLE_INIT, subject_init(s))
#endif
    case TABLE_EXCHANGE:
        HF_FUZZ_WRITE("{ subject held = a; a = b; b = held; }");
        held = a, a = b, b = held;
        return 0;
    default:
        abort();
    }
}

const table_instance INSTANCE = {__BASE_FILE__, OWNS, call};
