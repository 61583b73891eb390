/* Checks the parameters that describe an element, and derives the hooks that they imply. */

#include "base.h"

#if !defined(HF_NO_STRAYS)
/* The error is already given. */
#elif !defined(HF_NAME)
#error "HF_NAME is missing: define it as the name of the container's type"
#elif !defined(HF_T)
#error "HF_T is missing: define it as the element type"
#elif defined(HF_SCALAR) && defined(HF_STRING)
#error "HF_SCALAR conflicts with HF_STRING: define one"
#elif defined(HF_SCALAR) && defined(HF_EQUAL)
#error "HF_SCALAR conflicts with HF_EQUAL: define one"
#elif defined(HF_STRING) && defined(HF_EQUAL)
#error "HF_STRING conflicts with HF_EQUAL: define one"
#elif defined(HF_CLONE) && !defined(HF_DROP)
#error "HF_DROP is missing: HF_CLONE needs it, to undo a copy that fails"
#else
#define HF_ELEMENT_OK

#include "linkage.h"

/* Short names for the instance's types. */
#define hf_element HF_FN(element)
#define hf_predicate HF_FN(predicate)

/* Names an element, key or value. Only the functions need it complete. */
#ifdef HF_WITH_BODIES
#define HF_PART_TYPE HF_STORED_TYPE
#else
#define HF_PART_TYPE HF_DECLARED_TYPE
#endif

#ifdef HF_SCALAR
#define HF_EQUAL(x, y) ((x) == (y))
#ifndef HF_LESS
#define HF_LESS(x, y) HF_SCALAR_LESS(x, y)
#define HF_LESS_IS_BUILT_IN
#endif
#endif

#ifdef HF_STRING
#define HF_EQUAL(x, y) ((x) != NULL && (y) != NULL ? strcmp(x, y) == 0 : (x) == (y))
#define HF_COMPARABLE_SPEC(x) ((x) == NULL || valid_read_string(x))
#ifndef HF_LESS
#define HF_LESS(x, y) ((y) != NULL && ((x) == NULL || strcmp(x, y) < 0))
#endif
#endif

/* A hook's text serves as its ACSL too, unless a twin is given. */
#if defined(HF_EQUAL) && !defined(HF_EQUAL_SPEC)
#define HF_EQUAL_SPEC HF_EQUAL
#endif
#if defined(HF_LESS) && !defined(HF_LESS_SPEC)
#define HF_LESS_SPEC HF_LESS
#endif

#endif
