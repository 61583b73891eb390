#include <shop/discount.h>

/*@ lemma less_is_less: \forall integer price, off; 0 <= off ==> price - off <= price; */

int discounted(int price, int off)
{
    return off < price ? price - off : 0;
}
