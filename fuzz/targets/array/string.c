/* Borrowed strings, growing as in Unreal 4. */
#include "targets/array/elements/text.h"

#define VARIANT 4, string
#define HF_STRING
#define HF_DEFAULT wrap(DEFAULT_VALUE)
#define HF_GROWTH hf_grow_ue4
#define MODEL_GROWTH hf_model_growth_ue4
#include "targets/array/variant.h"
