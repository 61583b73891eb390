/* Text that has a length, and need not have a terminator. */
#ifndef HF_CORE_SLICE_H
#define HF_CORE_SLICE_H

#include "base.h"

typedef struct hf_slice {
    const char *text; /* may be null if the length is 0 */
    size_t length;
} hf_slice;

/*@ predicate hf_is_slice{L}(char *text, integer length) =
      length <= PTRDIFF_MAX && \valid_read(text + (0 .. length - 1));

    predicate hf_has_nul{L}(char *text, integer length) =
      \exists integer i; 0 <= i < length && text[i] == '\0';
*/

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result.text == text && \result.length == length; */
static inline hf_slice hf_slice_of(const char *text, size_t length)
{
    hf_slice slice = {text, length};
    return slice;
}

/*@ requires text: hf_is_slice(text, length);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_has_nul(text, length); */
static inline bool hf_slice_has_nul(const char *text, size_t length)
{
    /*@ loop invariant passed: i <= length && !hf_has_nul(text, i);
        loop assigns i;
        loop variant length - i; */
    for (size_t i = 0; i < length; i++)
        if (text[i] == '\0')
            return true;
    return false;
}

#endif
