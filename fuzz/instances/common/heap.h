/* Tracked memory for a container. Include it before the container's header. */
#ifndef INSTANCES_COMMON_HEAP_H
#define INSTANCES_COMMON_HEAP_H

#include "instances/common/size_classes.h"

#include <holdfast/fuzz.h>
#include <string.h>

#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#include <holdfast/core/allocator.h>

#include "instances/common/allocators.h"

#endif
