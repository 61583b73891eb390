#define _DEFAULT_SOURCE

#include "contracts/inputs/drafts.h"

#include "contracts/checks/checking.h"
#include "contracts/inputs/scripts.h"
#include "runtime/runtime.h"

#include <string.h>
#include <sys/mman.h>

/* Past so many, an array's elements are zero. */
enum { MOST_DRAFTS = 512, MOST_FILLED = 320, MOST_TARGETS = 256 };
/* Their starts would otherwise all compete for one line of the processor's cache. */
enum { STRIDE = HF_MOST_DRAFT_BYTES + 4096 + 256 };

typedef struct target {
    unsigned char *address;
    const hf_type *type;
} target;

static unsigned char *arena;
static hf_draft drafts[MOST_DRAFTS];
static size_t draft_count;

/* Objects that a second pointer may lead to. */
static target targets[MOST_TARGETS];
static size_t target_count;
static bool shares, has_open_globals;
static const hf_function *drafted;

hf_draft *hf_drafts(size_t *count)
{
    *count = draft_count;
    return drafts;
}

hf_draft *hf_draft_at(uintptr_t address)
{
    size_t index = (address - (uintptr_t)arena) / STRIDE;
    return index < draft_count ? &drafts[index] : NULL;
}

hf_draft *hf_new_draft(const hf_type *type, size_t count, int depth)
{
    if (!arena)
        arena = mmap(NULL, (size_t)MOST_DRAFTS * STRIDE, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (arena == MAP_FAILED)
        hf_fuzz_give_up("cannot map the memory for making arguments");
    if (draft_count == MOST_DRAFTS)
        hf_abandon("its arguments need too many blocks");
    hf_draft *draft = &drafts[draft_count];
    *draft = (hf_draft){
        .start = arena + draft_count++ * STRIDE, .type = type, .demanded = -1, .depth = depth};
    hf_add_draft(draft->start);
    hf_resize_draft(draft, count);
    return draft;
}

void hf_resize_draft(hf_draft *draft, size_t count)
{
    size_t size = draft->type->size, filled = draft->filled;
    if (count * size > HF_MOST_DRAFT_BYTES)
        hf_abandon("an argument needs too much memory");
    hf_block_at((uintptr_t)draft->start)->size = count * size;
    draft->count = count;
    if (count <= filled)
        return;
    draft->filled = count;
    memset(draft->start + filled * size, 0, (count - filled) * size);
    hf_checker.steps += (long)((count - filled) * size / 32);
    for (size_t i = filled; i < count && i < MOST_FILLED && draft->depth >= 0; i++)
        hf_fill(draft->start + i * size, draft->type, draft->depth);
}

void hf_make_string(hf_draft *draft, size_t from, size_t length)
{
    hf_resize_draft(draft, from + length + 1 > draft->count ? from + length + 1 : draft->count);
    for (size_t i = 0; i < length; i++)
        draft->start[from + i] = (unsigned char)hf_draw_letter();
    draft->start[from + length] = 0;
}

void hf_copy_string(hf_draft *draft, const char *text)
{
    hf_resize_draft(draft, strlen(text) + 1);
    memcpy(draft->start, text, draft->count);
}

void hf_point(unsigned char *cell, uintptr_t address)
{
    hf_copy_unwatched(cell, &address, sizeof address);
    hf_draft *draft = hf_draft_at(address);
    size_t offset = draft ? address - (uintptr_t)draft->start : 0;
    if (draft && offset > 0 && offset / draft->type->size + 1 > draft->pointed)
        draft->pointed = (offset + draft->type->size - 1) / draft->type->size;
}

/* Only a function that the file itself takes the address of is known to be fit for it. */
static bool point_to_function(unsigned char *cell, const hf_type *type)
{
    size_t count = (size_t)hf_contract_plan.function_count, first = hf_choose(count);
    for (size_t i = 0; i < count; i++) {
        const hf_function *each = &hf_contract_plan.functions[(first + i) % count];
        if (each->is_pointed_to && each->type == type) {
            hf_point(cell, (uintptr_t)each->address);
            return true;
        }
    }
    return false;
}

static bool point_to_new(unsigned char *cell, const hf_type *type, int depth)
{
    if (type->kind == HF_TYPE_FUNCTION)
        return point_to_function(cell, type);
    if (type->kind == HF_TYPE_OPAQUE || (type->size == 0 && type->kind != HF_TYPE_VOID))
        return false;
    bool is_string = type->size == 1 && type->kind == HF_TYPE_SIGNED;
    hf_draft *draft =
        hf_new_draft(type->size ? type : hf_contract_plan.byte, !is_string, depth + 1);
    size_t literals = (size_t)hf_contract_plan.string_count;
    if (is_string && literals > 0 && hf_one_in(4))
        hf_copy_string(draft, hf_contract_plan.strings[hf_choose(literals)]);
    else if (is_string)
        hf_make_string(draft, 0, hf_choose(depth > 0 ? 3 : hf_most_elements % 64 + 1));
    hf_point(cell, (uintptr_t)draft->start);
    return true;
}

bool hf_point_to_new(unsigned char *cell, const hf_type *type)
{
    const hf_draft *holder = hf_draft_at((uintptr_t)cell);
    return point_to_new(cell, type, holder && holder->depth > 0 ? holder->depth : 0);
}

static bool point_to_other(unsigned char *cell, const hf_type *type)
{
    size_t first = hf_choose(target_count);
    for (size_t i = 0; i < target_count; i++) {
        const target *each = &targets[(first + i) % target_count];
        if (each->type == type) {
            hf_point(cell, (uintptr_t)each->address);
            return true;
        }
    }
    return false;
}

static void fill_pointer(unsigned char *cell, const hf_type *type, int depth)
{
    uintptr_t kept = depth == 0 && !drafted->has_restrict ? hf_draw_kept(type) : 0;
    /* A list or a tree ends once it has about as many nodes as a buffer has elements. */
    bool is_null =
        hf_one_in(depth == 0 ? 12 : 6) || (depth > 1 && draft_count > hf_most_elements % 64 + 2);
    hf_point(cell, kept);
    if (!kept && !(shares && hf_one_in(2) && point_to_other(cell, type)) && !is_null)
        point_to_new(cell, type, depth);
}

void hf_fill(unsigned char *address, const hf_type *type, int depth)
{
    const hf_draft *holder = hf_draft_at((uintptr_t)address);
    hf_checker.steps += 2;
    if (shares && target_count < MOST_TARGETS && !type->width && !(holder && holder->is_hidden))
        targets[target_count++] = (target){address, type};
    if (hf_is_integer(type))
        hf_store(address, type, hf_number(hf_draw_integer(type)));
    else if (type->kind == HF_TYPE_FLOAT)
        hf_store(address, type, hf_draw_real(false));
    else if (type->kind == HF_TYPE_POINTER)
        fill_pointer(address, type->target, depth);
    else if (type->kind == HF_TYPE_CONTAINER)
        hf_draft_container(address, type, depth);
    for (size_t i = 0; i < type->count && i < MOST_FILLED; i++) {
        if (type->members)
            hf_fill(address + type->members[i].offset, type->members[i].type, depth);
        else
            hf_fill(address + i * type->target->size, type->target, depth);
    }
}

/* The first and the last are the likeliest to be overlooked. */
static size_t some_index(size_t count)
{
    size_t way = hf_choose(4);
    return way == 0 ? 0 : way == 1 ? count - 1 : hf_choose(count);
}

bool hf_echo(void *const *arguments)
{
    if (drafted->parameter_count < 2)
        return false;
    size_t chosen = hf_choose((size_t)drafted->parameter_count), first = hf_choose(draft_count);
    const hf_type *wanted = drafted->parameters[chosen].type;
    for (size_t i = 0; i < draft_count; i++) {
        const hf_draft *draft = &drafts[(first + i) % draft_count];
        size_t count = draft->demanded < 0 ? draft->count : (size_t)draft->demanded;
        if (draft->depth < 0 || count == 0)
            continue;
        const hf_type *type = draft->type;
        const unsigned char *part = draft->start + some_index(count) * type->size;
        while (type != wanted && type->count > 0) {
            size_t index = some_index(type->count);
            part += type->members ? type->members[index].offset : index * type->target->size;
            type = type->members ? type->members[index].type : type->target;
        }
        if (type == wanted && !hf_holds_container(type) && !drafted->has_restrict) {
            hf_copy_unwatched(arguments[chosen], part, type->size);
            return true;
        }
    }
    return false;
}

bool hf_is_open(const void *cell)
{
    bool is_open = false;
    if (hf_recipe_holding(cell, &is_open))
        return is_open;
    for (int i = 0; i < drafted->global_count && has_open_globals; i++) {
        const hf_variable *global = &hf_contract_plan.globals[drafted->globals[i]];
        is_open |= (uintptr_t)cell - (uintptr_t)global->address < global->type->size;
    }
    return is_open || hf_draft_at((uintptr_t)cell);
}

void hf_start_drafting(const hf_function *function, void **arguments, bool draws_globals)
{
    draft_count = target_count = 0;
    drafted = function;
    has_open_globals = draws_globals;
    shares = !function->has_restrict && hf_one_in(5);
    hf_forget_recipes();
    hf_forget_bounds();
    for (int i = 0; i < function->global_count && draws_globals; i++) {
        const hf_variable *global = &hf_contract_plan.globals[function->globals[i]];
        if (!hf_one_in(4)) {
            memset(global->address, 0, global->type->size);
            hf_fill(global->address, global->type, 0);
        }
    }
    for (int i = 0; i < function->parameter_count; i++) {
        hf_draft *draft = hf_new_draft(function->parameters[i].type, 1, -1);
        draft->is_hidden = true;
        hf_fill(arguments[i] = draft->start, draft->type, 0);
    }
}
