/* Over-aligned elements on the library's own heap. */
#define INSTANCE aligned
#define ELEMENT wide
#define HF_EQUAL(a, b) (hf_item_value((a).first) == hf_item_value((b).first))
#define HF_INDEX_64
#define REAL_HEAP
#include "instances/array/bind.h"
