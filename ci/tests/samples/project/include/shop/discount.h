#ifndef SHOP_DISCOUNT_H
#define SHOP_DISCOUNT_H

/*@ requires 0 <= price && 0 <= off;
    assigns \nothing;
    ensures never_negative: 0 <= \result <= price; */
int discounted(int price, int off);

#endif
