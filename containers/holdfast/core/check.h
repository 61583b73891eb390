/* Run-time checks of preconditions. The proofs show that a call within its contract passes them. */
#ifndef HF_CORE_CHECK_H
#define HF_CORE_CHECK_H

#include <stdio.h>
#include <stdlib.h>

#include "base.h"

#ifdef HF_CHECK_FAILED
#define HF_HANDLER_REPLACED
#endif

/* Reports a broken precondition of `function`. `format` describes up to three values. */
/*@ requires unreachable: \false;
    terminates \true; exits \false;
    assigns \nothing; */
static inline HF_COLD HF_NORETURN void hf_check_failed(const char *function, const char *format,
                                                       long long x, long long y, long long z)
{
    char cause[192], message[320];
    (void)snprintf(cause, sizeof cause, format, x, y, z);
    (void)snprintf(message, sizeof message, "%.120s: %s", function, cause);
#ifdef HF_CHECK_FAILED
    HF_CHECK_FAILED(message);
#else
    (void)fprintf(stderr, "%s\n", message);
#endif
    abort();
}

/*@ requires holds: ok;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_check(bool ok, const char *function, const char *format, int64_t x, int64_t y,
                            int64_t z)
{
#ifdef HF_UNCHECKED
    (void)ok, (void)function, (void)format, (void)x, (void)y, (void)z;
#else
    if (!ok)
        hf_check_failed(function, format, x, y, z);
#endif
}

/* Tells the compiler a fact that is proved at each call, so that it need not test for the
 * opposite. A trusted leaf, whose twin does nothing. UBSan checks it. */
/*@ requires fact: fact;
    terminates \true; exits \false;
    assigns \nothing; */
static inline HF_ALWAYS_INLINE void hf_known(bool fact)
{
#if defined(__GNUC__) && !defined(HF_PLAIN_C)
    fact ? (void)0 : __builtin_unreachable();
#else
    (void)fact;
#endif
}

/* The index of an element. */
/*@ requires index: 0 <= index < num;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_check_index(const char *function, int64_t index, int64_t num)
{
    hf_check((uint64_t)index < (uint64_t)num, function,
             "index %lld, num %lld: expected 0 <= index < num", index, num, 0);
}

/* A place between elements, or at either end. */
/*@ requires index: 0 <= index <= num;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_check_position(const char *function, int64_t index, int64_t num)
{
    hf_check((uint64_t)index <= (uint64_t)num, function,
             "index %lld, num %lld: expected 0 <= index <= num", index, num, 0);
}

/*@ requires range: 0 <= index && 0 <= count && index + count <= num;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_check_range(const char *function, int64_t index, int64_t count, int64_t num)
{
    const char *format = "index %lld, count %lld, num %lld: "
                         "expected 0 <= index <= index + count <= num";
    hf_check((uint64_t)index <= (uint64_t)num, function, format, index, count, num);
    hf_check((uint64_t)count <= (uint64_t)num - (uint64_t)index, function, format, index, count,
             num);
}

/*@ requires count: 0 <= count;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_check_count(const char *function, int64_t count)
{
    hf_check(count >= 0, function, "count %lld: expected 0 <= count", count, 0, 0);
}

/*@ requires given: given;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_check_predicate(const char *function, bool given)
{
    hf_check(given, function, "predicate null: expected a function", 0, 0, 0);
}

/*@ requires given: given;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_check_comparator(const char *function, bool given)
{
    hf_check(given, function, "comparator null: expected a function", 0, 0, 0);
}

/*@ requires not_empty: 0 < num;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_check_not_empty(const char *function, int64_t num)
{
    hf_check(num > 0, function, "num %lld: expected 0 < num", num, 0, 0);
}

#endif
