/* The functions of a multimap that is declared or implemented. */

#include "../map/pair_prototypes.h"

HF_PROTOTYPE(int32_t, next_for_key, const hf_self *t, int32_t id);
HF_PROTOTYPE(int32_t, num_for_key, const hf_self *t, hf_key key);
HF_PROTOTYPE(int32_t, mark_, const hf_self *t, int32_t id);
HF_PROTOTYPE(int32_t, resume_, const hf_self *t, int32_t mark, int32_t id, int32_t after);

#ifdef HF_TABLE_VALUE_COPIES
HF_PROTOTYPE(int32_t, multi_find, const hf_self *t, hf_key key, int32_t count, hf_value *out);
#endif

#ifdef HF_VALUE_EQUAL
HF_PROTOTYPE(int32_t, find_pair_id, const hf_self *t, hf_key key, hf_value value);
HF_PROTOTYPE(const hf_value *, find_pair_const, const hf_self *t, hf_key key, hf_value value);
HF_PROTOTYPE(hf_value *, find_pair, hf_self *t, hf_key key, hf_value value);
HF_PROTOTYPE(int32_t, add_unique, hf_self *t, hf_key key, hf_value value);
HF_PROTOTYPE(int32_t, remove_single, hf_self *t, hf_key key, hf_value value);
HF_PROTOTYPE(int32_t, remove_pair, hf_self *t, hf_key key, hf_value value);
HF_PROTOTYPE(bool, equals, const hf_self *t, const hf_self *other);
#endif
