#include "engine/drivers/loading.h"

#include "engine/runs.h"
#include "engine/variants.h"

#include <string.h>

hf_fuzz_operations hf_fuzz_rules;

static hf_fuzz_operations operations;

hf_fuzz_target hf_fuzz_custom_target(const char *name, const hf_fuzz_target *definition)
{
    if (!hf_has_variants()) {
        HF_FUZZ_REQUIRE_FIELD(name, definition, create);
        HF_FUZZ_REQUIRE_FIELD(name, definition, destroy);
        HF_FUZZ_REQUIRE_FIELD(name, definition, check);
        HF_FUZZ_REQUIRE_FIELD(name, definition, size);
    }
    hf_fuzz_target target = *definition;
    target.name = name;
    return target;
}

static void add_table(const hf_fuzz_operations *table)
{
    for (unsigned number = 0; number < HF_FUZZ_MAX_OPERATIONS; number++)
        if (table->by_number[number])
            hf_fuzz_enter(hf_fuzz_with_runs(&operations, number, hf_runs_of(table, number)),
                          table->by_number[number]);
}

static bool has_name(const char *name)
{
    for (unsigned number = 0; number < HF_FUZZ_MAX_OPERATIONS; number++)
        if (operations.by_number[number] && !strcmp(operations.by_number[number]->name, name))
            return true;
    return false;
}

/* An operation that is called NAME_run already stands in for NAME's run. */
static void add_run(const hf_fuzz_operation *operation, unsigned number)
{
    if (hf_argument_count(operation) + HF_RUN_ARGUMENTS > HF_FUZZ_MAX_ARGUMENTS)
        return;
    const hf_fuzz_operation *run = hf_run_of(operation, number);
    if (!has_name(run->name))
        hf_fuzz_enter(&operations, run);
}

static void add_rules_to_kind(void)
{
    static hf_fuzz_operation added[HF_ADDED_RUNS - HF_ADDED_RULES];
    enum { MOST = sizeof added / sizeof *added };
    for (unsigned number = 0; number < HF_FUZZ_MAX_OPERATIONS; number++) {
        const hf_fuzz_operation *rule = hf_fuzz_rules.by_number[number];
        if (!rule)
            continue;
        if (number >= MOST)
            hf_fuzz_give_up("%s has the number %u; an adapter's own rules have 0 to %d", rule->name,
                            number, MOST - 1);
        if (has_name(rule->name))
            hf_fuzz_give_up("the adapter has an operation called %s already", rule->name);
        added[number] = *rule;
        added[number].number += HF_ADDED_RULES;
        hf_fuzz_enter(&operations, &added[number]);
    }
    for (unsigned number = 0; number < MOST; number++)
        if (hf_fuzz_rules.by_number[number] &&
            hf_runs_of(&hf_fuzz_rules, number) != HF_FUZZ_NO_RUNS)
            add_run(&added[number], HF_ADDED_RUNS + number);
}

hf_fuzz_target hf_load_target(void)
{
    hf_fuzz_target target = hf_fuzz_program_target();
    if (target.operations && target.operations != &hf_fuzz_rules)
        add_table(target.operations);
    if (!target.claims)
        add_table(&hf_fuzz_rules);
    if (hf_has_variants())
        hf_adopt_variants(&target, &operations);
    for (unsigned number = 0; number < HF_FUZZ_RUN_NUMBERS; number++)
        if (operations.by_number[number] && operations.runs[number] != HF_FUZZ_NO_RUNS)
            add_run(operations.by_number[number], HF_FUZZ_RUN_NUMBERS + number);
    if (target.claims)
        add_rules_to_kind();
    target.operations = &operations;
    target.drain = target.drain ? hf_run_among(&target, target.drain) : NULL;
    hf_shape_of(&target); /* It gives up if there is no operation. */
    return target;
}
