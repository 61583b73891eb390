/* Checks HF_OWNED_STRING, and defines the parameters that it stands for. */

#if !defined(HF_NO_STRAYS)
/* The error is already given. */
#elif !defined(HF_OWNED_STRING)
#define HF_TABLE_KEY_OK
#define HF_KEY_TYPE HF_PART_TYPE
#elif defined(HF_SCALAR) || defined(HF_EQUAL) || defined(HF_HASH)
#error "HF_OWNED_STRING conflicts with HF_SCALAR, HF_EQUAL and HF_HASH: it compares and hashes text"
#elif defined(HF_DROP) || defined(HF_CLONE) || defined(HF_KEY_DROP) || defined(HF_KEY_CLONE)
#error "HF_OWNED_STRING copies and frees the keys: remove their DROP and CLONE hooks"
#elif defined(HF_USER_PROOF) && (defined(HF_IMPLEMENT) || !defined(HF_DECLARE))
#error "a proof cannot tell when a key of HF_OWNED_STRING is freed: use HF_STRING in this file"
#else
#define HF_TABLE_KEY_OK
#define HF_KEY_TYPE HF_TEXT_TYPE

#undef HF_STRING
#define HF_STRING

#define HF_DROP_TEXT(key) HF_PASTE(HF_NAME, _key_count_owner_)(*(key), false)
#define HF_CLONE_TEXT HF_PASTE(HF_NAME, _key_clone_text_)

#ifdef HF_TABLE_PAIRS
#ifndef HF_KEY
#define HF_KEY const char *
#endif
#define HF_KEY_DROP HF_DROP_TEXT
#define HF_KEY_CLONE HF_CLONE_TEXT
#else
#ifndef HF_T
#define HF_T const char *
#endif
#define HF_DROP HF_DROP_TEXT
#define HF_CLONE HF_CLONE_TEXT
#endif
#endif
