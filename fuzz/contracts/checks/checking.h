/* Checks a file's clauses as its code runs. On its own, as in a reproducer, it prints each one that
   fails, and aborts when the outermost call ends. A driver changes that through `hf_checker`. */
#ifndef HF_CONTRACTS_CHECKING_H
#define HF_CONTRACTS_CHECKING_H

#include "contracts/checks/values.h"

#include <setjmp.h>

/* What else may fail in a call. A clause's own number is not negative. */
enum { HF_FAULT_LEAK = -1, HF_FAULT_UNSET = -2, HF_FAULT_ENDLESS = -3 };

/* What has become of a clause. The command reads these: see contracts/tally.py. */
typedef struct hf_record {
    uint64_t held, failed, sampled, unknown;
    char why[96];
} hf_record;

typedef struct hf_checker_state {
    long steps;  /* a measure of the work so far, which does not depend on the machine */
    long rounds; /* of the present run's loops */
    int silence; /* While it is not 0, the user's functions run unchecked. */
    bool has_failed;

    /* A driver sets these. */
    jmp_buf *escape; /* for a run that is abandoned */
    const char *why_abandoned;
    long most_rounds, clause_steps;
    long last_checked_step; /* Later on, only the outermost call's clauses are checked. */
    bool is_quiet;
    hf_record *records;
    void (*on_failure)(int fault, const hf_function *within);
} hf_checker_state;

extern hf_checker_state hf_checker;

_Noreturn void hf_abandon(const char *why);

static inline bool hf_checks_everything(void)
{
    return hf_checker.steps < hf_checker.last_checked_step;
}

/* How many checked calls are under way, and which is the innermost. */
int hf_call_depth(void);
const hf_function *hf_innermost_call(void **caller);

/* After a run was abandoned. */
void hf_forget_calls(void);

/* Whether the arguments meet the function's preconditions. Only a driver's own calls ask. */
bool hf_is_met(const hf_function *function, void *const *arguments);

void hf_enter_in(hf_record *record, const hf_value *verdict);

/* ---- faults.c ---- */

/* Tells of a failure, once in a run. It may have no stack. */
__attribute__((format(printf, 4, 5))) void
hf_fail(int fault, const hf_function *within, const hf_callers *stack, const char *format, ...);
void hf_forget_faults(void);

/* ---- effects.c: what the outermost call may do to memory ---- */

/* Gives the name of an object that has changed outside the clause, or null; and its verdict. */
const char *hf_stray_write(const hf_function *function, const hf_clause *assigns, hf_scope scope,
                           hf_value *verdict);

/* Bit i is for parameter i: all that it points to has a value. */
uint64_t hf_set_targets(const hf_function *function, void *const *arguments);
void hf_check_outputs(const hf_function *function, const hf_scope *scope, uint64_t were_set);

/* ---- leaks.c ---- */

void hf_check_leaks(const hf_function *function, const hf_scope *scope);

#endif
