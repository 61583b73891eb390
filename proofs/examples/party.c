/* Your own functions and element type, proved against the array's contracts:
 *
 *     holdfast prove party.c                    proves
 *     holdfast prove party.c -- -DOFF_BY_ONE    is rejected, with the line of the bad call
 */
#include <stdint.h>

typedef struct hero {
    int16_t health;
    int16_t armour;
} hero;

#define HF_NAME party
#define HF_T hero
#define HF_NO_SORT
#include <holdfast/array.h>

/* Returns the index of a hero with the least health. */
/*@ requires valid: party_valid(p);
    requires not_empty: p->num > 0;
    assigns \nothing;
    ensures in_range: 0 <= \result < p->num;
    ensures least: \forall integer i; 0 <= i < p->num ==>
      party_item(p, \result).health <= party_item(p, i).health; */
int32_t weakest(const party *p)
{
    int32_t best = 0;
#ifdef OFF_BY_ONE
    int32_t last = party_num(p);
#else
    int32_t last = party_num(p) - 1;
#endif
    /*@ loop invariant range: 0 <= i <= last && 0 <= best < p->num;
        loop invariant least: \forall integer k; k == 0 || i < k < p->num ==>
          party_item(p, best).health <= party_item(p, k).health;
        loop assigns i, best;
        loop variant i; */
    for (int32_t i = last; i > 0; i--)
        if (party_at_const(p, i)->health < party_at_const(p, best)->health)
            best = i;
    return best;
}

/* Adds a hero if there is memory. No one else changes, whether or not there is. */
/*@ requires valid: party_valid(p);
    assigns *p, hf_heap, party_slots(p)[..], \at(party_slots(p), Post)[..];
    ensures valid: party_valid(p);
    ensures count: p->num == \old(p->num) + (\result ? 1 : 0);
    ensures joined: \result ==> party_item(p, p->num - 1).health == 100;
    ensures others: \forall integer i; 0 <= i < \old(p->num) ==>
      party_item(p, i) == \old(party_item(p, i)); */
bool recruit(party *p)
{
    hero fresh = {100, 0};
    return party_add(p, fresh) != HF_NONE;
}
