/* Elements are moved bytewise, and no constructor or destructor runs on a slot. That suits every
 * type of C's, and these refuse a type of C++'s that it does not suit. */
#ifndef HF_CORE_BYTEWISE_H
#define HF_CORE_BYTEWISE_H

#include "base.h"

#ifdef __cplusplus
extern "C++" {
#include <type_traits>
}

/* Takes the declarations of the members of a struct. A type that was given to the traits itself
 * would lose its attributes, with a warning. */
#define HF_ASSERT_BYTEWISE(...)                                                        \
    struct HF_FN(members_) {                                                           \
        __VA_ARGS__;                                                                   \
    };                                                                                 \
    static_assert(                                                                     \
        std::is_trivially_copy_constructible<HF_FN(members_)>::value &&                \
            std::is_trivially_destructible<HF_FN(members_)>::value,                    \
        "an element, key or value must be trivially copy-constructible and trivially " \
        "destructible, as it is moved bytewise: store a pointer to it, with a drop hook")

/* A union loses each of these that a member defines, as std::pair does its assignment. */
#define HF_BYTEWISE_MEMBERS(type)                                     \
    type(const type &hf_other)                                        \
    {                                                                 \
        *this = hf_other;                                             \
    }                                                                 \
    type &operator=(const type &hf_other)                             \
    {                                                                 \
        memmove((void *)this, (const void *)&hf_other, sizeof *this); \
        return *this;                                                 \
    }                                                                 \
    ~type()                                                           \
    {                                                                 \
    }                                                                 \
    HF_NOTHING
#else
#define HF_ASSERT_BYTEWISE(...) HF_NOTHING
#define HF_BYTEWISE_MEMBERS(type) HF_NOTHING
#endif

/* A declaration that only takes the semicolon after a macro. */
#define HF_NOTHING HF_STATIC_ASSERT(1, "")

#endif
