/* Expected: proved (exit 0). One instance is declared and then implemented, another is both at once,
 * and a third is only declared, and is not used. */
#include <stdint.h>

#define HF_NAME ints
#define HF_T int32_t
#define HF_NO_SORT
#define HF_DECLARE
#include <holdfast/array.h>

#define HF_NAME stock
#define HF_KEY int32_t
#define HF_VALUE int64_t
#define HF_SCALAR
#define HF_NO_SORT
#define HF_DECLARE
#define HF_IMPLEMENT
#include <holdfast/map.h>

#define HF_NAME unused
#define HF_OWNED_STRING
#define HF_DECLARE
#include <holdfast/set.h>

#define HF_NAME ints
#define HF_T int32_t
#define HF_NO_SORT
#define HF_IMPLEMENT
#include <holdfast/array.h>

/*@ requires ints_valid(a) && a->num > 0;
    assigns \nothing;
    ensures \result == ints_item(a, a->num - 1); */
int32_t last(const ints *a)
{
    return *ints_at_const(a, ints_num(a) - 1);
}

/*@ requires stock_valid(t) && stock_has(t, key);
    assigns \nothing;
    ensures \result == stock_value_of(t, key); */
int64_t count_of(const stock *t, int32_t key)
{
    return *stock_value_at_const(t, stock_find_id(t, key));
}
