/* Instantiates the array and defines NAME_instance for it. Include it once in a file, after the
   template's parameters (but HF_NAME and HF_T) and these:

       INSTANCE      the variant's name
       ELEMENT       a kind from elements.h
       MODEL_GROWTH  with HF_GROWTH: the same rule, for the model
       REAL_HEAP     use the library's own default heap, which cannot be made to fail

   What the model needs is read from the parameters here, not asked of the array. */
#include "instances/array/elements.h"

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)

typedef JOIN(ELEMENT, _element) element;
#define wrap JOIN(ELEMENT, _wrap)
#define unwrap JOIN(ELEMENT, _unwrap)

#define HF_NAME subject
#define HF_T element
#define HF_CHECK_FAILED(message)                       \
    HF_FUZZ_FAIL(HF_FUZZ_FAILED_CHECK, "precondition", \
                 "expected a legal call to pass, got \"%s\"", message)

#ifdef REAL_HEAP
/* Past limit() on any platform. A count that the array accepted would really be allocated. */
#define ON_REAL_HEAP 1
#define REFUSED_COUNT (INT64_C(1) << 58)
#else
#define ON_REAL_HEAP 0
#define REFUSED_COUNT (2 * (int64_t)HF_FUZZ_LARGEST_BLOCK)
#define HF_REALLOC hf_fuzz_reallocate
#define HF_FREE hf_fuzz_release
#endif

#ifdef HF_INDEX_64
#define HIGHEST_INDEX INT64_MAX
#else
#define HIGHEST_INDEX INT32_MAX
#endif

#if defined(HF_FIXED)
enum { EMBEDDED = HF_FIXED, LOWERED_LIMIT = HF_FIXED };
#elif defined(HF_INLINE)
enum { EMBEDDED = HF_INLINE, LOWERED_LIMIT = 0 };
#elif defined(HF_LIMIT)
enum { EMBEDDED = 0, LOWERED_LIMIT = HF_LIMIT };
#else
enum { EMBEDDED = 0, LOWERED_LIMIT = 0 };
#endif

#ifndef MODEL_GROWTH
#define MODEL_GROWTH hf_model_growth
#endif

/* The template undefines its parameters, so what they switch on is kept under other names. */
#ifdef HF_DROP
#define OWNS 1
#define VALUE_OF owner_value
#else
#define OWNS 0
#define VALUE_OF hf_item_value
#endif

#ifdef HF_CLONE
#define CLONES 1
#else
#define CLONES 0
#endif

#if defined(HF_SCALAR) || defined(HF_STRING) || defined(HF_EQUAL)
#define COMPARES 1
#else
#define COMPARES 0
#endif

#ifdef HF_KEY
#define HAS_KEY 1
#define KEY_OF(item) ((value_key){hf_item_value(item)})
#else
#define HAS_KEY 0
#define KEY_OF(item) wrap(item)
#endif

#ifdef HF_DEFAULT
#define HAS_DEFAULT 1
#else
#define HAS_DEFAULT 0
#endif

#ifdef HF_ALLOCATOR
#define HAS_ALLOCATOR 1
#else
#define HAS_ALLOCATOR 0
#endif

#ifdef HF_KEEP_SLACK
#define KEEPS_SLACK 1
#else
#define KEEPS_SLACK 0
#endif

#define HF_NO_SORT
#include <holdfast/array.h>

#include "instances/array/helpers.h"

#include "instances/array/calls.h"

static array_view view(void *array)
{
    return (array_view){subject_num(array), subject_max(array), (char *)subject_data(array)};
}

static void read_elements(const void *elements, int64_t count, hf_item *items)
{
    for (int64_t i = 0; i < count; i++)
        items[i] = unwrap((const element *)elements + i);
}

static void write_elements(void *elements, int64_t count, const hf_item *items)
{
    for (int64_t i = 0; i < count; i++)
        ((element *)elements)[i] = wrap(items[i]);
}

#define ADDRESSABLE ((int64_t)(PTRDIFF_MAX / sizeof(element)))
#define NATURAL_LIMIT (ADDRESSABLE < HIGHEST_INDEX ? ADDRESSABLE : HIGHEST_INDEX)

const array_instance JOIN(INSTANCE, _instance) = {
    .source = __BASE_FILE__,
    .size = sizeof(subject),
    .align = _Alignof(subject),
    .rules.element_size = sizeof(element),
    .rules.limit = LOWERED_LIMIT > 0 ? LOWERED_LIMIT : NATURAL_LIMIT,
    .rules.embedded = EMBEDDED,
    .rules.growth = MODEL_GROWTH,
    .rules.keeps_slack = KEEPS_SLACK,
    .element = &JOIN(ELEMENT, _traits),
    .element_align = _Alignof(element),
    .highest_index = HIGHEST_INDEX,
    .refused_count = REFUSED_COUNT,
    .owns = OWNS,
    .clones = CLONES,
    .compares = COMPARES,
    .has_default = HAS_DEFAULT,
    .has_allocator = HAS_ALLOCATOR,
    .has_key = HAS_KEY,
    .on_real_heap = ON_REAL_HEAP,
    .call = call,
    .view = view,
    .read = read_elements,
    .write = write_elements,
};
