/* Elements that own a tracked item, or nothing when they are zero. */
#include <holdfast/fuzz.h>

#define ELEMENT_FILE "targets/array/elements/owner.h"
#define HIGHEST_VALUE UINT16_MAX
#define IDENTITIES 1

typedef struct element {
    hf_item item;
} element;

static inline element wrap(hf_item item)
{
    return (element){item};
}

static inline hf_item unwrap(element value)
{
    return value.item;
}

/* It is read in a way that reports a dropped item. */
static inline uint32_t value_of(element value)
{
    if (value.item != 0)
        (void)hf_item_equal(value.item, value.item);
    return hf_item_value(value.item);
}

static inline void drop_element(const element *value)
{
    if (value->item != 0)
        hf_item_drop(value->item);
}

static inline bool clone_element(element *copy, const element *value)
{
    if (value->item != 0)
        return hf_item_try_clone(&copy->item, value->item);
    copy->item = 0;
    return true;
}
