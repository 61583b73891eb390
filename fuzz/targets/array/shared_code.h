/* Nothing includes this file. The array's reproducers borrow from it. */

static hf_item visited[4096];

static void exchange(subject *a, subject *b)
{
    unsigned char bytes[sizeof *a];
    memcpy(bytes, a, sizeof bytes);
    memcpy(a, b, sizeof bytes);
    memcpy(b, bytes, sizeof bytes);
}

static void read_every_element(subject *a)
{
    for (subject_index i = 0; i < subject_num(a); i++) {
        volatile hf_item item = unwrap(subject_data(a) + i);
        (void)item;
    }
}

static const void *block_of_a;

static const void *block_of_b;
