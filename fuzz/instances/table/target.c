/* Makes the tables, and after each step compares every id and looks up every key. */
#include "instances/table/fixture.h"

static const char *const variant_names[] = {"owning", "plain", NULL};
const hf_fuzz_setting table_variant = {"variant", variant_names};

hf_fuzz_operations table_operations;
const table_instance *instance;
hf_table_model *model, *model_of_b;

static void begin_reproducer(void)
{
    declare_heap();
    hf_fuzz_borrow("instances/table/hashes.h");
    hf_fuzz_copy_lines(instance->source, "#define HF_");
    hf_fuzz_declare("#include <holdfast/%s>", kind.header);
    hf_fuzz_borrow("instances/table/shared_code.h");
    if (kind.has_values)
        hf_fuzz_borrow("instances/pairs/variables.h");
    hf_fuzz_write("subject a, b;");
}

void *create_tables(const unsigned *settings)
{
    static hf_table_model models[2];
    instance = settings[0] ? &table_plain : &table_owning;
    model = &models[0];
    model_of_b = &models[1];
    HF_FUZZ_IF_WRITING(begin_reproducer());
    for (int i = 0; i < 2; i++) {
        instance->call(TABLE_INIT, (table_arguments){.on_b = i, .index = i});
        models[i].keeps_duplicates = kind.keeps_duplicates;
        models[i].adds = 0;
        hf_table_clear(&models[i]);
    }
    return models;
}

void destroy_tables(void *state)
{
    (void)state;
    for (int i = 0; i < 2; i++)
        instance->call(TABLE_FREE, (table_arguments){.on_b = i});
}

static int64_t ask(bool on_b, table_function function, int64_t id)
{
    return instance->call(function, (table_arguments){.on_b = on_b, .index = id});
}

static void check_entry(const hf_table_model *m, bool on_b, int64_t id)
{
    const hf_entry *entry = &m->entries[id];
    HF_FUZZ_EXPECT_ITEM("key", id, entry->key, (hf_item)ask(on_b, TABLE_KEY_AT, id));
    HF_FUZZ_EXPECT_LIVE(instance->owns, &entry->key);
    if (kind.has_values) {
        HF_FUZZ_EXPECT_ITEM("value", id, entry->value, (hf_item)ask(on_b, TABLE_VALUE_AT, id));
        HF_FUZZ_EXPECT_LIVE(instance->owns, &entry->value);
    }
    int64_t first = kind.keeps_duplicates ? hf_table_find(m, entry->key) : id;
    HF_FUZZ_EXPECT("find", first,
                   instance->call(TABLE_ID_OF, (table_arguments){.on_b = on_b, .key = entry->key}));
    if (kind.keeps_duplicates)
        HF_FUZZ_EXPECT("chain", hf_table_next_for_key(m, id), ask(on_b, MULTIMAP_NEXT_FOR_KEY, id));
}

static void check_table(const hf_table_model *m, bool on_b)
{
    HF_FUZZ_EXPECT("num", hf_table_num(m), ask(on_b, TABLE_NUM, 0));
    HF_FUZZ_EXPECT("num", hf_table_num(m) == 0, ask(on_b, TABLE_IS_EMPTY, 0));
    HF_FUZZ_EXPECT("max_index", m->ids.end, ask(on_b, TABLE_MAX_INDEX, 0));
    HF_FUZZ_EXPECT("capacity", true, ask(on_b, TABLE_HOLDS_ITS_SLOTS, 0));
    for (int64_t id = -1; id <= m->ids.end; id++) {
        HF_FUZZ_EXPECT("id", hf_table_has(m, id), ask(on_b, TABLE_IS_VALID_ID, id));
        if (hf_table_has(m, id))
            check_entry(m, on_b, id);
    }
}

void check_tables(void *state)
{
    (void)state;
    check_table(model, false);
    check_table(model_of_b, true);
    size_t entries = (size_t)(hf_table_num(model) + hf_table_num(model_of_b));
    if (instance->owns)
        HF_FUZZ_EXPECT_LIVE_COUNT(kind.has_values ? 2 * entries : entries);
}

/* In the order of the ids. */
static void show_parts(const char *label, table_function part)
{
    static hf_item expected[HF_TABLE_IDS], actual[HF_TABLE_IDS];
    size_t num_expected = 0, num_actual = 0;
    for (int64_t id = 0; id < HF_TABLE_IDS; id++) {
        const hf_entry *entry = &model->entries[id];
        bool is_id = part == TABLE_IS_VALID_ID;
        if (hf_table_has(model, id))
            expected[num_expected++] = is_id                  ? (hf_item)id
                                       : part == TABLE_KEY_AT ? entry->key
                                                              : entry->value;
        if (ask(false, TABLE_IS_VALID_ID, id))
            actual[num_actual++] = (hf_item)(is_id ? id : ask(false, part, id));
    }
    hf_fuzz_show_items(label, num_expected, expected, num_actual, actual);
}

void show_table(void *state)
{
    (void)state;
    show_parts("ids", TABLE_IS_VALID_ID);
    show_parts("keys", TABLE_KEY_AT);
    if (kind.has_values)
        show_parts("values", TABLE_VALUE_AT);
}

size_t size_of_tables(const void *state)
{
    (void)state;
    return (size_t)(model->ids.end + model_of_b->ids.end);
}
