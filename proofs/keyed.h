/* The parameters of a table whose hooks are all uninterpreted. A set's element is a struct of an
 * integer and a pointer, as item.h has, and so is a pair. Include hooks.h after the template. */
#include "handle.h"

#include <stdint.h>

#ifdef KEYED_PAIRS
typedef handle some_key;
#else
typedef struct {
    int32_t number;
    handle pointer;
} some_key;
#endif
typedef int32_t some_value;

/*@ axiomatic Keyed {
      predicate is_key(some_key x);
      logic integer hash_of_key(some_key x);
      logic boolean is_same_key(some_key x, some_key y);
      logic boolean is_lesser_key(some_key x, some_key y);
      logic boolean is_same_value(some_value x, some_value y);
      logic boolean is_lesser_value(some_value x, some_value y);
    }
*/

/*@ requires is_key(x);
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result == hash_of_key(x); */
uint64_t key_hash(some_key x);

/*@ requires is_key(x) && is_key(y);
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> is_same_key(x, y); */
bool key_equal(some_key x, some_key y);

/*@ requires is_key(x) && is_key(y);
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> is_lesser_key(x, y); */
bool key_less(some_key x, some_key y);

void key_drop(some_key *x);
bool key_clone(some_key *copy, const some_key *original);

#define HF_NAME table
#define HF_COMPARABLE_SPEC is_key
#define HF_HASH key_hash
#define HF_HASH_SPEC hash_of_key
#define HF_EQUAL key_equal
#define HF_EQUAL_SPEC is_same_key
#define HF_LESS key_less
#define HF_LESS_SPEC is_lesser_key

#ifdef KEYED_PAIRS
/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> is_same_value(x, y); */
bool value_equal(some_value x, some_value y);

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> is_lesser_value(x, y); */
bool value_less(some_value x, some_value y);

void value_drop(some_value *x);
bool value_clone(some_value *copy, const some_value *original);

#define HF_KEY some_key
#define HF_KEY_DROP key_drop
#define HF_KEY_CLONE key_clone
#define HF_VALUE some_value
#define HF_VALUE_DROP value_drop
#define HF_VALUE_CLONE value_clone
#define HF_VALUE_EQUAL value_equal
#define HF_VALUE_EQUAL_SPEC is_same_value
#define HF_VALUE_LESS value_less
#define HF_VALUE_LESS_SPEC is_lesser_value
#else
#define HF_T some_key
#define HF_DROP key_drop
#define HF_CLONE key_clone
#endif
