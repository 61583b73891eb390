/* What can be told of an HF_SCALAR element's type at compile time, given an element. */
#ifndef HF_CORE_SCALAR_H
#define HF_CORE_SCALAR_H

#include "base.h"
#include "bytewise.h"

/* Equal values of these may differ in any bit. A class that is refused altogether is let through,
 * so that it gets one error. */
#if defined(__cplusplus)
#define HF_IS_REFUSED(x) (!std::is_trivially_copy_constructible<HF_FN(members_)>::value)
#define HF_IS_IRREGULAR(x) (__is_class(decltype(x)) || __is_union(decltype(x)))
#elif defined(__DEC64_MANT_DIG__) && !defined(__FRAMAC__)
#define HF_IS_REFUSED(x) 0
#define HF_IS_IRREGULAR(x) (__extension__ _Generic(x, _Decimal32 : 1, _Decimal64 : 1, default : 0))
#else
#define HF_IS_REFUSED(x) 0
#define HF_IS_IRREGULAR(x) 0
#endif

#define HF_HASHES_BY_BITS(x) (HF_IS_REFUSED(x) || (sizeof(x) <= 8 && !HF_IS_IRREGULAR(x)))

/* The compilers' classes up to 5 are the integers and the pointers, 8 is the reals, and 9 the
 * complex numbers. */
#if defined(__GNUC__) && !defined(__FRAMAC__)
#define HF_IS_INTEGRAL(x) (__builtin_classify_type(x) <= 5)
#define HF_IS_REAL(x) (__builtin_classify_type(x) == 8)
#define HF_MAY_BE_FLOATING(x) (HF_IS_REAL(x) || __builtin_classify_type(x) == 9)
#else
#define HF_MAY_BE_FLOATING(x) 1
#endif

#endif
