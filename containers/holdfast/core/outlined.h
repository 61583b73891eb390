/* Starts a function that is seldom called, and would only crowd its callers' loops. Without
 * optimisation it is `inline`, since gcc would otherwise compile it whether or not it is called. */
#ifndef HF_CORE_OUTLINED_H
#define HF_CORE_OUTLINED_H

#include "base.h"

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(HF_PLAIN_C)
#define HF_OUTLINED static __attribute__((noinline, unused))
#else
#define HF_OUTLINED static inline
#endif

#endif
