/* What a call has done to the objects that its caller can reach. */
#include "contracts/checks/checking.h"

#include <stdio.h>
#include <string.h>

enum { MOST_FOLLOWED = 512, DEEPEST = 200, LONGEST_NAME = 160 };

/* The way to an object, from the object back to a variable. */
typedef struct path {
    const struct path *outer;
    const char *name; /* of a variable or a member; null for an element */
    size_t index;
    bool is_alone; /* It is all that a pointer leads to. */
} path;

static size_t spell(const path *way, char *text, bool is_last)
{
    if (!way->outer)
        return (size_t)snprintf(text, LONGEST_NAME, "%.100s", way->name);
    bool has_star = way->is_alone && is_last;
    *text = '*';
    size_t length = has_star + spell(way->outer, text + has_star, false);
    if (length >= LONGEST_NAME - 1 || has_star)
        return length;
    if (way->name)
        return length + (size_t)snprintf(text + length, LONGEST_NAME, "%s%.100s",
                                         way->outer->is_alone ? "->" : ".", way->name);
    return way->is_alone
               ? length
               : length + (size_t)snprintf(text + length, LONGEST_NAME, "[%zu]", way->index);
}

typedef struct walk {
    const hf_snapshot *state;
    bool follows_pointers;
    bool (*visit)(struct walk *walk, uintptr_t address, const hf_type *type); /* false stops it */
    const hf_clause *clause;
    hf_scope scope;
    hf_value verdict;
    uintptr_t followed[MOST_FOLLOWED];
    int followed_count, depth;
    char stop[4 * LONGEST_NAME]; /* where it was stopped */
} walk;

static bool through(walk *w, uintptr_t address, const hf_type *type, const path *way);

/* Goes through every element from there to the end of its block. */
static bool follow(walk *w, uintptr_t target, const hf_type *type, const path *way)
{
    hf_region region = hf_region_at(w->state, target);
    bool is_gone = region.kind == HF_ON_HEAP && !hf_block_at(target);
    if (!region.is_exact || !region.is_writable || is_gone || type->size == 0 ||
        w->followed_count == MOST_FOLLOWED || w->depth == DEEPEST)
        return true;
    for (int i = 0; i < w->followed_count; i++)
        if (w->followed[i] == target)
            return true;
    w->followed[w->followed_count++] = target;
    /* A pointer into a block may be to a member, and what follows that is of other types. */
    size_t count = (region.end - target) / type->size;
    count = target != region.start && count > 1 ? 1 : count;
    bool goes_on = true;
    w->depth++;
    for (size_t i = 0; i < count && goes_on; i++)
        goes_on = through(w, target + i * type->size, type, &(path){way, NULL, i, count == 1});
    w->depth--;
    return goes_on;
}

static uintptr_t pointer_in(const walk *w, uintptr_t address)
{
    uintptr_t target = 0;
    const void *bytes = hf_as_it_was(w->state, address, sizeof target);
    if (bytes)
        hf_copy_unwatched(&target, bytes, sizeof target);
    return target;
}

/* Of a table or a sparse array, only the count: the rest is the library's own. */
static bool through_container(walk *w, uintptr_t address, const hf_type *type, const path *way)
{
    const hf_container *container = type->container;
    bool is_array = !container->removal && type->target->kind != HF_TYPE_BOOL;
    if (!w->follows_pointers)
        return true;
    if (!through(w, address + (size_t)container->count_at, hf_contract_plan.byte,
                 &(path){way, container->removal ? "end" : "num", 0, false}))
        return false;
    return !is_array || container->block_at < 0 ||
           follow(w, pointer_in(w, address + (size_t)container->block_at), type->target,
                  &(path){way, "data", 0, false});
}

static bool through(walk *w, uintptr_t address, const hf_type *type, const path *way)
{
    hf_checker.steps++;
    if (type->kind == HF_TYPE_CONTAINER)
        return through_container(w, address, type, way);
    for (size_t i = 0; i < type->count && type->kind != HF_TYPE_UNION; i++) {
        const hf_member *member = type->members ? &type->members[i] : NULL;
        if (member ? !through(w, address + member->offset, member->type,
                              member->is_unnamed ? way : &(path){way, member->name, 0, false})
                   : !through(w, address + i * type->target->size, type->target,
                              &(path){way, NULL, i, false}))
            return false;
    }
    if (hf_is_scalar(type) && !w->visit(w, address, type)) {
        spell(way, w->stop, true);
        return false;
    }
    return type->kind != HF_TYPE_POINTER || !w->follows_pointers ||
           follow(w, pointer_in(w, address), type->target, way);
}

static bool is_allowed(walk *w, uintptr_t address, const hf_type *type)
{
    unsigned char before[16] = {0}, now[16] = {0};
    const void *old = hf_as_it_was(w->state, address, type->size);
    if (!old || type->width)
        return true;
    hf_copy_unwatched(before, old, type->size);
    hf_copy_unwatched(now, hf_pointer(address), type->size);
    size_t changed = 0;
    while (changed < type->size && before[changed] == now[changed])
        changed++;
    if (changed == type->size)
        return true;
    w->scope.written = address + changed;
    hf_value is_listed = hf_evaluate_root(w->clause->root, w->scope, hf_checker.clause_steps);
    w->verdict = hf_is(&is_listed, true) ? w->verdict : is_listed;
    return !hf_is(&is_listed, false);
}

const char *hf_stray_write(const hf_function *function, const hf_clause *assigns, hf_scope scope,
                           hf_value *verdict)
{
    static char text[5 * LONGEST_NAME];
    HF_KEEPS_NOTHING walk w;
    w.state = scope.states[HF_STATE_BEFORE];
    w.follows_pointers = true;
    w.visit = is_allowed;
    w.clause = assigns;
    w.scope = scope;
    w.verdict = hf_number(true);
    w.followed_count = w.depth = 0;
    bool is_kept = true;
    for (int i = 0; i < function->parameter_count + hf_contract_plan.global_count && is_kept; i++) {
        bool is_global = i >= function->parameter_count;
        const hf_variable *each = is_global
                                      ? &hf_contract_plan.globals[i - function->parameter_count]
                                      : &function->parameters[i];
        if (!is_global || each->is_writable)
            is_kept = through(&w, (uintptr_t)(is_global ? each->address : scope.arguments[i]),
                              each->type, &(path){.name = each->name});
    }
    *verdict = w.verdict;
    if (is_kept)
        return NULL;
    snprintf(text, sizeof text, "%s has changed", w.stop);
    return text;
}

static bool has_value(walk *w, uintptr_t address, const hf_type *type)
{
    (void)w;
    return type->width || hf_is_set(hf_pointer(address), type->size);
}

/* Gives the name of something that parameter i points to and that has no value, or null. */
static const char *unset_target(const hf_function *function, void *const *arguments, int i)
{
    HF_KEEPS_NOTHING walk w = {.visit = has_value};
    const hf_variable *parameter = &function->parameters[i];
    w.followed_count = w.depth = 0;
    if (parameter->type->kind != HF_TYPE_POINTER)
        return NULL;
    uintptr_t target = pointer_in(&w, (uintptr_t)arguments[i]);
    return follow(&w, target, parameter->type->target, &(path){.name = parameter->name}) ? NULL
                                                                                         : w.stop;
}

uint64_t hf_set_targets(const hf_function *function, void *const *arguments)
{
    uint64_t set = 0;
    for (int i = 0; i < function->parameter_count && i < 64 && HF_UNDER_MSAN; i++)
        set |= (uint64_t)!unset_target(function, arguments, i) << i;
    return set;
}

/* MemorySanitizer lets a value that was never set be copied, and the caller would then use it. */
void hf_check_outputs(const hf_function *function, const hf_scope *scope, uint64_t were_set)
{
    const char *name = NULL;
    if (hf_is_scalar(function->result) && !hf_is_set(scope->result, function->result->size))
        name = "its result";
    for (int i = 0; were_set != 0 && !name; i++, were_set >>= 1)
        name = were_set & 1 ? unset_target(function, scope->arguments, i) : NULL;
    if (name)
        hf_fail(HF_FAULT_UNSET, function, NULL, "%s comes from memory that was never written",
                name);
}
