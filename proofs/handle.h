/* An element about which the proofs know nothing, as item.h has. The prover compares two pointers in
 * one step and two structs in many, and the sorts' proofs do little else. */
#ifndef PROOFS_HANDLE_H
#define PROOFS_HANDLE_H

#include <stdbool.h>

typedef const struct unknown *handle;

/*@ axiomatic Handle {
      predicate is_comparable(handle x);
    }
*/

#endif
