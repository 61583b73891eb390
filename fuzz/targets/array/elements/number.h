/* Integers. The includer defines `element`. Each file here gives what variant.h lists. */
#include <holdfast/fuzz.h>

#define ELEMENT_FILE "targets/array/elements/number.h"
#define IS_NUMBER
#define HIGHEST_VALUE (sizeof(element) == 1 ? UINT8_MAX : UINT16_MAX)
#define IDENTITIES 1

static inline element wrap(hf_item item)
{
    return (element)item;
}

static inline hf_item unwrap(element value)
{
    return (hf_item)value;
}

static inline uint32_t value_of(element value)
{
    return (uint32_t)value;
}
