/* A key's hash, and what the table assumes of it. */

/*@ axiomatic HF_FN(hashes) {
      logic integer HF_FN(hash_of)(integer identity);
    }
*/

/*@ ghost
  // HF_EQUAL is an equivalence, so it has classes that can be numbered.
  /@ requires HF_FN(key_comparable)(x) && HF_FN(key_comparable)(y);
     terminates \true; exits \false;
     assigns \nothing;
     ensures HF_FN(key_equal)(x, y) <==> HF_FN(key_identity)(x) == HF_FN(key_identity)(y); @/
  void HF_FN(define_identity)(hf_key x, hf_key y);
*/

#ifdef HF_HASH
/*@ ghost
  // Equal keys have the same HF_HASH.
  /@ requires HF_FN(key_comparable)(key);
     terminates \true; exits \false;
     assigns \nothing;
     ensures HF_FN(hash_of)(HF_FN(key_identity)(key)) == (uint64_t)(HF_HASH_SPEC(key)); @/
  void HF_FN(define_hash)(hf_key key);
*/

/*@ logic integer HF_FN(spread)(integer hash) = hf_hash_mix(hash ^ hf_secret); */
#else
/*@ logic integer HF_FN(spread)(integer hash) = hf_hash_square(hash); */

/* The built-in hash; a trusted leaf. */
/*@ requires key: HF_FN(key_comparable)(hf_given);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: hf_under == hf_secret ==>
      \result == HF_FN(hash_of)(HF_FN(key_identity)(hf_given)); */
static inline uint64_t HF_FN(mix_)(hf_key hf_given, uint64_t hf_under)
{
#ifdef HF_STRING
    (void)hf_under;
    return hf_hash_string(hf_given, HF_SEED);
#else
    const uint64_t hf_seed = HF_SEED;
    uint64_t hf_bits = 0;
    HF_STATIC_ASSERT(HF_HASHES_BY_BITS(hf_given),
                     "the built-in hash is for a number or a pointer of at most 64 bits, and not "
                     "for a class or a decimal fraction: define HF_HASH");
    /* -0.0 equals 0.0, but has other bits. It may be either half of a complex number. */
    for (size_t hf_half = 0; hf_half < 2 && HF_MAY_BE_FLOATING(hf_given); hf_half++) {
        hf_key hf_cleared = hf_given;
        memset((char *)&hf_cleared + hf_half * (sizeof(hf_key) / 2), 0, sizeof(hf_key) / 2);
        if (hf_cleared == hf_given)
            hf_given = hf_cleared;
    }
    memcpy(&hf_bits, (const void *)&hf_given, (size_t)hf_lesser(sizeof(hf_key), sizeof hf_bits));
    return hf_hash_fold(hf_bits ^ hf_under, hf_seed ^ hf_under);
#endif
}
#endif

/* The hash that the by_hash functions take for `key`. Cost: O(1). */
/*@ requires key: HF_FN(key_comparable)(hf_given);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(hash_of)(HF_FN(key_identity)(hf_given)); */
HF_PUBLIC uint64_t HF_FN(hash)(hf_key hf_given)
{
#ifdef HF_HASH
    /*@ ghost HF_FN(define_hash)(hf_given); */
    (void)hf_given;
    return (uint64_t)(HF_HASH(hf_given));
#else
    return HF_FN(mix_)(hf_given, hf_hash_secret());
#endif
}

/* The index needs its bits to vary, and to be unknown beforehand. A user's hash may be as weak as
 * the key itself. */
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: secret == hf_secret ==> \result == HF_FN(spread)(hash); */
static inline uint64_t HF_FN(spread_)(uint64_t hash, uint64_t secret)
{
#ifdef HF_HASH
    return hf_hash_mix(hash ^ secret);
#else
    (void)secret;
    return hf_hash_square(hash);
#endif
}

/*@ logic integer HF_FN(filing)(integer identity) = HF_FN(spread)(HF_FN(hash_of)(identity)); */

/* What the index files `key` under, given the secret. */
/*@ requires key: HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: 0 <= secret == hf_secret ==>
      \result == HF_FN(filing)(HF_FN(key_identity)(key)); */
static inline uint64_t HF_FN(filing_under_)(hf_key key, int64_t secret)
{
#ifdef HF_HASH
    uint64_t hash = HF_FN(hash)(key);
#else
    uint64_t hash = HF_FN(mix_)(key, (uint64_t)secret);
#endif
    return HF_FN(spread_)(hash, (uint64_t)secret);
}

/* The same, under the process's: a table has no copy before its first add. */
/*@ requires key: HF_FN(key_comparable)(key);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == HF_FN(filing)(HF_FN(key_identity)(key)); */
static inline uint64_t HF_FN(filing_)(hf_key key)
{
    return HF_FN(filing_under_)(key, (int64_t)hf_hash_secret());
}
