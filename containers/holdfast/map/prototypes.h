/* The functions of a map that is declared or implemented. */

#include "pair_prototypes.h"

HF_PROTOTYPE(hf_value, find_ref, const hf_self *t, hf_key key);
HF_PROTOTYPE(hf_value *, find_or_add, hf_self *t, hf_key key);
HF_PROTOTYPE(const hf_value *, find_checked_const, const hf_self *t, hf_key key);
HF_PROTOTYPE(hf_value *, find_checked, hf_self *t, hf_key key);
HF_PROTOTYPE(bool, remove_and_copy_value, hf_self *t, hf_key key, hf_value *out);
HF_PROTOTYPE(int32_t, find_many, hf_self *t, int32_t count, const hf_key *keys, hf_value **values);

#ifdef HF_VALUE_EQUAL
HF_PROTOTYPE(bool, equals, const hf_self *t, const hf_self *other);
#endif

#if defined(HF_TABLE_KEY_LESS) && !defined(HF_NO_SORT)
HF_PROTOTYPE(void, key_sort, hf_self *t);
HF_PROTOTYPE(bool, key_stable_sort, hf_self *t);
#endif

#if defined(HF_VALUE_LESS) && !defined(HF_NO_SORT)
HF_PROTOTYPE(void, value_sort, hf_self *t);
HF_PROTOTYPE(bool, value_stable_sort, hf_self *t);
#endif

#ifdef HF_OWNED_STRING
HF_PROTOTYPE(hf_value *, find_or_add_slice, hf_self *t, const char *text, size_t length);
#endif
