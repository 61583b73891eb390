/* Writes a call's drafts as a line of text. */
#include "contracts/checks/checking.h"
#include "contracts/inputs/scripts.h"

#include <string.h>

/* More zeros than this, at the end of a block, are left out. */
enum { MOST_ZEROS = 8 };

static hf_script own_script;
hf_script *hf_script_so_far = &own_script;

static int next_label;

static void put(const char *text)
{
    hf_script *script = hf_script_so_far;
    size_t length = strlen(text);
    if (script->length + length > HF_LONGEST_SCRIPT)
        hf_abandon("its arguments are too large");
    memcpy(script->text + script->length, text, length + 1);
    script->length += length;
    hf_checker.steps += 2;
}

static void put_number(const char *before, hf_wide number)
{
    put(before);
    put(hf_spelled(hf_number(number), NULL).text);
}

static void write_value(const unsigned char *address, const hf_type *type);

HF_UNWATCHED static bool is_zero(const unsigned char *address, const hf_type *type)
{
    if (type->width)
        return hf_load(address, type).number == 0;
    for (size_t i = 0; i < type->size; i++)
        if (address[i])
            return false;
    return true;
}

/* Leaves out the zeros at the end if there are more than `most`. Says whether it did. */
static bool write_elements(const unsigned char *start, const hf_type *type, size_t count,
                           size_t most)
{
    size_t written = count;
    while (written > 0 && is_zero(start + (written - 1) * type->size, type))
        written--;
    written = count - written > most ? written : count;
    for (size_t i = 0; i < written; i++) {
        put(i ? ", " : "");
        write_value(start + i * type->size, type);
    }
    return written < count;
}

static void write_string(const unsigned char *bytes, size_t length)
{
    put("\"");
    for (size_t i = 0; i < length; i++) {
        char letter[8] = {(char)bytes[i]};
        if (bytes[i] < ' ' || bytes[i] > '~' || strchr("\"\\$#", bytes[i]))
            snprintf(letter, sizeof letter, "\\x%02x", bytes[i]);
        put(letter);
    }
    put("\"");
}

static void write_block(hf_draft *draft, const hf_type *target)
{
    const hf_type *type = draft->type;
    size_t count = draft->demanded < 0 ? draft->count : (size_t)draft->demanded;
    count = count < draft->pointed && draft->pointed <= draft->count ? draft->pointed : count;
    if (next_label == HF_MOST_LABELS)
        hf_abandon("its arguments need too many blocks");
    put_number("$", draft->label = next_label++);
    put(":");
    if (type != target) {
        put("(");
        put(type->name);
        put(")");
    }
    if (type->size == 1 && type->kind == HF_TYPE_SIGNED && count > 0 && count < 1000 &&
        !draft->start[count - 1]) {
        write_string(draft->start, count - 1);
    } else if (count == 1 && !hf_is_scalar(type)) {
        put("&");
        write_value(draft->start, type);
    } else {
        put("[");
        size_t before = hf_script_so_far->length;
        if (write_elements(draft->start, type, count, MOST_ZEROS))
            put_number(hf_script_so_far->length > before ? ", ... " : "... ", (hf_wide)count);
        put("]");
    }
}

/* Gives the start of the object that it names, or 0 if it knows of none. */
static uintptr_t write_name(uintptr_t address)
{
    const hf_plan *plan = &hf_contract_plan;
    for (int i = 0; i < plan->function_count; i++)
        if (address == (uintptr_t)plan->functions[i].address)
            return put(plan->functions[i].name), address;
    for (const hf_variable *each = plan->globals; each < plan->globals + plan->global_count; each++)
        if (address - (uintptr_t)each->address < each->type->size)
            return put("@"), put(each->name), (uintptr_t)each->address;
    const hf_block *block = hf_block_at(address);
    for (int label = hf_next_label; block && label-- > 1;) {
        const hf_label *kept = hf_label_at(label);
        if (kept->type && block->start <= kept->address && kept->address <= address)
            return put_number("$", label), kept->address;
    }
    return 0;
}

static void write_pointer(uintptr_t address, const hf_type *target)
{
    hf_draft *draft = hf_draft_at(address);
    uintptr_t start = 0;
    if (draft && !draft->is_hidden) {
        start = (uintptr_t)draft->start;
        if (draft->label)
            put_number("$", draft->label);
        else
            write_block(draft, target);
    } else if (!address || !(start = write_name(address))) {
        put("null");
    }
    if (start && address != start)
        put_number("+", address - start);
}

static void write_recipe(const hf_recipe *recipe)
{
    const char *comma = "";
    if (recipe->reserved) {
        put_number("reserve ", recipe->reserved);
        comma = ", ";
    }
    for (size_t i = 0; i < recipe->elements->count; i++) {
        if (recipe->ids[i] < 0 && recipe != hf_being_built)
            continue;
        put(comma);
        put(recipe->is_removed[i] ? "removed " : "");
        write_value(recipe->elements->start + i * recipe->type->target->size, recipe->type->target);
        comma = ", ";
    }
}

static void write_value(const unsigned char *address, const hf_type *type)
{
    if (type->kind == HF_TYPE_POINTER) {
        write_pointer((uintptr_t)hf_load(address, type).number, type->target);
    } else if (hf_is_scalar(type)) {
        put(hf_spelled(hf_load(address, type), type).text);
    } else if (type->kind == HF_TYPE_ARRAY) {
        put("[");
        write_elements(address, type->target, type->count, 0);
        put("]");
    } else {
        hf_recipe *recipe = type->container ? hf_recipe_for(address, type) : NULL;
        const char *comma = "";
        put(type->container ? type->container->prefix : "");
        put("{");
        if (recipe && !hf_being_built)
            hf_update_recipe(recipe);
        if (recipe)
            write_recipe(recipe);
        for (const hf_member *each = type->members; each && each < type->members + type->count;
             each++) {
            if (is_zero(address + each->offset, each->type))
                continue;
            put(comma), put(each->name), put(" = ");
            write_value(address + each->offset, each->type);
            comma = ", ";
        }
        put("}");
    }
}

void hf_write_call(const hf_function *function, void *const *arguments,
                   const unsigned char *globals)
{
    const hf_type *result = function->result;
    next_label = hf_next_label;
    if ((result->kind == HF_TYPE_POINTER || result->kind == HF_TYPE_STRUCT || result->container) &&
        next_label < HF_MOST_LABELS) {
        put_number("$", next_label++);
        put(":");
    }
    put(function->name);
    put("(");
    for (int i = 0; i < function->parameter_count; i++) {
        put(i ? ", " : ""), put(function->parameters[i].name), put(" = ");
        write_value(arguments[i], function->parameters[i].type);
    }
    put(")");
    const char *comma = " with ";
    for (int i = 0; i < hf_contract_plan.global_count; i++) {
        const hf_variable *global = &hf_contract_plan.globals[i];
        bool is_input = false;
        for (int j = 0; j < function->global_count; j++)
            is_input |= function->globals[j] == i;
        if (is_input && !hf_are_same_unwatched(global->address, globals, global->type->size)) {
            put(comma), put(global->name), put(" = ");
            write_value(global->address, global->type);
            comma = ", ";
        }
        globals += global->type->size;
    }
    if (hf_refused_allocation)
        put_number(" refusing allocation ", hf_refused_allocation);
    put("\n");
}

void hf_write_container(const hf_recipe *recipe)
{
    next_label = hf_next_label;
    put("("), put(recipe->type->name), put(")&{");
    write_recipe(recipe);
    put("}\n");
}
