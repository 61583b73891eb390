/* Borrowed strings, growing as in Unreal 4. */
#define INSTANCE string
#define ELEMENT text
#define HF_STRING
#define HF_DEFAULT text_wrap(ARRAY_DEFAULT_VALUE)
#define HF_GROWTH hf_grow_ue4
#define MODEL_GROWTH hf_model_growth_ue4
#include "instances/array/bind.h"
