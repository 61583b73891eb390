/* Every option that differs from main.c at once: plain elements with a default and a key, inline
 * storage, an allocator, 64-bit indices, and an uninterpreted growth rule. */
#define HF_INDEX_64
#include "../item.h"

/*@ axiomatic Options {
      logic boolean has_number(item x, integer key);
      logic item the_default;
      logic integer any_growth(integer need, integer max);
    }
*/

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> has_number(x, key); */
bool item_has_key(item x, int key);

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result == the_default; */
item item_default(void);

/*@ requires 0 <= max < need;
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result == any_growth(need, max); */
int64_t any_growth(int64_t need, int64_t max);

#define HF_NAME array
#define HF_T item
#define HF_EQUAL item_equal
#define HF_EQUAL_SPEC is_equal
#define HF_COMPARABLE_SPEC is_comparable
#define HF_KEY int
#define HF_HAS_KEY item_has_key
#define HF_HAS_KEY_SPEC has_number
#define HF_DEFAULT item_default()
#define HF_DEFAULT_SPEC the_default
#define HF_INLINE 4
#define HF_ALLOCATOR
#define HF_GROWTH any_growth
#define HF_NO_SORT
#include <holdfast/array.h>
