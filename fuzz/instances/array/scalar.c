/* The plainest array. */
#define INSTANCE scalar
#define ELEMENT int32
#define HF_SCALAR
#include "instances/array/bind.h"
