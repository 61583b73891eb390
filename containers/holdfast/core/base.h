/* What every container needs: the shared constants, and the few compiler differences. */
#ifndef HF_CORE_BASE_H
#define HF_CORE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "version.h"

/* In place of an index: not found, or not added. */
#define HF_NONE (-1)

/* Whether a removal may give memory back. */
typedef enum { HF_NO_SHRINK, HF_SHRINK } hf_shrink;

#define HF_PASTE_(a, b) a##b
#define HF_PASTE(a, b) HF_PASTE_(a, b)
#define HF_TEXT_(...) #__VA_ARGS__
#define HF_TEXT(...) HF_TEXT_(__VA_ARGS__)

/* A name of the instance being declared. The paste keeps a user's macro of that name out. A template
 * that is built on another changes the prefix while it includes that one. */
#define HF_PREFIX HF_NAME
#define HF_FN(name) HF_PASTE(HF_PREFIX, _##name)

/* clang-format off */
#ifdef __cplusplus
#define HF_STATIC_ASSERT(condition, message) static_assert(condition, message)
#define HF_ALL_ZERO {}
#else
#define HF_STATIC_ASSERT(condition, message) _Static_assert(condition, message)
#define HF_ALL_ZERO {0}
#endif
/* clang-format on */

#ifdef __GNUC__
#define HF_ALIGNOF(type) __alignof__(type)
#define HF_COLD __attribute__((cold))
#define HF_NORETURN __attribute__((noreturn))
#else
#ifdef __cplusplus
#define HF_ALIGNOF(type) alignof(type)
#else
#define HF_ALIGNOF(type) _Alignof(type)
#endif
#define HF_COLD
#define HF_NORETURN
#endif

/* Pointers to functions are scalars too, and only an extension orders those. */
#if defined(__GNUC__) && !defined(__FRAMAC__)
#define HF_SCALAR_LESS(x, y) (__extension__((x) < (y)))
#else
#define HF_SCALAR_LESS(x, y) ((x) < (y))
#endif

/* Without optimisation, inlining would only add each function's copies of an element to one frame. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define HF_ALWAYS_INLINE __attribute__((always_inline))
#else
#define HF_ALWAYS_INLINE
#endif

#if defined(__FRAMAC__) && !defined(HF_PLAIN_C)
#define HF_PLAIN_C
#endif

/* Starts a function that is seldom called, and would only crowd its callers' loops. Without
 * optimisation it is `inline`, since gcc would otherwise compile it whether or not it is called. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(HF_PLAIN_C)
#define HF_OUTLINED static __attribute__((noinline, unused))
#else
#define HF_OUTLINED static inline
#endif

/* Where a leaf names one instruction, because gcc would add others around it. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__clang__) && !defined(HF_PLAIN_C)
#define HF_GCC_X86_64
#endif

/* Which way a branch usually goes. Each is the condition itself, and only orders the code. */
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
#define HF_LIKELY(condition) __builtin_expect(condition, 1)
#define HF_UNLIKELY(condition) __builtin_expect(condition, 0)
#else
#define HF_LIKELY(condition) (condition)
#define HF_UNLIKELY(condition) (condition)
#endif

#endif
