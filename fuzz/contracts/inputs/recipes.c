#include "contracts/checks/checking.h"
#include "contracts/inputs/drafts.h"

#include <string.h>

enum { MOST_RECIPES = 64, COMPARABLE_STEPS = 2000 };

hf_recipe *hf_being_built;

static hf_recipe recipes[MOST_RECIPES];
static int recipe_count;

void hf_forget_recipes(void)
{
    recipe_count = 0;
    hf_being_built = NULL;
}

hf_recipe *hf_recipe_for(const void *container, const hf_type *type)
{
    for (int i = recipe_count; i-- > 0;)
        if (recipes[i].container == container && recipes[i].type == type)
            return &recipes[i];
    return NULL;
}

static unsigned char *element_of(const hf_recipe *recipe, size_t index)
{
    return recipe->elements->start + index * recipe->type->target->size;
}

bool hf_holds_container(const hf_type *type)
{
    bool does = type->kind == HF_TYPE_CONTAINER ||
                (type->kind == HF_TYPE_ARRAY && hf_holds_container(type->target));
    for (size_t i = 0; type->members && i < type->count; i++)
        does |= hf_holds_container(type->members[i].type);
    return does;
}

hf_recipe *hf_recipe_holding(const void *cell, bool *is_open)
{
    for (hf_recipe *recipe = recipes; recipe < recipes + recipe_count; recipe++) {
        const hf_container *container = recipe->type->container;
        uintptr_t offset = (uintptr_t)cell - (uintptr_t)recipe->container, start = 0;
        if (container->block_at >= 0)
            memcpy(&start, recipe->container + container->block_at, sizeof start);
        const hf_block *block = start ? hf_block_at(start) : NULL;
        bool is_in_block = block && (uintptr_t)cell - block->start < block->size;
        if (!is_in_block && offset >= recipe->type->size)
            continue;
        bool is_element =
            is_in_block || (container->inside_at >= 0 && (long)offset >= container->inside_at);
        *is_open = is_element ? !hf_holds_container(recipe->type->target)
                              : (long)offset == container->count_at;
        return recipe;
    }
    return NULL;
}

bool hf_is_comparable(const hf_type *type, const void *element)
{
    const hf_node *word = type->container->comparable;
    if (!word)
        return true;
    hf_value slots[word->number + 1], object = {.kind = HF_OBJECT, .number = (uintptr_t)element};
    slots[0] = hf_is_scalar(type->target) ? hf_read(&object, type->target) : object;
    if (hf_last_step < hf_checker.steps + COMPARABLE_STEPS)
        hf_last_step = hf_checker.steps + COMPARABLE_STEPS;
    hf_value verdict = hf_evaluate(word->a, &(hf_scope){.slots = slots});
    return hf_is(&verdict, true);
}

/* What it held before stays allocated until the drafts are dropped, so no drop hook is called. */
static void build(hf_recipe *recipe)
{
    const hf_container *container = recipe->type->container;
    size_t count = recipe->elements->count;
    hf_checker.steps += 60 * (long)count;
    hf_checker.silence++;
    hf_being_built = recipe;
    memset(recipe->container, 0, recipe->type->size);
    if (recipe->reserved)
        container->reserve(recipe->container, recipe->reserved);
    for (size_t i = 0; i < count; i++) {
        bool can_add = hf_is_comparable(recipe->type, element_of(recipe, i));
        recipe->ids[i] = can_add ? container->add(recipe->container, element_of(recipe, i)) : -1;
    }
    for (size_t i = 0; i < count; i++)
        if (recipe->is_removed[i] && recipe->ids[i] >= 0)
            container->remove(recipe->container, recipe->ids[i]);
    hf_being_built = NULL;
    hf_checker.silence--;
}

void hf_update_recipe(hf_recipe *recipe)
{
    for (size_t i = 0; i < recipe->elements->count; i++)
        if (recipe->ids[i] >= 0 && !recipe->is_removed[i])
            memcpy(element_of(recipe, i),
                   recipe->type->container->at(recipe->container, recipe->ids[i]),
                   recipe->type->target->size);
}

static void extend(hf_recipe *recipe, size_t count, bool has_holes)
{
    size_t before = recipe->elements->count;
    hf_resize_draft(recipe->elements, count);
    for (size_t i = before; i < count; i++) {
        recipe->is_removed[i] = has_holes && hf_one_in(3);
        hf_make_comparable(recipe->type, element_of(recipe, i));
    }
    build(recipe);
}

void hf_resize_recipe(hf_recipe *recipe, hf_wide count)
{
    hf_update_recipe(recipe);
    for (size_t i = 0; i < recipe->elements->count && (hf_wide)i < count; i++)
        count += recipe->ids[i] < 0;
    extend(recipe,
           count < 0                   ? 0
           : count > HF_MOST_CONTAINED ? HF_MOST_CONTAINED
                                       : (size_t)count,
           false);
}

void hf_draft_container(unsigned char *address, const hf_type *type, int depth)
{
    memset(address, 0, type->size);
    if (recipe_count == MOST_RECIPES)
        return;
    hf_recipe *recipe = &recipes[recipe_count++];
    size_t most = depth > 1                              ? 2
                  : hf_most_elements < HF_MOST_CONTAINED ? hf_most_elements
                                                         : HF_MOST_CONTAINED;
    size_t count = hf_choose(most + 1);
    recipe->container = address;
    recipe->type = type;
    recipe->elements = hf_new_draft(type->target, 0, depth + 1);
    recipe->elements->is_hidden = true;
    /* One that is full must grow at the next add. */
    recipe->reserved = hf_one_in(2) ? 0 : (int)(count + (hf_one_in(4) ? hf_choose(most + 1) : 0));
    extend(recipe, count, type->container->removal && hf_one_in(3));
}
