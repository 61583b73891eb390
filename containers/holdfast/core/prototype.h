/* How the functions of a declared or implemented instance are declared. */
#ifndef HF_CORE_PROTOTYPE_H
#define HF_CORE_PROTOTYPE_H

#include "base.h"

/* No parameter's name can hide a tag. */
#define hf_self struct HF_NAME

#ifdef __cplusplus
#define HF_EXTERN extern "C"
#else
#define HF_EXTERN extern
#endif

/* A function's symbol names the parameters that shape its struct. So two files that disagree on one
 * do not link, though neither has seen the other's. */
#if defined(__GNUC__) && !defined(__FRAMAC__)
#define HF_SYMBOL(name) __asm__(HF_TEXT(__USER_LABEL_PREFIX__) HF_TEXT(name) HF_LAYOUT_SUFFIX)
#else
#define HF_SYMBOL(name)
#endif

#define HF_PROTOTYPE(result, name, ...) \
    HF_EXTERN result HF_PASTE(HF_NAME, _##name)(__VA_ARGS__) HF_SYMBOL(HF_PASTE(HF_NAME, _##name))

#endif
