/* The built-in equality, order and hash of strings, of which null is one. */

/* This file stands for a library that is built without the setting, and takes the others' secret. */
#undef HF_HASH_SECRET

#include "targets/shared/episode.h"

#define HF_NAME texts
#define HF_T const char *
#define HF_STRING
#include <holdfast/set.h>

/* In order. Two differ only past their first word of eight bytes, and two only within it. */
static const char *const spellings[] = {NULL, "", "a", "abcdefgh1", "abcdefgh2", "bbcdefgh2"};

/* At every length, on either side of a word, each byte must reach the hash. They end
   where their block does, so that AddressSanitizer sees a read past them. */
static inline void hash_each_byte(size_t size)
{
    char block[40] = {0}, *bytes = block + sizeof block - size;
    uint64_t of_zeros = hf_hash_bytes(bytes, size, 0);
    HF_FUZZ_EXPECT("hash", false, hf_hash_bytes(bytes, size - 1, 0) == of_zeros);
    HF_FUZZ_EXPECT("hash", false, hf_hash_bytes(bytes, size, 1) == of_zeros);
    HF_FUZZ_EXPECT("hash", false, hf_hash_combine(size, 0) == hf_hash_combine(0, size));
    for (size_t at = 0; at < size; at++) {
        bytes[at] = 1;
        HF_FUZZ_EXPECT("hash", false, hf_hash_bytes(bytes, size, 0) == of_zeros);
        bytes[at] = 0;
    }
}

static inline void strings(int first)
{
    texts t = {0};
    char copy[16];
    for (int32_t i = 0; i < 6; i++)
        HF_FUZZ_EXPECT("add", i, texts_add(&t, spellings[(first + i) % 6]));
    texts_sort(&t);
    for (int32_t i = 0; i < 6; i++) {
        const char *text =
            spellings[i] ? memcpy(copy, spellings[i], strlen(spellings[i]) + 1) : NULL;
        HF_FUZZ_EXPECT("find", i, texts_find_id(&t, text));
        for (int32_t k = 1; k < i; k++)
            HF_FUZZ_EXPECT("hash", false, texts_hash(text) == texts_hash(spellings[k]));
    }
    texts_free(&t);
    for (size_t size = 1; size <= 40; size++)
        hash_each_byte(size);
#if defined(HF_SHARES_PIN) && !defined(HF_HASH_SECRET)
    if (hf_pinned_secret)
        HF_FUZZ_EXPECT("secret", (int64_t)hf_pinned_secret(), (int64_t)hf_process_number());
#endif
}

HF_FUZZ_RULE(202, strings, (int, first, A_SMALL_SIZE))
{
    PLAY(strings(first));
}
