/* 64-bit indices, where a count's size in bytes can overflow; removal never shrinks. */
#define INSTANCE index_64
#define ELEMENT int64
#define HF_SCALAR
#define HF_INDEX_64
#define HF_KEEP_SLACK
#include "instances/array/bind.h"
