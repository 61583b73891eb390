/* `replay --show`: each step with its result and state, and a failure's two states side by side. */
#ifndef HF_ENGINE_SHOW_H
#define HF_ENGINE_SHOW_H

#include "engine/runner.h"

/* While it is set, the checks tell hf_show_result what they are given. */
extern bool hf_showing;

/* These make one line. */
void hf_show_step(FILE *out, const hf_step *step);
void hf_show_result(const char *check, int64_t actual, bool is_item);
void hf_show_state(const hf_fuzz_target *target, void *state);

/* Ends any line that a failure cut short. */
void hf_show_end_line(void);

/* It reads a container that is known to be wrong, so it may crash. */
void hf_show_sides(FILE *out, const hf_fuzz_target *target, void *state);

#endif
