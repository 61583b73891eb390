/* Refuses parameters that would compile, or nearly, and then do the wrong thing. Each macro is a
 * declaration. C++ refuses most of these by itself, and lets a class be an HF_SCALAR. */
#ifndef HF_CORE_SLIPS_H
#define HF_CORE_SLIPS_H

#include "base.h"
#include "bytewise.h"

/* The compilers' class 1 is the integers, 12 the structs, and 13 the unions. */
#if defined(__GNUC__) && !defined(__FRAMAC__) && !defined(__cplusplus)
#define HF_CLASS_OF(type) __builtin_classify_type(*(type *)0)
#define HF_ASSERT_SCALAR(type, what, instead)                            \
    HF_STATIC_ASSERT(HF_CLASS_OF(type) != 12 && HF_CLASS_OF(type) != 13, \
                     what " is for a number or a pointer: give a struct " instead)
#define HF_ASSERT_STRING(type)                                          \
    HF_STATIC_ASSERT(HF_CLASS_OF(type) != 1 && HF_CLASS_OF(type) != 12, \
                     "HF_STRING is for a pointer: make the type const char *")
#else
#define HF_ASSERT_SCALAR(type, what, instead) HF_NOTHING
#define HF_ASSERT_STRING(type) HF_NOTHING
#endif

/* `call` is the hook, given `hf_p`. */
#if defined(__GNUC__) && !defined(__FRAMAC__)
#define HF_ASSERT_DROPS(call, what)                                                             \
    __extension__ HF_STATIC_ASSERT(__builtin_strcmp(HF_TEXT(call), "free(hf_p)") != 0, what     \
                                   " is given the address of a slot, which free must not get: " \
                                   "define " what "(p) as free(*(p))")
#else
#define HF_ASSERT_DROPS(call, what) HF_NOTHING
#endif

#endif
