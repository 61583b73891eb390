/* What comes before an instance. end.h closes it. */
#include "base.h"
#include "given.h"
#ifdef HF_WITH_BODIES
#include "allocator.h"
#include "check.h"
#include "growth.h"
#elif defined(HF_ALLOCATOR)
#include "allocator.h"
#endif
#ifdef HF_WITH_PROTOTYPES
#include "layout.h"
#include "prototype.h"
#endif

/* A template comes after its user's declarations, so any of its names may shadow one of them. An
 * implementation repeats its declaration's prototypes, and may add to them. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wredundant-decls"
#ifdef __cplusplus
#pragma GCC diagnostic ignored "-Wignored-attributes"
#endif
#if defined(__cplusplus) && defined(__clang__)
#pragma GCC diagnostic ignored "-Wreturn-type-c-linkage"
#endif
#if defined(__clang__) && __clang_major__ >= 13
#pragma GCC diagnostic ignored "-Wordered-compare-function-pointers"
#endif
#endif

/* Only the compiler can see that a name is used twice, or was never declared. Its error quotes the
 * constant, so each is named as the remedy. */
#if !defined(HF_WITH_PROTOTYPES)
#define HF_CLAIM_NAME enum { HF_NAME_CLAIM }
#elif !defined(HF_WITH_BODIES)
#define HF_CLAIM_NAME                    \
    enum {                               \
        HF_NAME_CLAIM,                   \
        HF_DECLARATION_CLAIM,            \
        HF_FN(layout_) = HF_LAYOUT,      \
        HF_FN(inside_) = HF_LAYOUT_COUNT \
    }
#elif defined(HF_WITH_STRUCT)
#define HF_CLAIM_NAME enum { HF_BODIES_CLAIM, HF_NAME_CLAIM }
#else
#define HF_CLAIM_NAME                                                             \
    enum { HF_BODIES_CLAIM = HF_DECLARATION_CLAIM };                              \
    HF_STATIC_ASSERT(                                                             \
        HF_FN(layout_) == HF_LAYOUT && HF_FN(inside_) == HF_LAYOUT_COUNT,         \
        "HF_IMPLEMENT differs from HF_DECLARE: give both the same template, and " \
        "the same HF_ALLOCATOR, HF_INDEX_64, HF_INLINE, HF_FIXED and HF_DECLARE_PAIR")
#endif
#define HF_NAME_CLAIM HF_FN(is_instantiated_twice_so_change_HF_NAME_or_define_only_HF_IMPLEMENT_)
#define HF_BODIES_CLAIM HF_FN(is_implemented_twice_so_remove_one_HF_IMPLEMENT_)
#define HF_DECLARATION_CLAIM HF_FN(has_no_declaration_so_include_it_or_define_HF_DECLARE_too_)

HF_CLAIM_NAME;
