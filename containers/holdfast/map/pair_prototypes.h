/* The functions that the map and the multimap both have, for one that is declared or implemented. */

#include "../table/prototypes.h"

HF_PROTOTYPE(int32_t, add, hf_self *t, hf_key key, hf_value value);
HF_PROTOTYPE(const hf_value *, find_const, const hf_self *t, hf_key key);
HF_PROTOTYPE(hf_value *, find, hf_self *t, hf_key key);
HF_PROTOTYPE(const hf_value *, find_by_hash_const, const hf_self *t, uint64_t hash,
             HF_FN(key_predicate) test, void *context);
HF_PROTOTYPE(hf_value *, find_by_hash, hf_self *t, uint64_t hash, HF_FN(key_predicate) test,
             void *context);
HF_PROTOTYPE(const hf_key *, key_at, const hf_self *t, int32_t id);
HF_PROTOTYPE(const hf_value *, value_at_const, const hf_self *t, int32_t id);
HF_PROTOTYPE(hf_value *, value_at, hf_self *t, int32_t id);

#ifdef HF_VALUE_EQUAL
HF_PROTOTYPE(const hf_key *, find_key, const hf_self *t, hf_value value);
#endif

#ifdef HF_TABLE_KEY_COPIES
HF_PROTOTYPE(int32_t, generate_key_array, const hf_self *t, int32_t count, hf_key *out);
#endif

#ifdef HF_TABLE_VALUE_COPIES
HF_PROTOTYPE(int32_t, generate_value_array, const hf_self *t, int32_t count, hf_value *out);
#endif

#ifdef HF_OWNED_STRING
HF_PROTOTYPE(int32_t, add_slice, hf_self *t, const char *text, size_t length, hf_value value);
HF_PROTOTYPE(const hf_value *, find_slice_const, const hf_self *t, const char *text, size_t length);
HF_PROTOTYPE(hf_value *, find_slice, hf_self *t, const char *text, size_t length);
#endif
