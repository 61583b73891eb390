/* The array's part in a reproducer. Everything here runs only while one is being written. */
#include "instances/common/episode.h"
#include "targets/array/fixture.h"

#include <inttypes.h>
#include <stdio.h>

#define EVERY_FUNCTION
#define FUNCTION(name, call) [name] = #call,
#define PROCEDURE(name, call) [name] = #call,
static const char *const calls[] = {
#include "instances/array/functions.h"
};

static struct {
    unsigned allocator, variables;
    bool has_other; /* most programs never need the second array */
} program;

static void declare_element(const array_instance *instance)
{
    const array_element_traits *element = instance->element;
    hf_fuzz_borrow("instances/array/instance.h");
    hf_fuzz_borrow("instances/common/size_classes.h");
    hf_fuzz_borrow("instances/common/size_classes.c");
    hf_fuzz_borrow("instances/array/elements.h");
    hf_fuzz_borrow(instance->source);
    if (element->scalar_type)
        hf_fuzz_declare("typedef %s element;", element->scalar_type);
    else
        hf_fuzz_declare("typedef %s_element element;", element->kind);
}

static void declare_array(const array_instance *instance)
{
    if (!instance->on_real_heap && hf_fuzz_needs_tracked_memory())
        hf_fuzz_declare("#define HF_REALLOC hf_fuzz_reallocate\n#define HF_FREE hf_fuzz_release");
    hf_fuzz_declare("#define HF_NAME subject\n#define HF_T element");
    hf_fuzz_copy_lines(instance->source, "#define HF_");
    hf_fuzz_declare("#include <holdfast/array.h>");
    if (instance->element->scalar_type)
        hf_fuzz_borrow("targets/array/scalar_code.h");
    else
        hf_fuzz_declare("#define unwrap %s_unwrap\n#define VALUE_OF %s", instance->element->kind,
                        instance->owns ? "owner_value" : "(uint32_t)");
    hf_fuzz_borrow("instances/array/helpers.h");
    hf_fuzz_borrow("targets/array/shared_code.h");
}

static void define_array(const char *name)
{
    hf_fuzz_write("subject %s;", name);
    hf_fuzz_write("memset(&%s, 0xA5, sizeof %s);", name, name);
    if (program.allocator > 0)
        hf_fuzz_write("subject_init_with(&%s, allocator_for(%u));", name, program.allocator);
    else
        hf_fuzz_write("subject_init(&%s);", name);
}

const char *code_name(const fixture *f, const side *s)
{
    if (s == f->a)
        return "a";
    if (!program.has_other)
        define_array("b");
    program.has_other = true;
    return "b";
}

bool code_has(const fixture *f, const side *s)
{
    return s == f->a || program.has_other;
}

void code_begin(const fixture *f, unsigned allocator)
{
    program.allocator = allocator;
    program.variables = 0;
    program.has_other = false;
    declare_refusals();
    declare_element(f->instance);
    declare_array(f->instance);
    hf_fuzz_bind("POPPED", "%s", f->instance->element->scalar_type ? "(hf_item)" : "item_in");
    hf_fuzz_bind("OUT", "visited");
    if (allocator > 0)
        define_array("a");
    else
        hf_fuzz_write("subject a = {0};");
    if (hf_fuzz_reproduces("create") || hf_fuzz_reproduces("stable_pointers"))
        code_name(f, f->other);
}

/* It lasts until the next call. */
static const char *element_code(const fixture *f, hf_item item)
{
    static char text[64];
    if (f->instance->element->scalar_type)
        return hf_fuzz_item_code(item);
    snprintf(text, sizeof text, "%s_wrap(%s)", f->instance->element->kind, hf_fuzz_item_code(item));
    return text;
}

void code_call(const fixture *f, const side *s, array_function function, const array_call *call)
{
    if (call->source)
        hf_fuzz_bind("SOURCE", "&%s", code_name(f, call->source == f->a->array ? f->a : f->other));
    if (call->filter) {
        hf_fuzz_write("array_filter filter%u = {.modulus = %u, .remainder = %u};",
                      ++program.variables, call->filter->modulus, call->filter->remainder);
        hf_fuzz_bind("FILTER", "&filter%u", program.variables);
    }
    if (!call->elements)
        hf_fuzz_bind("ELEMENTS", "NULL");
    hf_fuzz_bind("a", "&%s", code_name(f, s));
    hf_fuzz_bind("INDEX", call->index == INT64_MIN ? "INT64_MIN" : "%" PRId64, call->index);
    hf_fuzz_bind("OTHER_INDEX", "%" PRId64, call->other_index);
    hf_fuzz_bind("COUNT", "%" PRId64, call->count);
    hf_fuzz_bind("SHRINK", "%s", call->shrink ? "HF_SHRINK" : "HF_NO_SHRINK");
    hf_fuzz_bind("ALLOCATOR", "%u", call->allocator);
    hf_fuzz_bind("VALUE", "%s", element_code(f, call->item));
    if (f->instance->has_key)
        hf_fuzz_bind("KEY", "(value_key){%u}", hf_item_value(call->item));
    else
        hf_fuzz_bind("KEY", "%s", element_code(f, call->item));
    hf_fuzz_write_call("%s", calls[function]);
}

void code_elements(const fixture *f, int64_t count, const hf_item *items)
{
    enum { WIDTH = 72 };
    char line[2 * WIDTH + 32];
    int length = snprintf(line, sizeof line, "element elements%u[] = {", ++program.variables);
    for (int64_t i = 0; i < count; i++) {
        length += snprintf(line + length, sizeof line - (size_t)length, "%s%s",
                           element_code(f, items[i]), i + 1 < count ? ", " : "};");
        if (length > WIDTH || i + 1 == count) {
            hf_fuzz_write("%.*s", length - (i + 1 < count), line);
            length = snprintf(line, sizeof line, "    ");
        }
    }
    hf_fuzz_bind("ELEMENTS", "elements%u", program.variables);
}

void code_store(const fixture *f, int64_t index, int64_t count, const hf_item *items)
{
    if (count <= 4) {
        for (int64_t i = 0; i < count; i++)
            hf_fuzz_write("subject_data(&a)[%" PRId64 "] = %s;", index + i,
                          element_code(f, items[i]));
        return;
    }
    code_elements(f, count, items);
    hf_fuzz_write("memcpy(subject_data(&a) + %" PRId64 ", elements%u, sizeof elements%u);", index,
                  program.variables, program.variables);
}

void code_query(const fixture *f, const side *s, const char *text)
{
    if (!code_has(f, s))
        return;
    hf_fuzz_bind("a", "&%s", code_name(f, s));
    hf_fuzz_write_query("%s", text);
}

void code_query_element(const fixture *f, const side *s, int64_t index)
{
    hf_fuzz_bind("INDEX", "%" PRId64, index);
    code_query(f, s,
               f->instance->element->scalar_type ? "subject_data(a)[INDEX]"
                                                 : "item_in(subject_data(a)[INDEX])");
}
