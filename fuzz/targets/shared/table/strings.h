/* The variant with HF_OWNED_STRING, for the set, the map and the multimap. The model has each key's
   number. Operations work on `a`, and `b` is a source.

   Include it after the table's header, with HAS_VALUES, KEEPS_DUPLICATES and HAS_ALLOCATOR each 0 or
   1. A key's block that is released twice, or never, is a finding of the tracked heap's. */
#include "models/table.h"
#include "targets/shared/table/spellings.h"

static subject a, b;
static hf_table_model model, model_of_b;

#define A_KEY (int, key, hf_fuzz_between(0, 63))
#define A_SLICE (int, key, hf_fuzz_between(1, 63)), (bool, with_nul, hf_fuzz_between(0, 1))
#define A_VALUE (int, value, hf_fuzz_between(0, HAS_VALUES ? 3 : 0))
#define A_LIVE_ID (int32_t, id, hf_fuzz_such_that(hf_fuzz_below(model.ids.end), is_in_use))

static bool is_in_use(int64_t id)
{
    return hf_table_has(&model, id);
}

static bool has_room(void)
{
    return hf_table_num(&model) < HF_TABLE_IDS;
}

static int64_t id_of(int key, bool with_nul)
{
    return with_nul ? -1 : hf_table_find(&model, (uint64_t)key);
}

static void note_text(int key, bool with_nul)
{
    int32_t id = (int32_t)id_of(key, with_nul);
    HF_FUZZ_CALL(text_before = text_at(&a, id), id);
}

/* Checks an add that gave `id`, and steps the model. A key that is there needs no memory. */
static void expect_added(int key, bool with_nul, int value, int32_t id)
{
    bool was_there = id_of(key, with_nul) >= 0;
    if (with_nul || (!nothing_was_refused() && (KEEPS_DUPLICATES || !was_there))) {
        HF_FUZZ_EXPECT("result", -1, id);
        return;
    }
    hf_entry entry = {.key = (uint64_t)key, .value = (uint64_t)value};
    HF_FUZZ_EXPECT("result", hf_table_add(&model, entry), id);
    if (was_there)
        HF_FUZZ_EXPECT("needless_copy", true, HF_FUZZ_QUERY(text_at(&a, id) == text_before, id));
    else if (key > 0)
        hf_fuzz_expect_owner(HAS_ALLOCATOR ? tracked_allocator(1) : NULL, text_at(&a, id));
}

HF_FUZZ_RULE_IF(60, add_text, has_room(), A_KEY, A_VALUE)
{
    note_text(key, false);
#if HAS_VALUES
    int32_t id = HF_FUZZ_TRY(subject_add(&a, text_of(key), value));
#else
    int32_t id = HF_FUZZ_TRY(subject_add(&a, text_of(key)));
#endif
    expect_added(key, false, value, id);
}

HF_FUZZ_RULE_IF(61, add_slice, has_room(), A_SLICE, A_VALUE)
{
    note_text(key, with_nul);
#if HAS_VALUES
    int32_t id = HF_FUZZ_TRY(subject_add_slice(&a, SLICE(key, with_nul), value));
#else
    int32_t id = HF_FUZZ_TRY(subject_add_slice(&a, SLICE(key, with_nul)));
#endif
    expect_added(key, with_nul, value, id);
}

HF_FUZZ_RULE(62, remove_text, A_KEY)
{
    int32_t result = HF_FUZZ_TRY(subject_remove(&a, text_of(key)));
    HF_FUZZ_EXPECT("result", hf_table_remove_key(&model, (uint64_t)key), result);
}

HF_FUZZ_RULE(63, remove_slice, A_SLICE)
{
    int32_t result = HF_FUZZ_TRY(subject_remove_slice(&a, SLICE(key, with_nul)));
    HF_FUZZ_EXPECT("result", with_nul ? 0 : hf_table_remove_key(&model, (uint64_t)key), result);
}

HF_FUZZ_RULE(64, find_slice, A_SLICE)
{
    int32_t id = (int32_t)id_of(key, with_nul);
    HF_FUZZ_EXPECT("result", id, HF_FUZZ_TRY(subject_find_id_slice(&a, SLICE(key, with_nul))));
    HF_FUZZ_EXPECT("result", id >= 0,
                   HF_FUZZ_TRY(subject_contains_slice(&a, SLICE(key, with_nul))));
    HF_FUZZ_LOCAL(const void *place);
#if HAS_VALUES
    HF_FUZZ_CALL(place = id < 0 ? NULL : &subject_at(&a, id)->value, id);
    HF_FUZZ_EXPECT("result", true,
                   HF_FUZZ_TRY(subject_find_slice_const(&a, SLICE(key, with_nul)) == place));
#else
    HF_FUZZ_CALL(place = id < 0 ? NULL : subject_at(&a, id), id);
#endif
    HF_FUZZ_EXPECT("result", true,
                   HF_FUZZ_TRY(subject_find_slice(&a, SLICE(key, with_nul)) == place));
}

HF_FUZZ_RULE(65, remove_text_by_id, A_LIVE_ID)
{
    HF_FUZZ_TRY(subject_remove_by_id(&a, id));
    hf_table_remove(&model, id);
}

/* The argument is the very text that the table holds, and releases. */
HF_FUZZ_RULE(66, remove_own_text, A_LIVE_ID)
{
    int32_t result = HF_FUZZ_TRY(subject_remove(&a, text_at(&a, id)));
    HF_FUZZ_EXPECT("result", hf_table_remove_key(&model, model.entries[id].key), result);
}

static bool succeeded(bool result)
{
    HF_FUZZ_EXPECT("result", nothing_was_refused(), result);
    return result;
}

HF_FUZZ_RULE(67, save_texts)
{
    if (succeeded(HF_FUZZ_TRY(subject_copy(&b, &a))))
        hf_table_assign(&model_of_b, &model);
}

HF_FUZZ_RULE_IF(68, append_texts, hf_table_num(&model) + hf_table_num(&model_of_b) <= HF_TABLE_IDS)
{
    if (!succeeded(HF_FUZZ_TRY(subject_append(&a, &b))))
        return;
    for (int64_t id = 0; id < model_of_b.ids.end; id++)
        if (hf_table_has(&model_of_b, id))
            hf_table_add(&model, model_of_b.entries[id]);
}

HF_FUZZ_RULE(69, free_texts)
{
    HF_FUZZ_TRY(subject_free(&a));
    hf_table_clear(&model);
}

HF_FUZZ_RULE(70, lend_texts)
{
#if HAS_VALUES
    int32_t result = HF_FUZZ_TRY(subject_generate_key_array(&a, 200, keys_lent));
#else
    int32_t result = HF_FUZZ_TRY(subject_to_array(&a, 200, keys_lent));
#endif
    int32_t firsts[HF_TABLE_IDS], num = 0;
    for (int32_t id = 0; id < model.ids.end; id++)
        if (is_in_use(id) && hf_table_find(&model, model.entries[id].key) == id)
            firsts[num++] = id;
    HF_FUZZ_EXPECT("result", num, result);
    for (int32_t i = 0; i < num; i++) {
        int32_t id = firsts[i];
        HF_FUZZ_EXPECT("array", true, HF_FUZZ_QUERY(keys_lent[i] == text_at(&a, id), i, id));
    }
}

static void begin_reproducer(void)
{
    declare_heap();
#ifdef COUNTS_DROPS
    hf_fuzz_declare("static unsigned value_drops;");
#endif
    declare_instance(__BASE_FILE__);
    hf_fuzz_borrow("targets/shared/table/spellings.h");
    hf_fuzz_write("subject a, b;");
    HF_FUZZ_NAME(&a);
    HF_FUZZ_NAME(&b);
}

static void *create(const unsigned *settings)
{
    (void)settings;
    HF_FUZZ_IF_WRITING(begin_reproducer());
#if HAS_ALLOCATOR
    HF_FUZZ_CALL(subject_init_with(&a, tracked_allocator(1)));
#else
    HF_FUZZ_CALL(subject_init(&a));
#endif
    HF_FUZZ_CALL(subject_init(&b));
    model.keeps_duplicates = KEEPS_DUPLICATES;
    model.adds = 0;
    hf_table_clear(&model);
    hf_table_assign(&model_of_b, &model);
    return &model;
}

static void destroy(void *state)
{
    (void)state;
    HF_FUZZ_CALL(subject_free(&a));
    HF_FUZZ_CALL(subject_free(&b));
}

static void check_table(subject *s, const hf_table_model *m)
{
    HF_FUZZ_EXPECT("num", hf_table_num(m), HF_FUZZ_QUERY(subject_num(s), s));
    for (int32_t id = 0; id < m->ids.end; id++) {
        HF_FUZZ_EXPECT("id", hf_table_has(m, id), HF_FUZZ_QUERY(subject_is_valid_id(s, id), s, id));
        if (!hf_table_has(m, id))
            continue;
        int key = (int)m->entries[id].key;
#if HAS_VALUES
        int64_t value = (int64_t)m->entries[id].value;
        HF_FUZZ_EXPECT("key", key, HF_FUZZ_QUERY(number_of(*subject_key_at(s, id)), s, id));
        HF_FUZZ_EXPECT("value", value, HF_FUZZ_QUERY(*subject_value_at(s, id), s, id));
        HF_FUZZ_EXPECT("value", value, HF_FUZZ_QUERY(*subject_value_at_const(s, id), s, id));
#else
        HF_FUZZ_EXPECT("key", key, HF_FUZZ_QUERY(number_of(*subject_at(s, id)), s, id));
#endif
        HF_FUZZ_EXPECT("find", hf_table_find(m, (uint64_t)key),
                       HF_FUZZ_QUERY(subject_find_id(s, text_of(key)), s, key));
    }
}

static void check(void *state)
{
    (void)state;
    check_table(&a, &model);
    check_table(&b, &model_of_b);
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)(model.ids.end + model_of_b.ids.end);
}

HF_FUZZ_VARIANT(2, owned_strings) = {
    .create = create, .destroy = destroy, .check = check, .size = size};
