/* Instantiates the sparse array with the includer's parameters, and runs the operations on it. They
   work on `a`, and `b` is a source. After each step it compares every index and the whole free list. */
#include <holdfast/fuzz/variant.h>

#include "models/order.h"
#include "models/sparse.h"
#include "targets/shared/heap.h"
#include "targets/shared/poison.h"
#include "targets/sparse_array/helpers.h"

/* The variant that owns its elements is also the one with an allocator. */
#ifdef HF_DROP
#define OWNS 1
#else
#define OWNS 0
#endif

#define HF_NAME subject
#define HF_EQUAL(x, y) (VALUE_OF(x) == VALUE_OF(y))
#define HF_LESS(x, y) (VALUE_OF(x) < VALUE_OF(y))
#include <holdfast/sparse_array.h>

static subject a, b;
static hf_sparse_model models[2], *model, *model_of_b;
static uint32_t serial;

static const hf_sparse_model *model_of(const subject *s)
{
    return s == &a ? model : model_of_b;
}

static void clear(hf_sparse_model *m)
{
    m->end = m->max = m->free.num = 0;
}

/* Never 0, and unlike any other. */
static element new_element(int64_t value)
{
    return (element)(OWNS ? hf_fuzz_make((uint32_t)value)
                          : (serial++ % UINT16_MAX + 1) << 16 | (hf_item)value);
}

static int64_t value_of(uint64_t held)
{
    return (int64_t)(held % 65536);
}

/* Steps the model after a call that lowers the capacity. The heap does not say which of the two blocks
   it refused to shrink. */
static void lower_capacity(int64_t max)
{
    if (!last_heap().refuses_shrink || subject_max(&a) == max)
        model->max = max;
}

#include "targets/sparse_array/slots.h"
#include "targets/sparse_array/whole.h"

static void begin_reproducer(void)
{
    declare_heap();
    hf_fuzz_copy_lines(__BASE_FILE__, "#define HF_");
    hf_fuzz_borrow("targets/sparse_array/helpers.h");
    hf_fuzz_copy_lines(__FILE__, "#define HF_");
    hf_fuzz_declare("#include <holdfast/sparse_array.h>");
    hf_fuzz_write("subject a, b;");
    HF_FUZZ_NAME(&a);
    HF_FUZZ_NAME(&b);
}

static void init(subject *s)
{
#if OWNS
    HF_FUZZ_CALL(subject_init_with(s, tracked_allocator(1)), s);
#else
    HF_FUZZ_CALL(subject_init(s), s);
#endif
}

static void *create(const unsigned *settings)
{
    (void)settings;
    HF_FUZZ_IF_WRITING(begin_reproducer());
    serial = 0;
    clear(model = &models[0]);
    clear(model_of_b = &models[1]);
    init(&a);
    init(&b);
    return models;
}

static void destroy(void *state)
{
    (void)state;
    HF_FUZZ_CALL(subject_free(&a));
    HF_FUZZ_CALL(subject_free(&b));
}

static void check_array(subject *s)
{
    const hf_sparse_model *m = model_of(s);
    HF_FUZZ_EXPECT("num", hf_sparse_num(m), HF_FUZZ_QUERY(subject_num(s), s));
    HF_FUZZ_EXPECT("num", hf_sparse_num(m) == 0, HF_FUZZ_QUERY(subject_is_empty(s), s));
    HF_FUZZ_EXPECT("max_index", m->end, HF_FUZZ_QUERY(subject_max_index(s), s));
    HF_FUZZ_EXPECT("capacity", m->max, HF_FUZZ_QUERY(subject_max(s), s));
    HF_FUZZ_EXPECT("capacity", true,
                   HF_FUZZ_QUERY(subject_allocated_size(s) >= 8 * (size_t)subject_max(s), s));
    for (int32_t i = -1; i <= m->end; i++) {
        HF_FUZZ_EXPECT("allocated", hf_sparse_has(m, i),
                       HF_FUZZ_QUERY(subject_is_allocated(s, i), s, i));
        if (!hf_sparse_has(m, i))
            continue;
        HF_FUZZ_EXPECT_ITEM("contents", i, m->slots[i],
                            HF_FUZZ_QUERY(*subject_at_const(s, i), s, i));
        HF_FUZZ_EXPECT_LIVE(OWNS, &m->slots[i]);
    }
#ifdef EXPECTS_POISON
    for (int32_t i = 0; i <= m->end && i < m->max; i++)
        HF_FUZZ_EXPECT("poison", !hf_sparse_has(m, i),
                       HF_FUZZ_QUERY(__asan_address_is_poisoned((s)->cells + i), s, i));
#endif
    for (int32_t k = 0, i = -1; k <= m->free.num; k++) {
        int32_t next = k < m->free.num ? (int32_t)m->free.items[k] : -1;
        HF_FUZZ_EXPECT("free_list", next,
                       k == 0 ? HF_FUZZ_QUERY(subject_first_free(s), s)
                              : HF_FUZZ_QUERY(subject_next_free(s, i), s, i));
        i = next;
    }
}

static void check(void *state)
{
    (void)state;
    check_array(&a);
    check_array(&b);
    if (OWNS)
        HF_FUZZ_EXPECT_LIVE_COUNT((size_t)(hf_sparse_num(model) + hf_sparse_num(model_of_b)));
}

/* A free slot shows as 0. */
static void show(void *state)
{
    static hf_item slots[HF_SPARSE_SLOTS], free_list[HF_SPARSE_SLOTS];
    int32_t end = 0, length = 0;
    (void)state;
    for (; end < HF_SPARSE_SLOTS && end < subject_max_index(&a); end++)
        slots[end] = subject_is_allocated(&a, end) ? *subject_at_const(&a, end) : 0;
    hf_fuzz_show_items("slots", (size_t)model->end, model->slots, (size_t)end, slots);
    for (int32_t i = subject_first_free(&a); 0 <= i && length < end; i = subject_next_free(&a, i))
        free_list[length++] = (hf_item)i;
    hf_fuzz_show_items("free", (size_t)model->free.num, model->free.items, (size_t)length,
                       free_list);
}

static size_t size(const void *state)
{
    (void)state;
    return (size_t)(model->end + model_of_b->end);
}

HF_FUZZ_VARIANT(VARIANT) = {
    .create = create, .destroy = destroy, .check = check, .size = size, .show = show};
