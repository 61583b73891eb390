/* Reads a line of a script, and makes the blocks and containers that it describes. */
#include "contracts/checks/checking.h"
#include "contracts/inputs/scripts.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 2000, MOST_REMOVED = 1024 };

typedef struct reader {
    const char *at;
    jmp_buf on_error;
    int depth;
    const char *name; /* of the parameter or the member that is being read */
} reader;

static char error[200];
static int temporaries;

__attribute__((format(printf, 2, 3))) _Noreturn static void refuse(reader *r, const char *format,
                                                                   ...)
{
    va_list values;
    va_start(values, format);
    size_t length = (size_t)vsnprintf(error, sizeof error / 2, format, values);
    va_end(values);
    length = length < sizeof error / 2 ? length : sizeof error / 2 - 1;
    int shown = (int)strcspn(r->at, "\r\n");
    snprintf(error + length, sizeof error - length, shown ? ", at '%.*s'" : ", at its end",
             shown < 30 ? shown : 30, r->at);
    longjmp(r->on_error, 1);
}

/* ---- Words ---- */

static char next(reader *r)
{
    r->at += strspn(r->at, " \t\r");
    return *r->at;
}

static bool is_in_word(char c)
{
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c >= 0x80;
}

static bool takes(reader *r, const char *token)
{
    if (next(r) != *token)
        return false;
    size_t length = strlen(token);
    bool does = strncmp(r->at, token, length) == 0 &&
                !(is_in_word(token[length - 1]) && is_in_word(r->at[length]));
    r->at += does ? length : 0;
    return does;
}

static void expect(reader *r, const char *token)
{
    if (!takes(r, token))
        refuse(r, "expected '%s'", token);
}

/* Of a list that ends with `closer`, and may have a comma before that. */
static bool has_item(reader *r, size_t index, const char *closer)
{
    if (index > 0 && !takes(r, ",")) {
        if (!takes(r, closer))
            refuse(r, "expected ',' or '%s'", closer);
        return false;
    }
    return !takes(r, closer);
}

static hf_wide read_integer(reader *r, hf_wide least, hf_wide greatest)
{
    const char *start = (next(r), r->at);
    bool is_negative = takes(r, "-");
    char *end = NULL;
    hf_wide number = 0;
    if (r->at[0] == '0' && (r->at[1] | ' ') == 'x') {
        number = strtoull(r->at, &end, 16);
        r->at = end;
    }
    for (; !end && isdigit((unsigned char)*r->at) && number <= HF_WIDE_MAX / 20; r->at++)
        number = 10 * number + (*r->at - '0');
    number = is_negative ? -number : number;
    if (r->at == start + is_negative || number < least || number > greatest) {
        r->at = start;
        refuse(r, "expected a number from %s to %s", hf_spelled(hf_number(least), NULL).text,
               hf_spelled(hf_number(greatest), NULL).text);
    }
    return number;
}

static hf_value read_scalar(reader *r, const hf_type *type)
{
    if (type->kind != HF_TYPE_FLOAT)
        return hf_number(takes(r, "true")    ? 1
                         : takes(r, "false") ? 0
                                             : read_integer(r, hf_least(type), hf_greatest(type)));
    char *end = NULL;
    double real = next(r) == '\n'               ? 0
                  : type->size == sizeof(float) ? strtof(r->at, &end)
                                                : strtod(r->at, &end);
    if (!end || end == r->at)
        refuse(r, "expected a number");
    r->at = end;
    return (hf_value){.kind = HF_REAL, .real = real};
}

/* ---- Values ----

   Each function also tells the transcript. `path` is the object in C. A number or a pointer is
   given back as a C expression, and is assigned only if there is a path. */

static hf_phrase read_value(reader *r, unsigned char *address, const hf_type *type,
                            const char *path);

static unsigned char *allocate(size_t count, const hf_type *type)
{
    unsigned char *block = hf_contract_calloc(count, type->size);
    if (!block)
        hf_abandon("it takes too much memory");
    return block;
}

/* Of an argument or an element, which needs a variable unless it is a number or a pointer. */
static hf_phrase read_alone(reader *r, unsigned char *address, const hf_type *type)
{
    if (hf_is_scalar(type))
        return read_value(r, address, type, NULL);
    hf_phrase name = hf_phrased("%.30s_value%d", r->name, ++temporaries);
    hf_say("%s %s = {0};\n", type->name, name.text);
    read_value(r, address, type, name.text);
    return name;
}

static void read_container(reader *r, unsigned char *address, const hf_type *type, const char *path)
{
    const hf_container *container = type->container;
    hf_phrase self = hf_address_of(path);
    unsigned char *element = allocate(1, type->target);
    int removed[MOST_REMOVED], removed_count = 0;
    const char *name = r->name;
    for (size_t i = 0; has_item(r, i, "}"); i++) {
        hf_checker.steps += 60;
        if (takes(r, "reserve")) {
            int count = (int)read_integer(r, 0, 1 << 20);
            hf_say("%s_reserve(%s, %d);\n", container->prefix, self.text, count);
            container->reserve(address, count);
            continue;
        }
        bool is_removed = container->removal && removed_count < MOST_REMOVED && takes(r, "removed");
        memset(element, 0, type->target->size);
        r->name = name;
        hf_phrase value = read_alone(r, element, type->target);
        if (!hf_is_comparable(type, element))
            refuse(r, "a key is not one that the container's hooks can take");
        if (container->has_pairs)
            value = hf_phrased("%s.key, %s.value", value.text, value.text);
        hf_say("%s_add(%s, %s);\n", container->prefix, self.text, value.text);
        int id = container->add(address, element);
        if (is_removed && id >= 0)
            removed[removed_count++] = id;
    }
    memset(element, 0, type->target->size);
    for (int i = 0; i < removed_count; i++) {
        hf_say("%s_%s(%s, %d);\n", container->prefix, container->removal, self.text, removed[i]);
        container->remove(address, removed[i]);
    }
}

static void read_struct(reader *r, unsigned char *address, const hf_type *type, const char *path)
{
    for (size_t i = 0; has_item(r, i, "}"); i++) {
        const hf_member *member = type->members, *end = member + type->count;
        takes(r, ".");
        while (member < end && !takes(r, member->name))
            member++;
        if (member == end)
            refuse(r, "expected a member of %s", type->name);
        expect(r, "=");
        r->name = member->name;
        read_value(r, address + member->offset, member->type, hf_member_of(path, member).text);
    }
}

static void read_elements(reader *r, unsigned char *start, const hf_type *type, size_t count,
                          const char *path)
{
    for (size_t i = 0; has_item(r, i, "]"); i++) {
        if (takes(r, "...")) {
            read_integer(r, (hf_wide)i, HF_MOST_DRAFT_BYTES);
            expect(r, "]");
            return;
        }
        if (i == count)
            refuse(r, "expected at most %zu elements", count);
        read_value(r, start + i * type->size, type,
                   hf_phrased(*path == '*' ? "(%s)[%zu]" : "%s[%zu]", path, i).text);
    }
}

/* Of the list that has just been opened. An element may point to the block, so that is made first. */
static size_t count_ahead(const char *at)
{
    size_t count = 0;
    bool has_item_begun = false;
    for (int depth = 0; *at && *at != '\n' && (depth > 0 || *at != ']'); at++) {
        if (depth == 0 && strncmp(at, "...", 3) == 0)
            return count +
                   (strtoul(at + 3, NULL, 10) > count ? strtoul(at + 3, NULL, 10) - count : 0);
        if (*at == '"')
            at += strcspn(at + 1, "\"\n") + (at[strcspn(at + 1, "\"\n") + 1] == '"');
        count += depth == 0 && !has_item_begun && !strchr(", \t\r", *at);
        has_item_begun = depth > 0 || (*at != ',' && (has_item_begun || !strchr(" \t\r", *at)));
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return count;
}

/* Gives its length. With no `bytes`, it stays where it is. */
static size_t read_string(reader *r, unsigned char *bytes)
{
    size_t length = 0;
    const char *at = r->at;
    for (; *at != '"'; length++) {
        bool is_escape = at[0] == '\\' && at[1] == 'x' && isxdigit((unsigned char)at[2]) &&
                         isxdigit((unsigned char)at[3]);
        if (!*at || *at == '\n' || (*at == '\\' && !is_escape))
            refuse(r, "expected a string that ends, with no escape but \\xNN");
        if (bytes)
            bytes[length] = is_escape ? (unsigned char)strtoul((char[]){at[2], at[3], 0}, NULL, 16)
                                      : (unsigned char)*at;
        at += is_escape ? 4 : 1;
    }
    r->at = bytes ? at + 1 : r->at;
    return length;
}

static const hf_type *read_type(reader *r)
{
    for (const hf_type *type = hf_contract_plan.types;
         type < hf_contract_plan.types + hf_contract_plan.type_count; type++) {
        size_t length = strlen(type->name);
        if (!type->width && strncmp(r->at, type->name, length) == 0 && r->at[length] == ')') {
            r->at += length + 1;
            return type;
        }
    }
    refuse(r, "expected a type that the file uses");
}

static void enter_label(int number, const hf_label *label)
{
    *hf_label_at(number) = *label;
    hf_next_label = number >= hf_next_label ? number + 1 : hf_next_label;
}

static hf_label read_block(reader *r, const hf_type *type, int number)
{
    type = takes(r, "(") ? read_type(r) : type;
    if (type->size == 0 || type->kind >= HF_TYPE_FUNCTION)
        refuse(r, "expected null, or an earlier call's block");
    char form = next(r);
    if (!(form == '&' || form == '[' || (form == '"' && type->size == 1)))
        refuse(r, "expected a pointer");
    r->at++;
    size_t count = form == '&' ? 1 : form == '[' ? count_ahead(r->at) : read_string(r, NULL) + 1;
    if (count > HF_MOST_DRAFT_BYTES / type->size)
        refuse(r, "expected a block of at most %d bytes", HF_MOST_DRAFT_BYTES);
    unsigned char *block = allocate(count, type);
    hf_label label = {(uintptr_t)block, type, ""};
    if (hf_transcript)
        snprintf(label.name, sizeof label.name, "%.30s_%d", r->name, ++temporaries);
    if (number)
        enter_label(number, &label);
    hf_say("%s%s*%s = calloc(%zu, sizeof *%s);\n", type->name,
           type->kind == HF_TYPE_POINTER ? "" : " ", label.name, count, label.name);
    if (form == '&')
        read_value(r, block, type, hf_phrased("*%s", label.name).text);
    else if (form == '[')
        read_elements(r, block, type, count, label.name);
    else
        hf_say_string(label.name, block, read_string(r, block));
    return label;
}

static const hf_variable *read_global(reader *r)
{
    for (int i = 0; i < hf_contract_plan.global_count; i++)
        if (takes(r, hf_contract_plan.globals[i].name))
            return &hf_contract_plan.globals[i];
    refuse(r, "expected a variable of the file");
}

static hf_label as_label(const hf_variable *global)
{
    hf_label label = {(uintptr_t)global->address, global->type, ""};
    snprintf(label.name, sizeof label.name, "(void *)&%s", global->name);
    return label;
}

static const hf_function *read_function(reader *r)
{
    for (int i = 0; i < hf_contract_plan.function_count; i++)
        if (takes(r, hf_contract_plan.functions[i].name))
            return &hf_contract_plan.functions[i];
    refuse(r, "expected a function of the file");
}

static hf_phrase read_pointer(reader *r, unsigned char *cell, const hf_type *target)
{
    if (takes(r, "null") || takes(r, "NULL") || takes(r, "0"))
        return hf_phrased("%s", "0");
    if (target->kind == HF_TYPE_FUNCTION) {
        const hf_function *function = read_function(r);
        if (function->type != target)
            refuse(r, "%s is of another type", function->name);
        memcpy(cell, &function->address, sizeof function->address);
        return hf_phrased("%s", function->name);
    }
    int number = takes(r, "$") ? (int)read_integer(r, 1, HF_MOST_LABELS - 1) : 0;
    bool is_reference = number && !takes(r, ":");
    hf_label label = is_reference               ? *hf_label_at(number)
                     : !number && takes(r, "@") ? as_label(read_global(r))
                                                : read_block(r, target, number);
    if (!label.type)
        refuse(r, "no block has the label $%d", number);
    size_t offset = takes(r, "+") ? (size_t)read_integer(r, 0, HF_MOST_DRAFT_BYTES) : 0;
    uintptr_t address = label.address + offset;
    memcpy(cell, &address, sizeof address);
    if (offset)
        return hf_phrased("(void *)((char *)%s + %zu)", label.name, offset);
    return hf_phrased("%s%s", label.type == target || label.name[0] == '(' ? "" : "(void *)",
                      label.name);
}

static hf_phrase read_value(reader *r, unsigned char *address, const hf_type *type,
                            const char *path)
{
    hf_phrase value;
    value.text[0] = '\0';
    hf_checker.steps += 4;
    if (r->depth++ == DEEPEST)
        refuse(r, "expected at most %d values within each other", DEEPEST);
    if (type->kind == HF_TYPE_POINTER) {
        value = read_pointer(r, address, type->target);
    } else if (hf_is_scalar(type)) {
        hf_value scalar = read_scalar(r, type);
        hf_store(address, type, scalar);
        value = hf_literal(scalar);
    } else {
        if (type->container)
            takes(r, type->container->prefix);
        expect(r, type->kind == HF_TYPE_ARRAY ? "[" : "{");
        if (type->kind == HF_TYPE_ARRAY)
            read_elements(r, address, type->target, type->count, path);
        else
            (type->container ? read_container : read_struct)(r, address, type, path);
    }
    if (path && value.text[0] && strcmp(value.text, "0") != 0)
        hf_say("%s = %s;\n", path, value.text);
    r->depth--;
    return value;
}

/* ---- Calls ---- */

/* Building a container may call a hook that writes one, so they come after the arguments. */
static void read_globals(reader *r)
{
    do {
        const hf_variable *global = read_global(r);
        if (!global->is_writable)
            refuse(r, "%s is constant", global->name);
        expect(r, "=");
        r->name = global->name;
        hf_say("__builtin_memset((void *)&%s, 0, sizeof %s);\n", r->name, r->name);
        memset(global->address, 0, global->type->size);
        read_value(r, global->address, global->type, global->name);
    } while (takes(r, ","));
}

static void say_call(const hf_call *call, const hf_phrase *values)
{
    const hf_function *function = call->function;
    bool is_pointer = function->result->kind == HF_TYPE_POINTER;
    if (hf_refused_allocation)
        hf_say("hf_contract_refuse(%d);\n", hf_refused_allocation);
    if (call->result_label && is_pointer)
        hf_say("void *result_%d = (void *)", call->result_label);
    else if (call->result_label)
        hf_say("%s *result_%d = calloc(1, sizeof *result_%d);\n*result_%d = ",
               function->result->name, call->result_label, call->result_label, call->result_label);
    hf_say("%s(", strcmp(function->name, "main") == 0 ? "hf_users_main" : function->name);
    for (int i = 0; i < function->parameter_count; i++)
        hf_say("%s%s", i ? ", " : "", values[i].text);
    hf_say(");\n");
}

/* An argument is known by its place, so a parameter may be renamed. */
static void read_arguments(reader *r, hf_call *call, hf_phrase *values)
{
    const hf_function *function = call->function;
    expect(r, "(");
    for (int i = 0; i < function->parameter_count; i++) {
        if (i > 0 && !takes(r, ","))
            refuse(r, "%s takes %d arguments", function->name, function->parameter_count);
        const char *start = (next(r), r->at);
        while (is_in_word(*r->at))
            r->at++;
        r->at = takes(r, "=") ? r->at : start;
        r->name = function->parameters[i].name;
        call->arguments[i] = allocate(1, function->parameters[i].type);
        values[i] = read_alone(r, call->arguments[i], function->parameters[i].type);
    }
    if (!takes(r, ")"))
        refuse(r, "expected ')' after the %d arguments of %s", function->parameter_count,
               function->name);
}

static void read_line(reader *r, hf_call *call)
{
    hf_phrase values[HF_MOST_PARAMETERS];
    if (next(r) == '(') {
        r->name = "built";
        read_block(r, hf_contract_plan.byte, 0);
        return;
    }
    if (takes(r, "$")) {
        call->result_label = (int)read_integer(r, 1, HF_MOST_LABELS - 1);
        expect(r, ":");
        enter_label(call->result_label, &(hf_label){0});
    }
    call->function = read_function(r);
    if (!call->function->call)
        refuse(r, "%s cannot be run on its own", call->function->name);
    if (call->result_label && call->function->result->size == 0)
        refuse(r, "%s has no result", call->function->name);
    read_arguments(r, call, values);
    if (takes(r, "with"))
        read_globals(r);
    int refused =
        takes(r, "refusing") ? (expect(r, "allocation"), (int)read_integer(r, 0, INT32_MAX)) : 0;
    takes(r, ";");
    if (next(r) && !strchr("\n#", next(r)))
        refuse(r, "expected the end of the line");
    hf_refused_allocation = refused;
    say_call(call, values);
}

void hf_read_call(const char *line, hf_call *call)
{
    static reader r;
    r.at = line;
    r.depth = 0;
    call->function = NULL;
    call->result_label = 0;
    call->error = error;
    hf_checker.silence++;
    if (setjmp(r.on_error) == 0) {
        read_line(&r, call);
        call->error = NULL;
    }
    hf_checker.silence--;
}
