/* Names the types that an instance is given, and refuses those that it cannot store.
 *
 *     HF_TYPEDEF(name, type)               takes any spelling, such as `void (*)(int)`
 *     HF_DECLARED_TYPE(name, what, type)   also refuses an array or a const type
 *     HF_INSIDE_TYPE(name, what, type)     also needs it complete, for a struct that is declared
 *     HF_STORED_TYPE(name, what, type)     needs it complete and assignable, for the functions
 *
 * `what` is the parameter's name. Where a static assertion cannot ask, the compiler's own error
 * quotes a name that gives the remedy. The last form then goes on with the nearest type that would
 * do, so that one slip is not reported by every function. */
#ifndef HF_CORE_GIVEN_H
#define HF_CORE_GIVEN_H

#include "base.h"
#include "bytewise.h"

#define HF_GIVEN_TYPE(name) HF_PASTE(name, _given_)
#define HF_INCOMPLETE(name) HF_PASTE(name, _must_be_complete_so_define_it_first_or_use_HF_DECLARE_)
#define HF_HELD_INSIDE(name) \
    HF_PASTE(name, _must_be_defined_first_for_HF_INLINE_HF_FIXED_or_HF_DECLARE_PAIR_)
#define HF_UNASSIGNABLE(name) HF_PASTE(name, _must_be_assignable_so_remove_const_from_its_members_)

#define HF_ASSERT_STORABLE(type, what)                                                         \
    HF_STATIC_ASSERT(!HF_IS_ARRAY_TYPE(type),                                                  \
                     what " is an array type, which cannot be assigned: wrap it in a struct"); \
    HF_STATIC_ASSERT(!HF_IS_CONST_TYPE(type) || HF_IS_ARRAY_TYPE(type),                        \
                     what " is const, and so cannot be stored: remove the outermost const")

/* gcc quotes a member's name, and clang its type's, so both have the remedy. */
#define HF_REQUIRE_COMPLETE(remedy, type)          \
    typedef type HF_PASTE(remedy, t_);             \
    struct remedy {                                \
        HF_PASTE(remedy, t_) HF_PASTE(remedy, m_); \
    }

#if defined(__cplusplus)

#define HF_TYPEDEF(name, ...) using name = __VA_ARGS__
#define HF_IS_ARRAY_TYPE(type) std::is_array<type>::value
#define HF_IS_CONST_TYPE(type) std::is_const<type>::value
#define HF_IS_SAME_TYPE(x, y) (std::is_same<x, y>::value)

/* A type that passed through a template's argument would lose its attributes. */
#define HF_STORED_TYPE(name, what, ...)                                                   \
    HF_TYPEDEF(HF_GIVEN_TYPE(name), __VA_ARGS__);                                         \
    HF_REQUIRE_COMPLETE(HF_INCOMPLETE(name), HF_GIVEN_TYPE(name));                        \
    HF_ASSERT_STORABLE(HF_GIVEN_TYPE(name), what);                                        \
    struct HF_PASTE(name, _kept_) {                                                       \
        typedef HF_GIVEN_TYPE(name) hf_type;                                              \
    };                                                                                    \
    struct HF_PASTE(name, _nearest_) {                                                    \
        typedef std::decay<HF_GIVEN_TYPE(name)>::type hf_type;                            \
    };                                                                                    \
    typedef std::conditional<HF_IS_STORABLE(HF_GIVEN_TYPE(name)), HF_PASTE(name, _kept_), \
                             HF_PASTE(name, _nearest_)>::type::hf_type name

#elif defined(__GNUC__) && !defined(__FRAMAC__)

#define HF_TYPEDEF(name, ...) typedef __typeof__(__VA_ARGS__) name

/* A parameter loses its own qualifier, but an array's goes to its elements and stays. */
#define HF_IS_ARRAY_TYPE(type) !__builtin_types_compatible_p(void(type), void(volatile type))
#define HF_IS_CONST_TYPE(type) __builtin_types_compatible_p(type *, const type *)
#define HF_IS_SAME_TYPE __builtin_types_compatible_p

#define HF_MEMBER_OF(name) ((struct name *)0)->HF_PASTE(name, m_)

#define HF_STORED_TYPE(name, what, ...)                                                    \
    HF_TYPEDEF(HF_GIVEN_TYPE(name), __VA_ARGS__);                                          \
    HF_REQUIRE_COMPLETE(HF_INCOMPLETE(name), HF_GIVEN_TYPE(name));                         \
    HF_ASSERT_STORABLE(HF_GIVEN_TYPE(name), what);                                         \
    HF_TYPEDEF(name, __builtin_choose_expr(HF_IS_STORABLE(HF_GIVEN_TYPE(name)),            \
                                           HF_MEMBER_OF(HF_INCOMPLETE(name)),              \
                                           ((void)0, HF_MEMBER_OF(HF_INCOMPLETE(name))))); \
    HF_REQUIRE_COMPLETE(HF_UNASSIGNABLE(name), name);                                      \
    HF_STATIC_ASSERT(                                                                      \
        sizeof(__typeof__(HF_MEMBER_OF(HF_UNASSIGNABLE(name)) = *(name *)0)) == sizeof(name), "")

#else

#define HF_TYPEDEF(name, ...) typedef __VA_ARGS__ name
#undef HF_ASSERT_STORABLE
#define HF_ASSERT_STORABLE(type, what) HF_NOTHING
#define HF_IS_SAME_TYPE(x, y) 1
#define HF_STORED_TYPE(name, what, ...) HF_TYPEDEF(name, __VA_ARGS__)

#endif

#define HF_IS_STORABLE(type) (!HF_IS_ARRAY_TYPE(type) && !HF_IS_CONST_TYPE(type))

#define HF_DECLARED_TYPE(name, what, ...) \
    HF_TYPEDEF(name, __VA_ARGS__);        \
    HF_ASSERT_STORABLE(name, what)

/* For HF_OWNED_STRING, whose keys only the table may write. */
#define HF_TEXT_TYPE(name, what, ...)                                                  \
    HF_TYPEDEF(HF_GIVEN_TYPE(name), __VA_ARGS__);                                      \
    HF_STATIC_ASSERT(HF_IS_SAME_TYPE(HF_GIVEN_TYPE(name), const char *) ||             \
                         HF_IS_SAME_TYPE(HF_GIVEN_TYPE(name), char *),                 \
                     "the keys of HF_OWNED_STRING are const char *: leave out " what); \
    typedef const char *name

#define HF_INSIDE_TYPE(name, what, ...)        \
    HF_DECLARED_TYPE(name, what, __VA_ARGS__); \
    HF_REQUIRE_COMPLETE(HF_HELD_INSIDE(name), name)

#endif
