/* From a record's operands to the values that an operation is called with. */
#ifndef HF_ENGINE_ARGUMENTS_H
#define HF_ENGINE_ARGUMENTS_H

#include "engine/runner.h"

/* Gives the step's operation its arguments. Returns whether it can run in this state. */
bool hf_resolve_step(hf_step *step, const hf_operand *operands, const void *state);

/* Says why the operation cannot run with exactly these operands, or returns false. */
bool hf_misfits(const hf_fuzz_operation *operation, const hf_operand *operands, const void *state,
                char *cause, size_t size);

/* Runs the step that was last resolved, which is no run. */
void hf_call(const hf_step *step, void *state);

/* The draw of the running operation's argument with this name, or null. */
const hf_fuzz_draw *hf_argument_named(const char *name);

#endif
