/* How the allocators that a trace can choose round a request. */
#ifndef INSTANCES_COMMON_SIZE_CLASSES_H
#define INSTANCES_COMMON_SIZE_CLASSES_H

#include <stddef.h>
#include <stdint.h>

/* Allocator 0 is the default heap. Each has a rounding rule, or null. */
enum { ALLOCATORS = 5 };
extern const char *const allocator_names[ALLOCATORS + 1];
extern size_t (*const size_classes[ALLOCATORS])(size_t size);

#endif
