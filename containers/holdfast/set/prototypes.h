/* The functions of a set that is declared or implemented. */

#include "../table/prototypes.h"

HF_PROTOTYPE(int32_t, add, hf_self *t, hf_key element);
HF_PROTOTYPE(const hf_key *, find_const, const hf_self *t, hf_key key);
HF_PROTOTYPE(hf_key *, find, hf_self *t, hf_key key);
HF_PROTOTYPE(const hf_key *, find_by_hash_const, const hf_self *t, uint64_t hash,
             HF_FN(key_predicate) test, void *context);
HF_PROTOTYPE(hf_key *, find_by_hash, hf_self *t, uint64_t hash, HF_FN(key_predicate) test,
             void *context);
HF_PROTOTYPE(bool, includes, const hf_self *t, const hf_self *other);
HF_PROTOTYPE(bool, equals, const hf_self *t, const hf_self *other);

#ifdef HF_TABLE_COPIES
HF_PROTOTYPE(bool, union, hf_self *t, const hf_self *a, const hf_self *b);
HF_PROTOTYPE(bool, intersect, hf_self *t, const hf_self *a, const hf_self *b);
HF_PROTOTYPE(bool, difference, hf_self *t, const hf_self *a, const hf_self *b);
HF_PROTOTYPE(int32_t, to_array, const hf_self *t, int32_t count, hf_key *out);
#endif

#if defined(HF_TABLE_KEY_LESS) && !defined(HF_NO_SORT)
HF_PROTOTYPE(void, sort, hf_self *t);
HF_PROTOTYPE(bool, stable_sort, hf_self *t);
#endif

#ifdef HF_OWNED_STRING
HF_PROTOTYPE(int32_t, add_slice, hf_self *t, const char *text, size_t length);
HF_PROTOTYPE(const hf_key *, find_slice, const hf_self *t, const char *text, size_t length);
#endif
