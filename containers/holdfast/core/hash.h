/* The built-in hashes. All are trusted leaves: the proofs hold for any hash, and tests count
 * probes. Each takes the process's secret, so its values mean nothing to another process. They
 * withstand keys that were chosen beforehand, and are not cryptographic. */
#ifndef HF_CORE_HASH_H
#define HF_CORE_HASH_H

#include "base.h"
#include "secret.h"

/* The two halves of the whole product, folded into one. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline uint64_t hf_hash_fold(uint64_t x, uint64_t y)
{
#if defined(HF_GCC_X86_64)
    /* In a loop that is short of registers, gcc would pass a product of 128 bits through memory. */
    uint64_t upper;
    __asm__("mul %3" : "=a"(x), "=d"(upper) : "0"(x), "r"(y) : "cc");
    return x ^ upper;
#elif defined(__SIZEOF_INT128__) && !defined(HF_PLAIN_C)
    __extension__ unsigned __int128 product = (unsigned __int128)x * y;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
#else
    const uint64_t half = 0xffffffffu;
    uint64_t upper = (x >> 32) * (y & half) + ((x & half) * (y & half) >> 32);
    uint64_t lower = (x & half) * (y >> 32) + (upper & half);
    return x * y ^ ((x >> 32) * (y >> 32) + (upper >> 32) + (lower >> 32));
#endif
}

/* Makes one word of two. Each is first masked by a secret of its own. Without those, one could be
 * chosen to undo a change in the other, or to make the product 0. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline uint64_t hf_hash_pair(uint64_t x, uint64_t y, uint64_t secret)
{
    return hf_hash_fold(x ^ secret, y ^ secret * 0x9e3779b97f4a7c15u);
}

/* One product is not enough for a table: keys with some strides then cluster. */
#define HF_HASH_FINISH(hash) hf_hash_fold(hash, 0xbb67ae8584caa73bu)

/* A table's second round on a built-in hash. It is not linear, so keys that are a stride apart end
 * up no more alike than random ones. Its lowest bits are poor, and the index does not read them. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_hash_square(x); */
static inline uint64_t hf_hash_square(uint64_t x)
{
    return x * x;
}

/* Adds `x` to a hash. For a struct, start from a seed or its first field, and add each other field.
 * Cost: O(1). */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline uint64_t hf_hash_combine(uint64_t hash, uint64_t x)
{
    return HF_HASH_FINISH(hf_hash_pair(x, hash, hf_hash_secret()));
}

/* The hash of `size` bytes. Cost: O(k). */
/*@ requires bytes: \valid_read((char *)start + (0 .. size - 1));
    terminates \true; exits \false;
    assigns \nothing; */
static inline uint64_t hf_hash_bytes(const void *start, size_t size, uint64_t seed)
{
    const unsigned char *bytes = (const unsigned char *)start;
    uint64_t secret = hf_hash_secret(), hash = hf_hash_pair(size, seed, secret), words[2] = {0, 0};
    for (size_t at = 0; size - at > sizeof words; at += sizeof words) {
        memcpy(words, bytes + at, sizeof words);
        hash = hf_hash_pair(words[0], words[1] ^ hash, secret);
    }
    /* The last two loads may overlap, which spares a loop over the odd bytes. */
    if (size >= 8) {
        memcpy(&words[0], bytes + (size < 16 ? 0 : size - 16), 8);
        memcpy(&words[1], bytes + size - 8, 8);
    } else if (size >= 4) {
        memcpy(&words[0], bytes, 4);
        memcpy(&words[1], bytes + size - 4, 4);
    } else if (size > 0) {
        words[0] = (uint64_t)bytes[0] << 16 | (uint64_t)bytes[size / 2] << 8 | bytes[size - 1];
    }
    return HF_HASH_FINISH(hf_hash_pair(words[0], words[1] ^ hash, secret));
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
