/* Whether this build has the containers poison what they do not use. */
#ifndef TARGETS_SHARED_POISON_H
#define TARGETS_SHARED_POISON_H

#if defined(__has_feature) && !defined(HF_NO_POISON)
#if __has_feature(address_sanitizer)
#define EXPECTS_POISON
#include <sanitizer/asan_interface.h>
#endif
#endif

#endif
