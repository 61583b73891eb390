#include "instances/ordered/fixture.h"

#include "instances/common/size_classes.h"

extern const ordered_instance ordered_plain, ordered_scalar, ordered_owning, ordered_fixed;
static const ordered_instance *const variants[] = {&ordered_plain, &ordered_scalar, &ordered_owning,
                                                   &ordered_fixed};
static const char *const variant_names[] = {"plain", "scalar", "owning", "fixed", NULL};
static const char *const order_names[] = {"ascending", "descending", "by_remainder",
                                          "all_tied",  "or_equal",   "always",
                                          "at_random", "cyclic",     NULL};
static const char *const form_names[] = {"less", "by", NULL};

const hf_fuzz_setting variant_setting = {"variant", variant_names};
const hf_fuzz_setting order_setting = {"order", order_names};
const hf_fuzz_setting form_setting = {"form", form_names};

struct comparing comparing;
const ordered_instance *instance;
hf_array_model model;
static bool calls_by;

static int64_t most_elements(void)
{
    /* A fixed array is asked for more than it holds. */
    return instance->rules.limit < MOST_ELEMENTS ? instance->rules.limit + 2 : MOST_ELEMENTS;
}

HF_FUZZ_ARGUMENT(a_value, "value")
{
    return hf_fuzz_between(0, UINT16_MAX);
}

HF_FUZZ_ARGUMENT(an_index, "index")
{
    return (hf_fuzz_range){.high = model.list.num - 1, .mark = model.list.num / 2};
}

HF_FUZZ_ARGUMENT(a_count, "count")
{
    return (hf_fuzz_range){.high = most_elements() - model.list.num, .mark = 16};
}

enum { RISING, FALLING, SCATTERED, ORGAN_PIPE, NEARLY_RISING, PATTERNS };

HF_FUZZ_ARGUMENT(a_pattern, "pattern")
{
    return hf_fuzz_between(0, PATTERNS - 1);
}

/* How many different values a run may have; 0 is no limit. */
HF_FUZZ_ARGUMENT(a_spread, "spread")
{
    return hf_fuzz_between(0, 255);
}

bool has_room(const void *state)
{
    (void)state;
    return model.list.num < MOST_ELEMENTS;
}

bool has_elements(const void *state)
{
    (void)state;
    return model.list.num > 0;
}

bool order_is_consistent(void)
{
    return comparing.order < OR_EQUAL;
}

int64_t ordered_call(ordered_function function, int64_t index, hf_item item)
{
    if (!order_is_consistent() || (hf_fuzz_writing && hf_fuzz_reproduces("comparisons")))
        HF_FUZZ_WRITE("comparing.count = 0;");
    comparing.count = 0;
    return instance->call(function, calls_by, (int32_t)index, item);
}

bool model_add(hf_item item)
{
    return hf_array_model_insert(&model, last_heap, model.list.num, 1, &item);
}

void add_value(int64_t value)
{
    int64_t index = model.list.num;
    hf_item item = hf_fuzz_make((uint32_t)value);
    int64_t result = instance->call(ORDERED_ADD, false, 0, item);
    HF_FUZZ_EXPECT("result", model_add(item) ? index : -1, result);
    if (result < 0)
        hf_fuzz_discard(item);
}

void add_run(int64_t count, int64_t pattern, int64_t spread)
{
    HF_FUZZ_WRITE("/* A run of %d. */", (int)count);
    for (int64_t i = 0; i < count; i++) {
        int64_t scattered = (i * i * 7919 + i * 104729 + model.list.num) % 65521;
        int64_t values[PATTERNS] = {i, count - i, scattered, i < count - i ? i : count - i,
                                    scattered % 16 == 0 ? scattered % count : i};
        add_value(spread > 0 ? values[pattern] % spread : values[pattern]);
    }
}

void remove_everything(void)
{
    instance->call(ORDERED_FREE, false, 0, 0);
    for (int64_t i = 0; i < model.list.num && !instance->owns; i++)
        hf_fuzz_discard(model.list.items[i]);
    hf_array_model_free(&model);
}

static ordered_view checked_view(void)
{
    ordered_view view = instance->view();
    HF_FUZZ_IF_WRITING(hf_fuzz_write_query("subject_num(&a)"));
    HF_FUZZ_EXPECT("num", model.list.num, view.num);
    return view;
}

void expect_same_elements(void)
{
    static hf_list actual;
    ordered_view view = checked_view();
    actual.num = 0;
    hf_list_insert(&actual, 0, view.num, view.items);
    int64_t index = hf_order_first_difference(&model.list, &actual);
    if (index >= 0) {
        hf_item item = model.list.items[index];
        HF_FUZZ_IF_WRITING(hf_fuzz_write_query("occurrences(&a, %s)", hf_fuzz_item_code(item)));
        HF_FUZZ_EXPECT("permutation", 1, hf_order_occurrences(&actual, item));
    }
    hf_list_assign(&model.list, &actual);
}

void expect_in_order(const char *check, int64_t index, int64_t earlier)
{
    if (index < 0)
        return;
    HF_FUZZ_WRITE("CHECK(rank_of(subject_data(&a)[%d]) <= rank_of(subject_data(&a)[%d]));",
                  (int)earlier, (int)index);
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, check,
                 "expected %u at index %d not to go before %u at %d, got that it does",
                 hf_item_value(model.list.items[index]), (int)index,
                 hf_item_value(model.list.items[earlier]), (int)earlier);
}

void expect_comparisons(int64_t most)
{
    if (comparing.count <= (uint64_t)most)
        return;
    HF_FUZZ_WRITE("CHECK(comparing.count <= %d);", (int)most);
    HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "comparisons", "expected at most %d comparisons, got %d",
                 (int)most, (int)comparing.count);
}

int64_t floor_log2(int64_t n)
{
    int64_t log = 0;
    for (; n > 1; n /= 2)
        log++;
    return log;
}

static void begin_reproducer(void)
{
    declare_heap();
    hf_fuzz_borrow("instances/ordered/comparators.h");
    hf_fuzz_declare("struct comparing comparing = {.order = %u}; /* %s */", comparing.order,
                    order_names[comparing.order]);
    hf_fuzz_declare("#define HF_NAME subject\n#define HF_T hf_item\n#define HF_LESS goes_before");
    hf_fuzz_copy_lines(instance->source, "#define HF_");
    hf_fuzz_declare("#include <holdfast/array.h>");
    hf_fuzz_borrow("instances/ordered/shared_code.h");
    hf_fuzz_write("subject a = {0};");
}

void *ordered_create(const unsigned *settings)
{
    instance = variants[settings[0]];
    comparing.order = settings[1];
    comparing.is_adversary = false;
    calls_by = settings[2];
    HF_FUZZ_IF_WRITING(begin_reproducer());
    instance->call(ORDERED_INIT, false, 0, 0);
    model.capacity = (hf_capacity){&instance->rules, size_classes[instance->allocator], 0};
    hf_array_model_free(&model);
    return &model;
}

void ordered_destroy(void *state)
{
    (void)state;
    remove_everything();
}

void ordered_check(void *state)
{
    (void)state;
    ordered_view view = checked_view();
    HF_FUZZ_IF_WRITING(hf_fuzz_write_query("subject_max(&a)"));
    HF_FUZZ_EXPECT("capacity", model.capacity.max, view.max);
    for (int64_t i = 0; i < view.num; i++) {
        HF_FUZZ_IF_WRITING(hf_fuzz_write_query("subject_data(&a)[%d]", (int)i));
        HF_FUZZ_EXPECT_ITEM("contents", i, model.list.items[i], view.items[i]);
    }
    HF_FUZZ_EXPECT_LIVE((size_t)model.list.num, model.list.items);
    HF_FUZZ_EXPECT_LIVE_COUNT((size_t)model.list.num);
}

void ordered_show(void *state)
{
    (void)state;
    ordered_view view = instance->view();
    hf_fuzz_show_number("num", model.list.num, view.num);
    hf_fuzz_show_items("items", (size_t)model.list.num, model.list.items, (size_t)view.num,
                       view.items);
}

size_t ordered_size(const void *state)
{
    (void)state;
    return (size_t)model.list.num;
}
