/* The built-in hashes. All are trusted leaves: the proofs hold for any hash, and tests count
 * probes. They resist no attacker, and their values may differ between releases and between
 * machines. */
#ifndef HF_CORE_HASH_H
#define HF_CORE_HASH_H

#include "base.h"

/*@ axiomatic hf_mixers {
      logic integer hf_hash_mix(integer x);
    }
*/

/* A bijection in which every bit of `x` reaches every bit of the result. Cost: O(1). */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_hash_mix(x); */
static inline uint64_t hf_hash_mix(uint64_t x)
{
    x = (x ^ (x >> 32)) * 0x9e3779b97f4a7c15u;
    x = (x ^ (x >> 29)) * 0xbb67ae8584caa73bu;
    return x ^ (x >> 32);
}

/* No bijection, but as good for a table, and shorter where the machine has a wide multiplication.
 * One round is not enough: keys with some strides, such as 361, then cluster. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline uint64_t hf_hash_fold(uint64_t x)
{
#if defined(__SIZEOF_INT128__) && !defined(__FRAMAC__)
    __extension__ unsigned __int128 product = (unsigned __int128)x * 0x9e3779b97f4a7c15u;
    product = (product >> 64 ^ (uint64_t)product) * 0xbb67ae8584caa73bu;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
#else
    return hf_hash_mix(x);
#endif
}

/* Adds `x` to a hash. For a struct, start from a seed and add each field. Cost: O(1). */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline uint64_t hf_hash_combine(uint64_t hash, uint64_t x)
{
    return hf_hash_fold(hash ^ x);
}

/* The hash of `size` bytes. Cost: O(k). */
/*@ requires bytes: \valid_read((char *)start + (0 .. size - 1));
    terminates \true; exits \false;
    assigns \nothing; */
static inline uint64_t hf_hash_bytes(const void *start, size_t size, uint64_t seed)
{
    const char *bytes = (const char *)start;
    uint64_t hash = seed + size * 0x3c6ef372fe94f82bu, word = 0;
    if (size < sizeof word) {
        for (size_t at = 0; at < size; at++)
            word = word << 8 | (unsigned char)bytes[at];
        return hf_hash_combine(hash, word);
    }
    /* The last word overlaps the one before it, which spares a loop over the odd bytes. */
    for (size_t at = 0; at < size - sizeof word; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        hash = hf_hash_combine(hash, word);
    }
    memcpy(&word, bytes + size - sizeof word, sizeof word);
    return hf_hash_combine(hash, word);
}

/* The hash of the bytes before the terminator. `text` may be null. Cost: O(k). */
/*@ requires text: text == \null || valid_read_string(text);
    terminates \true; exits \false;
    assigns \nothing; */
static inline uint64_t hf_hash_string(const char *text, uint64_t seed)
{
    return hf_hash_bytes(text, text ? strlen(text) : 0, seed);
}

#endif
