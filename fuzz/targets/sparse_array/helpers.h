/* What the calls need beside the array. Reproducers borrow these. */

typedef HF_T element;

/* Elements are equal, and ordered, by their low 16 bits. The rest tells them apart. */
#define VALUE_OF(element) ((uint32_t)(element) % 65536)

static inline bool has_remainder(const element *candidate, void *context)
{
    return VALUE_OF(*candidate) % 7 == *(const uint32_t *)context;
}

static inline bool is_greater(const element *x, const element *y, void *context)
{
    (void)context;
    return VALUE_OF(*x) > VALUE_OF(*y);
}

static inline hf_item item_at(const element *place)
{
    return place ? *place : 0;
}
