/* Checks the parameters of a set, a map or a multimap. Those two have HF_TABLE_PAIRS, and the last
 * HF_TABLE_CHAINS too. From here on HF_T, HF_DROP and HF_CLONE are the key's. */

#define HF_IS_TABLE
#include "../core/strays.h"

#include "owned_parameters.h"

#if !defined(HF_TABLE_KEY_OK)
/* The error is already given. */
#elif !defined(HF_TABLE_PAIRS)
#include "../core/parameters.h"
#elif !defined(HF_KEY)
#error "HF_KEY is missing: define it as the key type"
#elif !defined(HF_VALUE)
#error "HF_VALUE is missing: define it as the value type"
#elif defined(HF_KEY_CLONE) && !defined(HF_KEY_DROP)
#error "HF_KEY_DROP is missing: HF_KEY_CLONE needs it, to undo a copy that fails"
#elif defined(HF_VALUE_CLONE) && !defined(HF_VALUE_DROP)
#error "HF_VALUE_DROP is missing: HF_VALUE_CLONE needs it, to undo a copy that fails"
#elif defined(HF_VALUE_SCALAR) && defined(HF_VALUE_EQUAL)
#error "HF_VALUE_SCALAR conflicts with HF_VALUE_EQUAL: define one"
#else
#define HF_T HF_KEY
#ifdef HF_KEY_DROP
#define HF_DROP HF_KEY_DROP
#endif
#ifdef HF_KEY_CLONE
#define HF_CLONE HF_KEY_CLONE
#endif
#include "../core/parameters.h"
#endif

#if !defined(HF_ELEMENT_OK)
/* The error is already given. */
#elif !defined(HF_EQUAL) && defined(HF_WITH_BODIES)
#error "HF_EQUAL is missing: define it with HF_HASH, or define HF_SCALAR or HF_STRING"
#elif !defined(HF_HASH) && !defined(HF_SCALAR) && !defined(HF_STRING) && defined(HF_WITH_BODIES)
#error "HF_HASH is missing: HF_EQUAL needs a hash that agrees with it"
#elif defined(HF_HASH) && defined(HF_SEED)
#error "HF_SEED conflicts with HF_HASH: it seeds only the built-in hashes"
#else
#define HF_TABLE_PARAMETERS_OK

/* Short names for the instance's types, and for the names of the sparse array that it is built
 * on. No variable can hide a tag. */
#define hf_table struct HF_NAME
#define hf_key HF_PASTE(HF_NAME, _key)
#define hf_value HF_PASTE(HF_NAME, _value)
#define hf_sparse HF_PASTE(HF_NAME, _slots)
#define HF_SLOTS(name) HF_PASTE(HF_NAME, _slots_##name)

/* A pair needs its value complete, so a declaration leaves it to the implementation unless asked. */
#if defined(HF_DECLARE_PAIR) ? defined(HF_WITH_STRUCT) : defined(HF_WITH_BODIES)
#define HF_TABLE_WITH_PAIR
#endif

#ifndef HF_SEED
#define HF_SEED 0
#endif
#if defined(HF_HASH) && !defined(HF_HASH_SPEC)
#define HF_HASH_SPEC HF_HASH
#endif

/* A NaN equals no key, so a user's proof may not offer one. */
#if defined(HF_USER_PROOF) && defined(HF_SCALAR) && !defined(HF_COMPARABLE_SPEC)
#define HF_COMPARABLE_SPEC(x) HF_EQUAL(x, x)
#endif

#if defined(HF_DEFAULT) && !defined(HF_DEFAULT_SPEC)
#define HF_DEFAULT_SPEC HF_DEFAULT
#endif

#ifdef HF_VALUE_SCALAR
#define HF_VALUE_EQUAL(x, y) ((x) == (y))
#ifndef HF_VALUE_LESS
#define HF_VALUE_LESS(x, y) HF_SCALAR_LESS(x, y)
#endif
#endif

/* What is known of the key's hooks must outlast them: parts.h uses their names again. */
#ifdef HF_STRING
#define HF_TABLE_STRINGS
#endif
#ifdef HF_LESS
#define HF_TABLE_KEY_LESS
#endif
#if defined(HF_DROP) || defined(HF_VALUE_DROP)
#define HF_TABLE_OWNS
#endif
#if defined(HF_CLONE) || !defined(HF_DROP)
#define HF_TABLE_KEY_COPIES
#endif
#if defined(HF_VALUE_CLONE) || !defined(HF_VALUE_DROP)
#define HF_TABLE_VALUE_COPIES
#endif
#if defined(HF_TABLE_KEY_COPIES) && defined(HF_TABLE_VALUE_COPIES)
#define HF_TABLE_COPIES
#endif
#endif
