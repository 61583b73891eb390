/* An order about which the proofs know nothing, for HF_LESS. */
#include "item.h"

/*@ requires is_comparable(x) && is_comparable(y);
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> is_less(x, y); */
bool item_less(item x, item y);

#define HF_LESS item_less
#define HF_LESS_SPEC is_less
