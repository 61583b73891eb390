/* What the calls need beside the table, and what one leaves for the next. Reproducers borrow
 * these. */

static hf_bit_cursor it;

static subject_key keys_out[200];

#define ITEM_AT(pointer) item_at((const subject_key *)(pointer))

static inline hf_item item_at(const subject_key *pointer)
{
    return pointer ? *pointer : UINT32_MAX;
}

static inline bool has_number(const subject_key *candidate, void *context)
{
    return (uint32_t)*candidate == *(const uint32_t *)context;
}

/* Its key is an element's first member. */
static inline bool has_greater_remainder(const subject_element *x, const subject_element *y,
                                         void *context)
{
    (void)context;
    return (uint32_t)ITEM_AT(x) % 7 > (uint32_t)ITEM_AT(y) % 7;
}
