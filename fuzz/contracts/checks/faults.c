/* Tells of a failure, in the form that contracts/reports.py reads. */
#include "contracts/checks/checking.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_FAULTS = 32 };

__attribute__((weak)) void __sanitizer_symbolize_pc(void *pc, const char *format, char *text,
                                                    size_t size);

static int told[MOST_FAULTS], told_count;

void hf_forget_faults(void)
{
    told_count = 0;
    hf_checker.has_failed = false;
}

static void print_stack(const hf_callers *stack)
{
    for (int i = 0; stack && i < HF_MOST_CALLERS && stack->at[i] && __sanitizer_symbolize_pc; i++) {
        char place[1024] = "";
        __sanitizer_symbolize_pc(stack->at[i], "%p %F %L", place, sizeof place);
        fprintf(stderr, "    #%d %s\n", i, place);
    }
}

void hf_fail(int fault, const hf_function *within, const hf_callers *stack, const char *format, ...)
{
    for (int i = 0; i < told_count; i++)
        if (told[i] == fault)
            return;
    if (told_count == MOST_FAULTS)
        return;
    told[told_count++] = fault;
    if (!hf_checker.is_quiet) {
        static const char *const kinds[] = {"leak", "unset value", "endless loop"};
        va_list values;
        va_start(values, format);
        if (fault < 0)
            fprintf(stderr, "\nholdfast: %s in %s: ", kinds[-fault - 1], within->name);
        else
            fprintf(stderr, "\nholdfast: clause %d in %s: ", fault, within->name);
        vfprintf(stderr, format, values);
        va_end(values);
        fputc('\n', stderr);
        print_stack(stack);
    }
    if (hf_checker.on_failure)
        hf_checker.on_failure(fault, within);
    hf_checker.has_failed = true;
}
