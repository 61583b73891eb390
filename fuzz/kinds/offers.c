#include "kinds/offers.h"

#include <stdio.h>
#include <string.h>

typedef void (*any_function)(void);

enum { MOST_TABLES = 8 };

static struct {
    const hf_offers *table;
    const void *definition;
} waiting[MOST_TABLES];
static size_t waiting_count;

static hf_fuzz_operations taken;
static any_function functions[HF_FUZZ_RUN_NUMBERS];

hf_fuzz_operations *hf_offer(hf_offers *table, unsigned number, size_t field, hf_fuzz_runs runs)
{
    table->fields[number] = field;
    table->runs[number] = runs;
    return &table->rules;
}

hf_fuzz_operations *hf_offer_if(hf_offers *table, unsigned number, bool (*condition)(void))
{
    table->conditions[number] = condition;
    return &table->rules;
}

void hf_take_offers(const hf_offers *table, const void *definition)
{
    waiting[waiting_count].table = table;
    waiting[waiting_count++].definition = definition;
}

static void enter(const hf_offers *table, const void *definition)
{
    for (unsigned number = 0; number < HF_FUZZ_RUN_NUMBERS; number++) {
        const hf_fuzz_operation *rule = table->rules.by_number[number];
        any_function function = NULL;
        if (rule && !table->conditions[number])
            memcpy(&function, (const char *)definition + table->fields[number], sizeof function);
        if (!function && !(table->conditions[number] && table->conditions[number]()))
            continue;
        hf_fuzz_enter(hf_fuzz_with_runs(&taken, number, table->runs[number]), rule);
        functions[number] = function;
    }
}

const hf_fuzz_operations *hf_offers_taken(void)
{
    while (waiting_count > 0) {
        waiting_count--;
        enter(waiting[waiting_count].table, waiting[waiting_count].definition);
    }
    return &taken;
}

void hf_name_field(const char *phrase, const char *field, any_function function)
{
    char usual[64], member[64];
    snprintf(usual, sizeof usual, "adapter->%s", field);
    snprintf(member, sizeof member, "hf_fuzz_definition.%s", field);
    hf_fuzz_bind_function(phrase ? phrase : usual, function, member);
}

void hf_name_offers(void)
{
    for (unsigned number = 0; number < HF_FUZZ_RUN_NUMBERS; number++)
        if (functions[number])
            hf_name_field(NULL, taken.by_number[number]->name, functions[number]);
}
