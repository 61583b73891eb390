/* What the calls need beside the array. Reproducers borrow these. */

/* Accepts the values with one remainder, and counts its calls. */
static struct filter {
    uint32_t modulus, remainder;
    int64_t calls;
} filter;

static inline void *filter_by(uint32_t modulus, uint32_t remainder)
{
    filter = (struct filter){modulus, remainder, 0};
    return &filter;
}

static inline bool accepts(const element *candidate, void *context)
{
    struct filter *by = context;
    by->calls++;
    return value_of(*candidate) % by->modulus == by->remainder;
}

/* The index that a pointer is to, or -1 for null. */
static inline int64_t position(subject *array, const element *pointer)
{
    return pointer ? pointer - subject_data(array) : -1;
}

static inline element *slot(subject *array, int64_t index)
{
    return subject_data(array) ? subject_data(array) + index : NULL;
}

static hf_item visited[2048];

static inline int64_t visit_each(subject *array)
{
    int64_t count = 0;
    HF_ARRAY_FOR_EACH (subject, it, array)
        visited[count++] = unwrap(*it);
    return count;
}

static inline int64_t visit_each_const(const subject *array)
{
    int64_t count = 0;
    HF_ARRAY_FOR_EACH_CONST (subject, it, array)
        visited[count++] = unwrap(*it);
    return count;
}

/* Bytewise, as they would change places inside another container. */
static inline void exchange(subject *x, subject *y)
{
    unsigned char bytes[sizeof *x];
    memcpy(bytes, x, sizeof bytes);
    memcpy(x, y, sizeof bytes);
    memcpy(y, bytes, sizeof bytes);
}
