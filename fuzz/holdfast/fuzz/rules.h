/* Declaring an operation. Include <holdfast/fuzz.h>, not this file.

       HF_FUZZ_RULE(2, seek, (int, fd, hf_fuzz_handle(&files)),
                    (size_t, offset, hf_fuzz_between(0, HF_FUZZ_MODEL(files, fd)->length)))
       {
           HF_FUZZ_EXPECT("result", 0, HF_FUZZ_CALL(file_seek(fd, offset)));
           HF_FUZZ_MODEL(files, fd)->position = offset;
       }

   After its number and its name come up to seven arguments: each a type, a name and a domain, which may
   use the arguments before it. The body gets them, and `state`. Stored traces depend on the number,
   the name and the domains. Number the plainest rules first, since shrinking prefers them. */
#ifndef HF_FUZZ_RULES_H
#define HF_FUZZ_RULES_H

#include "domains.h"

/* The program's rules. They join its target's operations, whether that is custom or an adapter. */
extern hf_fuzz_operations hf_fuzz_rules;

/* The table that rules are entered in. variant.h names another. */
#define HF_FUZZ_RULES hf_fuzz_rules

/* HF_FUZZ_RULE(number, name, arguments...) */
#define HF_FUZZ_RULE(number, ...) \
    HF_FUZZ_RULE_(HF_FUZZ_RULES, number, HF_FUZZ_FIRST_(__VA_ARGS__), NULL, __VA_ARGS__)

/* HF_FUZZ_RULE_IF(number, name, precondition, arguments...) runs only while that expression is true.
   It may read the model and `state`, and no argument. */
#define HF_FUZZ_RULE_IF(number, name, ...) HF_FUZZ_RULE_IN(HF_FUZZ_RULES, number, name, __VA_ARGS__)

/* The same, entered in another table. */
#define HF_FUZZ_RULE_IN(table, number, name, ...)                                            \
    HF_FUZZ_PLUMBING_ static bool hf_ready_##name(__attribute__((unused)) const void *state) \
    {                                                                                        \
        return HF_FUZZ_FIRST_(__VA_ARGS__);                                                  \
    }                                                                                        \
    HF_FUZZ_RULE_(table, number, name, hf_ready_##name, __VA_ARGS__)

/* The body of an earlier rule, for another to call with `state` and arguments of the same names. */
#define HF_FUZZ_BODY(name) hf_rule_##name

/* The rest is how a rule becomes an HF_FUZZ_OPERATION. The engine draws its arguments in order, each
   into its slot here. */
typedef struct hf_fuzz_slot_ {
    __attribute__((aligned(64))) unsigned char bytes[128];
} hf_fuzz_slot_;
extern hf_fuzz_slot_ hf_fuzz_slots_[HF_FUZZ_MAX_ARGUMENTS];

/* The first of the variable arguments is passed over. */
#define HF_FUZZ_RULE_(table, number, name, ready, ...) \
    HF_FUZZ_NAMED_RULE_(table, number, name, ready, __VA_ARGS__)
#define HF_FUZZ_NAMED_RULE_(table, number, name, ready, ...)                                    \
    HF_FUZZ_PLUMBING_ static hf_fuzz_domain hf_domain_##name(                                   \
        const void *state, const int64_t *hf_earlier, unsigned hf_which)                        \
    {                                                                                           \
        (void)state, (void)hf_earlier, (void)hf_which;                                          \
        HF_FUZZ_EACH_(HF_FUZZ_DOMAIN_, name, __VA_ARGS__)                                       \
        __builtin_unreachable();                                                                \
    }                                                                                           \
    HF_FUZZ_EACH_(HF_FUZZ_DESCRIBE_, name, __VA_ARGS__)                                         \
    __attribute__((noinline)) static void hf_rule_##name(                                       \
        void *state HF_FUZZ_EACH_(HF_FUZZ_PARAMETER_, ~, __VA_ARGS__));                         \
    HF_FUZZ_PLUMBING_ static void hf_run_##name(void *state, const int64_t *arguments);         \
    HF_FUZZ_OPERATION(*hf_fuzz_with_runs(&(table), number, HF_FUZZ_BOUNDED_RUNS), number, name, \
                      ready, HF_FUZZ_ADDRESSES_(name, __VA_ARGS__))                             \
    {                                                                                           \
        hf_rule_##name(state HF_FUZZ_EACH_(HF_FUZZ_VALUE_, ~, __VA_ARGS__));                    \
    }                                                                                           \
    static void hf_rule_##name(                                                                 \
        __attribute__((unused)) void *state HF_FUZZ_EACH_(HF_FUZZ_PARAMETER_, ~, __VA_ARGS__))

#define HF_FUZZ_DOMAIN_(rule, k, argument) \
    HF_FUZZ_APPLY_(HF_FUZZ_DOMAIN_OF_, k, HF_FUZZ_OPEN_ argument)
#define HF_FUZZ_DOMAIN_OF_(k, type, name, ...)                                                   \
    if (hf_which == k)                                                                           \
        return __extension__ _Generic((__VA_ARGS__), hf_fuzz_range                               \
                                      : hf_fuzz_from_range_, hf_fuzz_argument                    \
                                      : hf_fuzz_from_argument_, hf_fuzz_domain                   \
                                      : hf_fuzz_from_domain_)((__VA_ARGS__), state, hf_earlier); \
    __attribute__((unused)) type name = HF_FUZZ_SLOT_(k, type);
#define HF_FUZZ_SLOT_(k, type) (*(type *)(void *)&hf_fuzz_slots_[k])

#define HF_FUZZ_DESCRIBE_(rule, k, argument) \
    HF_FUZZ_APPLY_(HF_FUZZ_DESCRIPTION_OF_, rule, k, HF_FUZZ_OPEN_ argument)
#define HF_FUZZ_DESCRIPTION_OF_(rule, k, type, name, ...)                                \
    HF_FUZZ_CONSTANT_ static const hf_fuzz_type hf_type_##k##rule = HF_FUZZ_TYPE_(type); \
    HF_FUZZ_CONSTANT_ static const hf_fuzz_argument hf_argument_##k##rule = {            \
        #name, NULL, &hf_type_##k##rule, hf_domain_##rule};

#define HF_FUZZ_PARAMETER_(x, k, argument) HF_FUZZ_PARAMETER_OF_ argument
#define HF_FUZZ_PARAMETER_OF_(type, name, ...) , type name
#define HF_FUZZ_VALUE_(x, k, argument) , HF_FUZZ_SLOT_(k, HF_FUZZ_FIRST_ argument)

#define HF_FUZZ_ADDRESSES_(rule, ...)                                             \
    HF_FUZZ_JOIN_(HF_FUZZ_ADDRESSES_,                                             \
                  HF_FUZZ_PICK_(__VA_ARGS__, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, ~)) \
    (rule, __VA_ARGS__)
#define HF_FUZZ_ADDRESSES_0(rule, ...) NULL
#define HF_FUZZ_ADDRESSES_1(rule, ...) HF_FUZZ_EACH_(HF_FUZZ_ADDRESS_, rule, __VA_ARGS__)
#define HF_FUZZ_ADDRESS_(rule, k, argument) &hf_argument_##k##rule,

hf_fuzz_domain hf_fuzz_from_domain_(hf_fuzz_domain domain, const void *state,
                                    const int64_t *earlier);
hf_fuzz_domain hf_fuzz_from_range_(hf_fuzz_range range, const void *state, const int64_t *earlier);
hf_fuzz_domain hf_fuzz_from_argument_(hf_fuzz_argument argument, const void *state,
                                      const int64_t *earlier);

#endif
