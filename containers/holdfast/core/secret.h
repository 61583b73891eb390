/* The secret that every hash takes, so that keys which collide cannot be worked out beforehand.
 *
 * All the source files and shared libraries of a process need the same one, however they were
 * linked or loaded. So none draws its own. Each derives it from something random that the system
 * gave the whole process, and that a fork keeps. */
#ifndef HF_CORE_SECRET_H
#define HF_CORE_SECRET_H

#include <stdio.h>

#include "base.h"

/* Frama-C cannot parse the ways of asking the system. The proofs hold for any secret. */
#if defined(__FRAMAC__) && !defined(HF_HASH_SECRET)
#define HF_HASH_SECRET 0
#endif

#ifdef __cplusplus
extern "C" {
#endif

/*@ axiomatic hf_mixers {
      logic integer hf_hash_mix(integer x);
      logic integer hf_hash_square(integer x);
      logic integer hf_secret;
    }
*/

/* A bijection in which every bit of `x` reaches every bit of the result. It takes no secret. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_hash_mix(x); */
static inline uint64_t hf_hash_mix(uint64_t x)
{
    x = (x ^ (x >> 32)) * 0x9e3779b97f4a7c15u;
    x = (x ^ (x >> 29)) * 0xbb67ae8584caa73bu;
    return x ^ (x >> 32);
}

#ifdef __GNUC__
#define HF_LOAD_SHARED(word) __atomic_load_n(&(word), __ATOMIC_RELAXED)
#define HF_STORE_SHARED(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELAXED)
#else
#define HF_LOAD_SHARED(word) (*(volatile uintptr_t *)&(word))
#define HF_STORE_SHARED(word, value) (*(volatile uintptr_t *)&(word) = (value))
#endif

/* A secret is made from one word, which every machine can load at once. It has 63 bits, so that a
 * table can keep it in a signed field, which the proofs tell from the words of its slots. */
#define HF_SECRET_WORD(number) \
    ((uintptr_t)(hf_hash_mix((uint64_t)(number) ^ 0x3c6ef372fe94f82bu) >> 1))

#ifdef HF_HASH_SECRET
#define HF_SECRET_PINNED
#endif

/* Through this, one file pins the secret of those that it is linked with, such as a library that
 * was built without the setting. Its address is null if none does. */
#if defined(__ELF__) && defined(__GNUC__)
#define HF_SHARES_PIN
/*@ terminates \true; exits \false;
    assigns \nothing; */
__attribute__((weak, visibility("default"))) uint64_t hf_pinned_secret(void);

#ifdef HF_HASH_SECRET
/* NOLINTNEXTLINE(misc-definitions-in-headers) */
uint64_t hf_pinned_secret(void)
{
    return (uint64_t)(HF_HASH_SECRET);
}
#endif
#endif

#ifndef HF_HASH_SECRET
#if defined(__GNUC__) && !defined(__cplusplus)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnested-externs"
#endif
/* Unless it is pinned, a number that differs from one process to the next. The systems' functions
 * are declared here because their headers define hundreds of common names. */
static inline HF_COLD uint64_t hf_process_number(void)
{
#ifdef HF_SHARES_PIN
    if (hf_pinned_secret)
        return hf_pinned_secret();
#endif
#if defined(__linux__) && defined(__GNUC__)
    extern unsigned long hf_getauxval(unsigned long) __asm__("getauxval");
    const unsigned long at_random = 25, address = hf_getauxval(at_random);
    if (address != 0) {
        /* The C library guards the stack with one half, and pointers with the other. The result
         * gives neither away. */
        uint64_t halves[2];
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        memcpy(halves, (const void *)address, sizeof halves);
        return hf_hash_mix(halves[0]) ^ halves[1];
    }
#endif
#ifdef _WIN32
    __declspec(dllimport) void *__stdcall EncodePointer(void *);
    return (uintptr_t)EncodePointer(NULL);
#else
    /* Where the C library was loaded, which is random only if the system makes it so. */
    return (uintptr_t)&fgetpos;
#endif
}
#if defined(__GNUC__) && !defined(__cplusplus)
#pragma GCC diagnostic pop
#endif
#endif

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_secret && \result <= INT64_MAX; */
static inline uint64_t hf_hash_secret(void)
{
#ifdef HF_HASH_SECRET
    uintptr_t word = HF_SECRET_WORD(HF_HASH_SECRET);
#else
    static uintptr_t known; /* Threads that race to fill it store the same value. */
    uintptr_t word = HF_LOAD_SHARED(known);
    if (HF_UNLIKELY(word == 0)) {
        word = HF_SECRET_WORD(hf_process_number());
        HF_STORE_SHARED(known, word);
    }
#endif
    return sizeof word < sizeof(uint64_t) ? hf_hash_mix(word) >> 1 : word;
}

#ifdef __cplusplus
}
#endif

#endif
