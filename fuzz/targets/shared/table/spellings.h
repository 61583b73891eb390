/* The text of each key of the variant that owns strings. Reproducers borrow these. */

/* Key 0 is null and key 1 is empty. Many of the others start alike, or are the start of another. */
static inline size_t spell(int key, char *out)
{
    size_t length = key < 2 ? 0 : (size_t)key / 2;
    memset(out, 'a', length);
    if (length > 0 && key % 2 == 1)
        out[length - 1] = 'b';
    out[length] = '\0';
    return length;
}

/* The next call overwrites it, so a table that kept it would be wrong. */
static inline const char *text_of(int key)
{
    static char text[40];
    (void)spell(key, text);
    return key == 0 ? NULL : text;
}

static inline size_t length_of(int key, bool with_nul)
{
    char text[40];
    return spell(key, text) + with_nul;
}

/* It ends where its block does, so that AddressSanitizer sees a read past it. */
static inline const char *slice_of(int key, bool with_nul)
{
    static char block[40];
    char text[40];
    size_t length = spell(key, text) + with_nul;
    return length == 0 ? NULL : memcpy(block + sizeof block - length, text, length);
}

#define SLICE(key, with_nul) slice_of(key, with_nul), length_of(key, with_nul)

static inline int number_of(const char *text)
{
    return !text ? 0 : !*text ? 1 : 2 * (int)strlen(text) + (strchr(text, 'b') != NULL);
}

static const char *keys_lent[200];

/* The text that the table had for a key, before an add of it. */
static const char *text_before;

/* Its key is an element's first member. */
static inline const char *text_at(const subject *s, int32_t id)
{
    return id < 0 ? NULL : *(const char *const *)subject_at_const(s, id);
}
