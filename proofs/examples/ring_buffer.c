/* A queue in a ring that grows. It uses malloc, and none of Holdfast's containers:
 *
 *     holdfast prove ring_buffer.c
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define RING_MOST (1 << 30)

typedef struct {
    int64_t *items;
    int32_t capacity, head, count;
} ring;

/*@ predicate ring_valid{L}(ring *r) =
      \valid(r) && 0 <= r->count <= r->capacity <= RING_MOST &&
      (r->capacity == 0 ? r->items == \null && r->head == 0 :
         HF_MALLOCED(r->items, r->capacity) && 0 <= r->head < r->capacity);

    logic integer place{L}(ring *r, integer i) =
      r->head + i < r->capacity ? r->head + i : r->head + i - r->capacity;

    logic integer nth{L}(ring *r, integer i) = r->items[place(r, i)];

    predicate same_items{L1, L2}(ring *r, integer count) =
      \forall integer i; 0 <= i < count ==> nth{L2}(r, i) == nth{L1}(r, i);
*/

/*@ requires ring_valid(r) && 0 <= i < r->capacity;
    assigns \nothing;
    ensures \result == place(r, i); */
static int32_t place_of(const ring *r, int32_t i)
{
    int32_t at = r->head + i;
    return at < r->capacity ? at : at - r->capacity;
}

/* Doubles a full ring. The items that had wrapped round move to the new half. */
/*@ requires ring_valid(r) && r->count == r->capacity;
    assigns r->capacity, HF_BLOCK_CHANGES(int64_t, r->items);
    ensures valid: ring_valid(r) && (\result ==> r->count < r->capacity);
    ensures items: same_items{Pre, Post}(r, r->count); */
static bool grow(ring *r)
{
    if (r->capacity > RING_MOST / 2)
        return false;
    int32_t capacity = r->capacity == 0 ? 4 : 2 * r->capacity;
    int64_t *items = realloc(r->items, (size_t)capacity * sizeof *items);
    if (!items)
        return false;
    int64_t *new_half = items + r->capacity;
    /*@ loop invariant range: 0 <= i <= r->head;
        loop invariant moved: \forall integer k; 0 <= k < i ==> new_half[k] == items[k];
        loop assigns i, new_half[0 .. r->head - 1];
        loop variant r->head - i; */
    for (int32_t i = 0; i < r->head; i++)
        new_half[i] = items[i];
    r->items = items;
    r->capacity = capacity;
    return true;
}

/* Returns false, with the ring as it was, if there is no memory. */
/*@ requires ring_valid(r);
    assigns r->capacity, r->count, HF_BLOCK_CHANGES(int64_t, r->items);
    ensures valid: ring_valid(r) && r->count == \old(r->count) + (\result ? 1 : 0);
    ensures last: \result ==> nth(r, r->count - 1) == item;
    ensures others: same_items{Pre, Post}(r, \old(r->count)); */
bool ring_push(ring *r, int64_t item)
{
    if (r->count == r->capacity && !grow(r))
        return false;
    r->items[place_of(r, r->count)] = item;
    r->count++;
    return true;
}

/*@ requires ring_valid(r) && r->count > 0;
    assigns r->head, r->count;
    ensures valid: ring_valid(r) && r->count == \old(r->count) - 1;
    ensures first: \result == \old(nth(r, 0));
    ensures others: \forall integer i; 0 <= i < r->count ==> nth(r, i) == \old(nth(r, i + 1)); */
int64_t ring_pop(ring *r)
{
    int64_t item = r->items[r->head];
    r->head = r->head + 1 == r->capacity ? 0 : r->head + 1;
    r->count--;
    return item;
}

/*@ requires ring_valid(r);
    assigns *r, HF_BLOCK_CHANGES(int64_t, r->items);
    ensures ring_valid(r) && r->count == 0 && r->items == \null; */
void ring_free(ring *r)
{
    free(r->items);
    r->items = NULL;
    r->capacity = r->head = r->count = 0;
}
