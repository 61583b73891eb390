/* Holds an instance's hooks against its types. */

#include "slips.h"

#ifdef HF_IS_TABLE
#define HF_DESCRIBED hf_key
#else
#define HF_DESCRIBED hf_element
#endif
#ifdef HF_TABLE_PAIRS
#define HF_DROP_NAME "HF_KEY_DROP"
#else
#define HF_DROP_NAME "HF_DROP"
#endif

#ifdef HF_SCALAR
HF_ASSERT_SCALAR(HF_DESCRIBED, "HF_SCALAR", "HF_EQUAL");
#endif
#ifdef HF_STRING
HF_ASSERT_STRING(HF_DESCRIBED);
#endif
#ifdef HF_VALUE_SCALAR
HF_ASSERT_SCALAR(hf_value, "HF_VALUE_SCALAR", "HF_VALUE_EQUAL");
#endif

#ifdef HF_DROP
HF_ASSERT_DROPS(HF_DROP(hf_p), HF_DROP_NAME);
#endif
#ifdef HF_VALUE_DROP
HF_ASSERT_DROPS(HF_VALUE_DROP(hf_p), "HF_VALUE_DROP");
#endif

#undef HF_DESCRIBED
#undef HF_DROP_NAME
