#include "engine/variants.h"

#include <string.h>

enum { MOST_VARIANTS = 64 };

typedef struct variant {
    const hf_fuzz_operations *rules;
    const hf_fuzz_target *definition;
} variant;

static const char *names[MOST_VARIANTS + 1];
static variant variants[MOST_VARIANTS], running;
static unsigned count, slot;
static bool varies[HF_FUZZ_MAX_OPERATIONS];

const hf_fuzz_setting hf_fuzz_variants = {"variant", names};

void hf_fuzz_add_variant_(unsigned number, const char *name, const hf_fuzz_operations *rules,
                          const hf_fuzz_target *definition)
{
    if (number >= MOST_VARIANTS || names[number])
        hf_fuzz_give_up("the variant %s needs a number of its own, below %d", name, MOST_VARIANTS);
    HF_FUZZ_REQUIRE_FIELD(name, definition, create);
    HF_FUZZ_REQUIRE_FIELD(name, definition, destroy);
    HF_FUZZ_REQUIRE_FIELD(name, definition, check);
    HF_FUZZ_REQUIRE_FIELD(name, definition, size);
    names[number] = name;
    variants[number] = (variant){rules, definition};
    count++;
}

bool hf_has_variants(void)
{
    return count > 0;
}

const hf_fuzz_operation *hf_in_variant(const hf_fuzz_operation *operation)
{
    return varies[operation->number] ? running.rules->by_number[operation->number] : operation;
}

static void *create(const unsigned *settings)
{
    running = variants[settings[slot]];
    return running.definition->create(settings);
}

static void destroy(void *state)
{
    running.definition->destroy(state);
}

static void check(void *state)
{
    running.definition->check(state);
}

static void check_quickly(void *state)
{
    if (running.definition->check_quickly)
        running.definition->check_quickly(state);
}

static size_t size(const void *state)
{
    return running.definition->size(state);
}

static void show(void *state)
{
    if (running.definition->show)
        running.definition->show(state);
    else
        hf_fuzz_show_number("size", (int64_t)size(state), (int64_t)size(state));
}

static void adopt_rules(hf_fuzz_operations *operations, const hf_fuzz_operations *rules)
{
    for (unsigned number = 0; number < HF_FUZZ_MAX_OPERATIONS; number++) {
        const hf_fuzz_operation *rule = rules->by_number[number];
        const hf_fuzz_operation *known = operations->by_number[number];
        if (!rule || (varies[number] && strcmp(known->name, rule->name) == 0 &&
                      hf_argument_count(known) == hf_argument_count(rule)))
            continue;
        hf_fuzz_enter(hf_fuzz_with_runs(operations, number, hf_runs_of(rules, number)), rule);
        varies[number] = true;
    }
}

void hf_adopt_variants(hf_fuzz_target *target, hf_fuzz_operations *operations)
{
    slot = hf_slot_of(target, &hf_fuzz_variants);
    if (slot >= HF_FUZZ_MAX_SETTINGS)
        hf_fuzz_give_up("%s has variants, so its .settings need &hf_fuzz_variants", target->name);
    memset(varies, 0, sizeof varies);
    for (unsigned number = 0; number < count; number++) {
        if (!names[number])
            hf_fuzz_give_up("%s has no variant with the number %u", target->name, number);
        adopt_rules(operations, variants[number].rules);
    }
    target->create = create;
    target->destroy = destroy;
    target->check = check;
    target->check_quickly = check_quickly;
    target->size = size;
    target->show = show;
}
