/* The values that a rule's argument may have. Include <holdfast/fuzz.h>, not this file.

   A domain is a range of integers, which a trace chooses from, and a way to turn the one chosen into
   a value. A range alone is a domain of integers, and so is an HF_FUZZ_ARGUMENT. A domain reads the
   model, never the code under test. If it is empty, the operation is skipped. */
#ifndef HF_FUZZ_DOMAINS_H
#define HF_FUZZ_DOMAINS_H

#include "items.h"
#include "target.h"

/* The C type of an argument. */
typedef struct hf_fuzz_type {
    const char *name;
    size_t size;
    int form_; /* how a number is stored in it */
} hf_fuzz_type;

/* One argument on its way from a trace to a rule. */
typedef struct hf_fuzz_draw {
    const char *name;
    const hf_fuzz_type *type;
    int64_t number; /* what the trace chose */
    void *value;    /* where the value goes */
    void *context;  /* the domain's own */
    size_t amount;
    /* False while later arguments are drawn, which may yet rule the operation out. So nothing may be
       made or written then. If the operation runs, each is converted again with this set. */
    bool is_for_call;
} hf_fuzz_draw;

typedef struct hf_fuzz_domain {
    hf_fuzz_range range;
    void (*convert)(const hf_fuzz_draw *draw); /* null gives the number itself */
    void *context;
    size_t amount;
} hf_fuzz_domain;

/* The indices of so many elements, with the middle one as the mark. */
static inline hf_fuzz_range hf_fuzz_below(int64_t count)
{
    hf_fuzz_range range = {0, count - 1, count / 2, 0, 0};
    return range;
}

/* 0 to `high`. The mutator aims at both ends, at `mark`, and beside each. */
static inline hf_fuzz_range hf_fuzz_up_to(int64_t high, int64_t mark)
{
    hf_fuzz_range range = {0, high, mark, 0, 0};
    return range;
}

/* The same range, and now and then one of these higher values. */
static inline hf_fuzz_range hf_fuzz_or_huge(hf_fuzz_range range, int64_t low, int64_t high)
{
    range.far_low = low;
    range.far_high = high;
    return range;
}

/* Those values from `low` to `high` for which `holds` is true. A trace says which, counting from 0.
   The range may have up to 65,536 values. */
hf_fuzz_domain hf_fuzz_such_that(hf_fuzz_range range, bool (*holds)(int64_t value));

/* One of up to seven integers or pointers: HF_FUZZ_ONE_OF(&first, &second), or of "r", "w" and NULL.
   A trace says which, counting from 0, and a reproducer has its source text. */
#define HF_FUZZ_ONE_OF(...)                                     \
    hf_fuzz_one_of_(#__VA_ARGS__, HF_FUZZ_MORE_(~, __VA_ARGS__) \
                                      HF_FUZZ_EACH_(HF_FUZZ_CHOICE_, ~, ~, __VA_ARGS__))

/* A new item with one of these values. The operation gives it away, or to hf_fuzz_discard. */
hf_fuzz_domain hf_fuzz_new_item(hf_fuzz_range values);

/* An item that is only lent, as a key to look for is. */
hf_fuzz_domain hf_fuzz_borrowed_item(hf_fuzz_range values);

/* A pointer to exactly `size` bytes, up to 1 MiB, which last until the operation returns. The trace's
   number n fills them. If n % 4 is 0 they rise from n / 4, if 1 they all equal n / 4, if 2 they are
   scrambled, and if 3 they are text with spaces and line ends. A later domain sees null. */
hf_fuzz_domain hf_fuzz_bytes(size_t size);

/* A domain of your own. `convert` fills `draw->value`, perhaps through these three, and for the call
   may bind `draw->name` to the value's text. */
hf_fuzz_domain hf_fuzz_converted(hf_fuzz_range range, void (*convert)(const hf_fuzz_draw *draw));
void hf_fuzz_give_number(const hf_fuzz_draw *draw, int64_t number);
void hf_fuzz_give_item(const hf_fuzz_draw *draw, hf_item item);
/* A pointer to a copy of `size` bytes, which lasts until the operation returns. */
void hf_fuzz_give_bytes(const hf_fuzz_draw *draw, const void *bytes, size_t size);

/* A block of exactly this size that lasts until the operation returns. It is never refused. */
void *hf_fuzz_scratch(size_t size);

/* What the macros are made of. */
#define HF_FUZZ_CHOICE_(x, k, choice) , (int64_t)(intptr_t)(choice)
hf_fuzz_domain hf_fuzz_one_of_(const char *text, int count, ...);

enum { HF_FUZZ_WORD_, HF_FUZZ_TRUTH_, HF_FUZZ_REAL_, HF_FUZZ_STRUCT_ };
#define HF_FUZZ_TYPE_(type)                            \
    {                                                  \
#type, sizeof(type), HF_FUZZ_FORM_(*(type *)0) \
    }
#define HF_FUZZ_FORM_(value)                                                                  \
    (__builtin_classify_type(value) >= 12  ? HF_FUZZ_STRUCT_                                  \
     : __builtin_classify_type(value) == 8 ? HF_FUZZ_REAL_                                    \
                                           : __extension__ _Generic(value, bool               \
                                                                    : HF_FUZZ_TRUTH_, default \
                                                                    : HF_FUZZ_WORD_))

#endif
