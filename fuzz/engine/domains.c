/* The domains of holdfast/fuzz/domains.h. Stored traces depend on what each makes of a number. */
#include "engine/bindings.h"
#include "engine/code.h"
#include "runtime/random.h"

#include <stdarg.h>
#include <string.h>

enum { MOST_CANDIDATES = 1 << 16, MOST_BYTES = 1 << 20, BYTES_IN_A_LINE = 16 };

/* The values of the last domain that lists them. Its argument is converted before another is drawn. */
static int64_t candidates[MOST_CANDIDATES];

HF_COPIES_STRUCTS hf_fuzz_domain hf_fuzz_converted(hf_fuzz_range range,
                                                   void (*convert)(const hf_fuzz_draw *draw))
{
    return (hf_fuzz_domain){.range = range, .convert = convert};
}

HF_COPIES_STRUCTS hf_fuzz_domain hf_fuzz_from_domain_(hf_fuzz_domain domain, const void *state,
                                                      const int64_t *earlier)
{
    (void)state, (void)earlier;
    return domain;
}

HF_COPIES_STRUCTS hf_fuzz_domain hf_fuzz_from_range_(hf_fuzz_range range, const void *state,
                                                     const int64_t *earlier)
{
    (void)state, (void)earlier;
    return (hf_fuzz_domain){.range = range};
}

HF_COPIES_STRUCTS hf_fuzz_domain hf_fuzz_from_argument_(hf_fuzz_argument argument,
                                                        const void *state, const int64_t *earlier)
{
    return (hf_fuzz_domain){.range = argument.range(state, earlier)};
}

static void require_type(const hf_fuzz_draw *draw, bool fits, const char *what)
{
    if (!fits)
        hf_fuzz_give_up("the argument %s has the type %s, which cannot hold %s", draw->name,
                        draw->type->name, what);
}

static void store(const hf_fuzz_draw *draw, int64_t number)
{
    size_t size = draw->type->size;
    int form = draw->type->form_;
    require_type(draw, form != HF_FUZZ_STRUCT_ && size <= sizeof number, "a number");
    if (form == HF_FUZZ_TRUTH_)
        *(bool *)draw->value = number != 0;
    else if (form == HF_FUZZ_REAL_ && size == sizeof(float))
        *(float *)draw->value = (float)number;
    else if (form == HF_FUZZ_REAL_)
        *(double *)draw->value = (double)number;
    else if (size == sizeof(uint8_t))
        *(uint8_t *)draw->value = (uint8_t)number;
    else if (size == sizeof(uint16_t))
        *(uint16_t *)draw->value = (uint16_t)number;
    else if (size == sizeof(uint32_t))
        *(uint32_t *)draw->value = (uint32_t)number;
    else
        *(int64_t *)draw->value = number;
}

static bool is_written(const hf_fuzz_draw *draw)
{
    return hf_fuzz_writing && draw->is_for_call;
}

void hf_fuzz_give_number(const hf_fuzz_draw *draw, int64_t number)
{
    store(draw, number);
    if (!is_written(draw))
        return;
    if (draw->type->form_ == HF_FUZZ_TRUTH_)
        hf_fuzz_bind(draw->name, "%s", number ? "true" : "false");
    else
        hf_fuzz_bind(draw->name, draw->type->form_ == HF_FUZZ_REAL_ ? "%s.0" : "%s",
                     hf_number_code(number));
}

void hf_fuzz_give_item(const hf_fuzz_draw *draw, hf_item item)
{
    require_type(draw, draw->type->size == sizeof item, "an item");
    *(hf_item *)draw->value = item;
    if (is_written(draw))
        hf_fuzz_bind(draw->name, "%s", hf_fuzz_item_code(item));
}

static void lend_item(const hf_fuzz_draw *draw)
{
    hf_fuzz_give_item(draw, hf_item_borrowed((uint32_t)draw->number));
}

static void make_item(const hf_fuzz_draw *draw)
{
    if (draw->is_for_call)
        hf_fuzz_give_item(draw, hf_make_named((uint32_t)draw->number, draw->name));
    else
        lend_item(draw);
}

HF_COPIES_STRUCTS hf_fuzz_domain hf_fuzz_new_item(hf_fuzz_range values)
{
    return hf_fuzz_converted(values, make_item);
}

HF_COPIES_STRUCTS hf_fuzz_domain hf_fuzz_borrowed_item(hf_fuzz_range values)
{
    return hf_fuzz_converted(values, lend_item);
}

/* By the time of the call another domain may have listed its own, so each argument keeps its choice. */
static int64_t chosen_candidate(const hf_fuzz_draw *draw)
{
    int64_t *kept = (int64_t *)((hf_fuzz_slot_ *)draw->value + 1) - 1;
    if (!draw->is_for_call)
        *kept = candidates[draw->number];
    return *kept;
}

static void choose_value(const hf_fuzz_draw *draw)
{
    hf_fuzz_give_number(draw, chosen_candidate(draw));
}

hf_fuzz_domain hf_fuzz_such_that(hf_fuzz_range range, bool (*holds)(int64_t value))
{
    int64_t count = 0;
    uint64_t span = (uint64_t)range.high - (uint64_t)range.low;
    if (range.low <= range.high && span >= MOST_CANDIDATES)
        hf_fuzz_give_up("hf_fuzz_such_that takes a range of at most %d values", MOST_CANDIDATES);
    for (uint64_t i = 0; range.low <= range.high && i <= span; i++)
        if (holds(range.low + (int64_t)i))
            candidates[count++] = range.low + (int64_t)i;
    return hf_fuzz_converted(hf_fuzz_below(count), choose_value);
}

static void choose_expression(const hf_fuzz_draw *draw)
{
    store(draw, chosen_candidate(draw));
    if (!is_written(draw))
        return;
    hf_span text = hf_list_element(draw->context, (size_t)draw->number);
    hf_fuzz_bind(draw->name, "%.*s", text.length, text.start);
}

hf_fuzz_domain hf_fuzz_one_of_(const char *text, int count, ...)
{
    va_list choices;
    va_start(choices, count);
    for (int i = 0; i < count; i++)
        candidates[i] = va_arg(choices, int64_t);
    va_end(choices);
    return (hf_fuzz_domain){hf_fuzz_between(0, count - 1), choose_expression, (void *)text, 0};
}

static unsigned char byte_at(int64_t number, size_t index)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789 ,.-/:=\"\\\t\r\n";
    uint64_t seed = (uint64_t)number / 4, bits = hf_random_bits(&(hf_random){seed << 20 | index});
    uint64_t bytes[] = {seed + index, seed, bits, (uint64_t)letters[bits % (sizeof letters - 1)]};
    return (unsigned char)bytes[number % 4];
}

static void write_bytes(const hf_fuzz_draw *draw, const unsigned char *bytes, size_t size)
{
    char list[BYTES_IN_A_LINE * 5 + 1] = "", name[HF_VARIABLE_SIZE];
    if (size > 0 && size <= BYTES_IN_A_LINE) {
        for (size_t i = 0, length = 0; i < size; i++)
            length += (size_t)snprintf(list + length, sizeof list - length, ", %d", bytes[i]);
        hf_new_variable(draw->name, name);
        hf_fuzz_write("unsigned char %s[%zu] = {%s};", name, size, list + 2);
        hf_fuzz_bind(draw->name, "%s", name);
    } else {
        const char *array = hf_fuzz_bind_array(draw->name, "unsigned char", size);
        for (size_t i = 0; i < size; i++)
            hf_fuzz_write("%s[%zu] = %d;", array, i, bytes[i]);
    }
    const char *type = draw->type->name;
    if (!strstr(type, "uint8_t") && !strstr(type, "unsigned char") && !strstr(type, "void"))
        hf_fuzz_bind(draw->name, "(%s)%s", type, hf_bound_text(draw->name));
}

/* Null unless the draw is for the call. */
static unsigned char *give_block(const hf_fuzz_draw *draw, size_t size)
{
    require_type(draw, draw->type->size == sizeof(void *), "a pointer to bytes");
    unsigned char *block = draw->is_for_call ? hf_fuzz_scratch(size) : NULL;
    *(void **)draw->value = block;
    return block;
}

void hf_fuzz_give_bytes(const hf_fuzz_draw *draw, const void *bytes, size_t size)
{
    unsigned char *block = give_block(draw, size);
    if (block && size > 0)
        memcpy(block, bytes, size);
    if (block && hf_fuzz_writing)
        write_bytes(draw, block, size);
}

static void make_bytes(const hf_fuzz_draw *draw)
{
    unsigned char *block = give_block(draw, draw->amount);
    for (size_t i = 0; block && i < draw->amount; i++)
        block[i] = byte_at(draw->number, i);
    if (block && hf_fuzz_writing)
        write_bytes(draw, block, draw->amount);
}

hf_fuzz_domain hf_fuzz_bytes(size_t size)
{
    if (size > MOST_BYTES)
        hf_fuzz_give_up("hf_fuzz_bytes gives at most %d bytes, not %zu", MOST_BYTES, size);
    return (hf_fuzz_domain){hf_fuzz_between(0, UINT32_MAX), make_bytes, NULL, size};
}
