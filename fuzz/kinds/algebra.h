/* What the algebra of sets and that of bit arrays share. */
#ifndef HF_KINDS_ALGEBRA_H
#define HF_KINDS_ALGEBRA_H

#include "kinds/kind.h"

/* In the order of their numbers, from HF_ALGEBRA. */
typedef enum hf_combination { HF_UNION, HF_INTERSECTION, HF_DIFFERENCE, HF_XOR } hf_combination;
enum { HF_IS_SUBSET = HF_ALGEBRA + 4, HF_IS_DISJOINT };

static inline bool hf_is_in_result(hf_combination how, bool in_to, bool in_from)
{
    return how == HF_UNION          ? in_to || in_from
           : how == HF_INTERSECTION ? in_to && in_from
           : how == HF_DIFFERENCE   ? in_to && !in_from
                                    : in_to != in_from;
}

#define HF_HAS_ALGEBRA(d)                                                                          \
    ((d)->union_with || (d)->intersect_with || (d)->subtract || (d)->xor_with || (d)->is_subset || \
     (d)->is_disjoint)

#endif
