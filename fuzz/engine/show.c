#include "engine/show.h"

#include <inttypes.h>
#include <string.h>

enum { STEP_WIDTH = 26, RESULT_WIDTH = 10, ITEMS_IN_LINE = 16, ROWS = 12, CELL_SIZE = 32 };

bool hf_showing;

static struct {
    FILE *out;
    int column; /* 0 between lines */
    bool has_result, side_by_side;
    const char *separator;
} now;

static const char *item_text(char text[CELL_SIZE], hf_item item)
{
    if (hf_item_identity(item) == 0)
        snprintf(text, CELL_SIZE, "%" PRIu32, hf_item_value(item));
    else
        snprintf(text, CELL_SIZE, "%" PRIu32 "#%" PRIu32, hf_item_value(item),
                 hf_item_identity(item));
    return text;
}

static void pad_to(int column)
{
    now.column += fprintf(now.out, "%*s", column > now.column ? column - now.column : 1, "");
}

void hf_show_step(FILE *out, const hf_step *step)
{
    now.out = out;
    now.has_result = false;
    hf_print_faults(out, &step->faults);
    now.column = hf_print_operation(out, step);
}

void hf_show_result(const char *check, int64_t actual, bool is_item)
{
    if (now.column == 0 || now.has_result || strcmp(check, "result") != 0)
        return;
    char text[CELL_SIZE];
    snprintf(text, sizeof text, "%" PRId64, actual);
    now.has_result = true;
    pad_to(STEP_WIDTH);
    now.column += fprintf(now.out, "-> %s", is_item ? item_text(text, (hf_item)actual) : text);
}

void hf_show_end_line(void)
{
    if (now.column > 0)
        fputc('\n', now.out);
    now.column = 0;
}

void hf_show_state(const hf_fuzz_target *target, void *state)
{
    pad_to(STEP_WIDTH + RESULT_WIDTH);
    now.separator = "";
    if (target->show)
        target->show(state);
    else
        hf_fuzz_show_number("size", (int64_t)target->size(state), 0);
    hf_show_end_line();
}

static void row(const char *label, const char *expected, const char *actual)
{
    if (strcmp(expected, actual) == 0)
        fprintf(now.out, "  %-14s %-14s %s\n", label, expected, actual);
    else
        fprintf(now.out, "  %-14s %-14s %-14s <- differs\n", label, expected, actual);
}

void hf_show_sides(FILE *out, const hf_fuzz_target *target, void *state)
{
    if (!target->show)
        return;
    now.out = out;
    now.side_by_side = true;
    fprintf(out, "  %-14s %-14s %s\n", "", "expected", "actual");
    target->show(state);
    now.side_by_side = false;
}

static void begin_field(const char *label)
{
    fprintf(now.out, "%s%s ", now.separator, label);
    now.separator = ", ";
}

void hf_fuzz_show_number(const char *label, int64_t expected, int64_t actual)
{
    char left[CELL_SIZE], right[CELL_SIZE];
    snprintf(left, sizeof left, "%" PRId64, expected);
    snprintf(right, sizeof right, "%" PRId64, actual);
    if (now.side_by_side) {
        row(label, left, right);
        return;
    }
    begin_field(label);
    fputs(left, now.out);
}

static void list_items(const char *label, size_t count, const hf_item *items)
{
    char text[CELL_SIZE];
    begin_field(label);
    fputc('[', now.out);
    for (size_t i = 0; i < count; i++) {
        if (count > ITEMS_IN_LINE && i == ITEMS_IN_LINE / 2) {
            fprintf(now.out, " ...%zu more...", count - ITEMS_IN_LINE);
            i = count - ITEMS_IN_LINE / 2;
        }
        fprintf(now.out, "%s%s", i > 0 ? " " : "", item_text(text, items[i]));
    }
    fputc(']', now.out);
}

void hf_fuzz_show_items(const char *label, size_t expected_count, const hf_item *expected,
                        size_t actual_count, const hf_item *actual)
{
    if (!now.side_by_side) {
        list_items(label, expected_count, expected);
        return;
    }
    size_t count = expected_count > actual_count ? expected_count : actual_count;
    size_t same = 0;
    while (same < expected_count && same < actual_count && expected[same] == actual[same])
        same++;
    size_t first = count > ROWS && same < count && same > 2 ? same - 2 : 0;
    for (size_t i = first; i < count && i < first + ROWS; i++) {
        char name[2 * CELL_SIZE], left[CELL_SIZE], right[CELL_SIZE];
        snprintf(name, sizeof name, "%s[%zu]", label, i);
        row(name, i < expected_count ? item_text(left, expected[i]) : "-",
            i < actual_count ? item_text(right, actual[i]) : "-");
    }
    if (first + ROWS < count)
        fprintf(now.out, "  ...%zu more\n", count - first - ROWS);
}
