/* Running one set of rules on several builds of the code, such as the instances of a template.

   Each variant is a source file that includes this header, then the rules, and ends with

       HF_FUZZ_VARIANT(1, owning) = {.create = create, .destroy = destroy, ...};

   It gives `create`, `destroy`, `check` and `size`, and perhaps `show` and `check_quickly`. The
   target gives the rest, with &hf_fuzz_variants among its settings. A variant may leave out a rule,
   which then does nothing there. Rules in other files run under every variant. Number the variants
   from 0, with no gap. Stored traces depend on their numbers and names. */
#ifndef HF_FUZZ_VARIANT_H
#define HF_FUZZ_VARIANT_H

#include "../fuzz.h"

static hf_fuzz_operations hf_fuzz_variant_rules_;
#undef HF_FUZZ_RULES
#define HF_FUZZ_RULES hf_fuzz_variant_rules_

#define HF_FUZZ_VARIANT(...) HF_FUZZ_VARIANT_(__VA_ARGS__)
#define HF_FUZZ_VARIANT_(number, name)                                                \
    extern const hf_fuzz_target hf_fuzz_variant_##name;                               \
    HF_FUZZ_AT_START_ static void hf_fuzz_enter_variant_(void)                        \
    {                                                                                 \
        hf_fuzz_add_variant_(number, #name, &HF_FUZZ_RULES, &hf_fuzz_variant_##name); \
    }                                                                                 \
    const hf_fuzz_target hf_fuzz_variant_##name

#endif
