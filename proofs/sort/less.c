/* As main.c, with an unknown HF_LESS too. */
#include "../handle.h"

/*@ axiomatic Order {
      logic boolean is_less(handle x, handle y);
    }
*/

/*@ requires is_comparable(x) && is_comparable(y);
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> is_less(x, y); */
bool item_less(handle x, handle y);

#define HF_LESS item_less
#define HF_LESS_SPEC is_less
#include "main.c" /* NOLINT(bugprone-suspicious-include) */
