/* The `sparse_array` target. After each step it compares every index and the whole free list. */
#include "targets/sparse_array/fixture.h"

extern const sparse_instance sparse_plain, sparse_owning;
static const char *const variant_names[] = {"plain", "owning", NULL};
static const hf_fuzz_setting variant = {"variant", variant_names};

hf_fuzz_operations sparse_operations;
const sparse_instance *instance;
hf_sparse_model *model, *model_of_b;
static uint32_t serial;

hf_item new_element(int64_t value)
{
    if (instance->owns)
        return hf_fuzz_make((uint32_t)value);
    return (hf_item)(serial++ % UINT16_MAX + 1) << 16 | (hf_item)value;
}

void give_up_element(hf_item element)
{
    if (instance->owns)
        hf_fuzz_discard(element);
}

int64_t value_of(uint64_t element)
{
    return (int64_t)(element % 65536);
}

static void begin_reproducer(void)
{
    declare_heap();
    hf_fuzz_declare("typedef %s element;", instance->element);
    hf_fuzz_borrow("targets/sparse_array/shared_code.h");
    hf_fuzz_copy_lines("targets/sparse_array/bind.h", "#define HF_");
    hf_fuzz_copy_lines(instance->source, "#define HF_");
    hf_fuzz_declare("#include <holdfast/sparse_array.h>");
    hf_fuzz_borrow("targets/sparse_array/variables.h");
    hf_fuzz_write("subject a, b;");
}

static void *create(const unsigned *settings)
{
    static hf_sparse_model models[2];
    instance = settings[0] ? &sparse_owning : &sparse_plain;
    serial = 0;
    model = &models[0];
    model_of_b = &models[1];
    HF_FUZZ_IF_WRITING(begin_reproducer());
    for (int i = 0; i < 2; i++) {
        instance->call(SPARSE_INIT, (sparse_arguments){.on_b = i});
        models[i].end = models[i].max = models[i].free.num = 0;
    }
    return models;
}

static void destroy(void *state)
{
    (void)state;
    for (int i = 0; i < 2; i++)
        instance->call(SPARSE_FREE, (sparse_arguments){.on_b = i});
}

static int64_t ask(bool on_b, sparse_function function, int64_t index)
{
    return instance->call(function, (sparse_arguments){.on_b = on_b, .index = index});
}

static void check_array(const hf_sparse_model *m, bool on_b)
{
    HF_FUZZ_EXPECT("num", hf_sparse_num(m), ask(on_b, SPARSE_NUM, 0));
    HF_FUZZ_EXPECT("num", hf_sparse_num(m) == 0, ask(on_b, SPARSE_IS_EMPTY, 0));
    HF_FUZZ_EXPECT("max_index", m->end, ask(on_b, SPARSE_MAX_INDEX, 0));
    HF_FUZZ_EXPECT("capacity", m->max, ask(on_b, SPARSE_MAX, 0));
    HF_FUZZ_EXPECT("capacity", true, ask(on_b, SPARSE_HOLDS_ITS_SLOTS, 0));
    for (int64_t i = -1; i <= m->end; i++) {
        HF_FUZZ_EXPECT("allocated", hf_sparse_has(m, i), ask(on_b, SPARSE_IS_ALLOCATED, i));
        if (!hf_sparse_has(m, i))
            continue;
        HF_FUZZ_EXPECT_ITEM("contents", i, m->slots[i], (hf_item)ask(on_b, SPARSE_AT, i));
        HF_FUZZ_EXPECT_LIVE(instance->owns, &m->slots[i]);
    }
#ifdef EXPECTS_POISON
    for (int64_t i = 0; i <= m->end && i < m->max; i++)
        HF_FUZZ_EXPECT("poison", !hf_sparse_has(m, i), ask(on_b, SPARSE_IS_POISONED, i));
#endif
    for (int64_t k = 0, index = -1; k <= m->free.num; k++) {
        int64_t next = k < m->free.num ? (int64_t)m->free.items[k] : -1;
        HF_FUZZ_EXPECT("free_list", next,
                       ask(on_b, k ? SPARSE_NEXT_FREE : SPARSE_FIRST_FREE, index));
        index = next;
    }
}

static void check(void *state)
{
    (void)state;
    check_array(model, false);
    check_array(model_of_b, true);
    if (instance->owns)
        HF_FUZZ_EXPECT_LIVE_COUNT((size_t)(hf_sparse_num(model) + hf_sparse_num(model_of_b)));
}

/* A free slot shows as 0. */
static void show(void *state)
{
    static hf_item slots[HF_SPARSE_SLOTS], free_list[HF_SPARSE_SLOTS];
    size_t end = 0, length = 0;
    (void)state;
    for (; end < HF_SPARSE_SLOTS && (int64_t)end < ask(false, SPARSE_MAX_INDEX, 0); end++)
        slots[end] = ask(false, SPARSE_IS_ALLOCATED, (int64_t)end)
                         ? (hf_item)ask(false, SPARSE_AT, (int64_t)end)
                         : 0;
    hf_fuzz_show_items("slots", (size_t)model->end, model->slots, end, slots);
    for (int64_t i = ask(false, SPARSE_FIRST_FREE, 0); 0 <= i && length < end;
         i = ask(false, SPARSE_NEXT_FREE, i))
        free_list[length++] = (hf_item)i;
    hf_fuzz_show_items("free", (size_t)model->free.num, model->free.items, length, free_list);
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)(model->end + model_of_b->end);
}

HF_FUZZ_TARGET(sparse_array) = {
    .operations = &sparse_operations,
    .create = create,
    .destroy = destroy,
    .check = check,
    .size = size,
    .show = show,
    .settings = {&variant},
    .fails_allocations = true,
    .fails_clones = true,
};
