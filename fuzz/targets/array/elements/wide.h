/* Elements that are aligned beyond what malloc promises. Each has its item at both ends, to show a
   partial move. */
#include <holdfast/fuzz.h>

#define ELEMENT_FILE "targets/array/elements/wide.h"
#define HIGHEST_VALUE UINT16_MAX
#define IDENTITIES UINT32_MAX

typedef struct element {
    _Alignas(64) hf_item first;
    uint64_t middle[6];
    hf_item last;
} element;

static inline element wrap(hf_item item)
{
    return (element){.first = item, .last = item};
}

static inline hf_item unwrap(element value)
{
    if (value.first != value.last)
        HF_FUZZ_EXPECT("whole_element", value.first, value.last);
    return value.first;
}

static inline uint32_t value_of(element value)
{
    return (uint32_t)unwrap(value);
}
