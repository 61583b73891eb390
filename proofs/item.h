/* An element about which the proofs know nothing. Its fields have the types of a container's own,
 * so WP has to show that the two never alias. */
#ifndef PROOFS_ITEM_H
#define PROOFS_ITEM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
#ifdef HF_INDEX_64
    int64_t number;
#else
    int32_t number;
#endif
    void *pointer;
#ifdef ITEM_HAS_WORD
    uint64_t word;
#endif
} item;

/*@ axiomatic Item {
      predicate is_comparable(item x);
      logic boolean is_equal(item x, item y);
      logic boolean is_less(item x, item y);
    }
*/

/*@ requires is_comparable(x) && is_comparable(y);
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> is_equal(x, y); */
bool item_equal(item x, item y);

#endif
