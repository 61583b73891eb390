/* Right code that a careless check would blame. With -DWRONG each function breaks what is marked. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#ifdef WRONG
#define IF_WRONG(wrong, right) (wrong)
#else
#define IF_WRONG(wrong, right) (right)
#endif

/*@ assigns HF_NEW_MEMORY(int);
    ensures \result != \null; // fails: or_abort
*/
int *or_abort(void)
{
    int *block = malloc(sizeof *block);
    if (IF_WRONG(false, !block))
        abort();
    return block;
}

typedef struct __attribute__((packed)) {
    char tag;
    int *block;
} record;

/*@ requires \valid(r);
    assigns r->block, HF_NEW_MEMORY(int); */
void packed(record *r)
{
    int *block = malloc(sizeof *block); // fails: packed
    r->block = IF_WRONG(NULL, block);
}

/*@ assigns \nothing;
    ensures \result == 9; // fails: own_name
*/
size_t own_name(void)
{
    return sizeof __func__ + IF_WRONG(1, 0);
}

/*@ requires 0 < n < 10 && \valid_read(end + (-n .. -1));
    assigns \nothing;
    ensures \result == end[-n]; // fails: backwards
*/
int backwards(const int *end, int n)
{
    return end[IF_WRONG(-1, -n)];
}

/*@ requires valid_read_string(word);
    assigns \nothing;
    ensures \result >= 0; // fails: literal
*/
int literal(const char *word)
{
    return strcmp(word, "goodbye") == 0 ? IF_WRONG(-1, 1) : 0;
}

/*@ requires \valid(p);
    assigns \nothing;
    ensures \valid(\result); // fails: dead_local
*/
int *dead_local(int *p)
{
    int local = 0;
    int *volatile chosen = IF_WRONG(&local, p);
    return chosen;
}

typedef struct {
    int items[4], after;
} row;

/*@ requires \valid(r);
    assigns r->items[0 ..]; // fails: open_range
*/
void open_range(row *r)
{
    *IF_WRONG(&r->after, &r->items[3]) ^= 1;
}

/*@ requires 0 < n < 100;
    assigns \nothing;
    ensures \result == n; // fails: bracketed
*/
int(bracketed)(int n)
{
    int variable_length[n];
    variable_length[n - 1] = n;
    return variable_length[n - 1] + IF_WRONG(n > 5, 0);
}

/*@ assigns \nothing;
    ensures \result == (x > 0 ? 1 : 0); // fails: ghost_before_a_body
*/
int ghost_before_a_body(int x)
{
    //@ ghost int seen = 0;
    if (x > IF_WRONG(1, 0))
        //@ ghost seen = 1; // The return is still the body.
        //@ assert seen == 1;
        return 1;
    //@ assert seen == 0;
    return 0;
}

/* Its caller is to fill the slot that it gives, so the next call may read it. */
typedef struct {
    int *items, count, capacity;
} stack;

/*@ predicate holds(stack *s) =
      \valid(s) && 0 <= s->count <= s->capacity && 0 < s->capacity && HF_MALLOCED(s->items, s->capacity); */

/*@ requires \valid(s) && 0 < capacity < 100;
    assigns *s, HF_NEW_MEMORY(int);
    ensures \result ==> holds(s); */
bool stack_start(stack *s, int capacity)
{
    *s = (stack){malloc((size_t)capacity * sizeof(int)), 0, capacity};
    return s->items != NULL;
}

/*@ requires holds(s) && s->count < s->capacity;
    assigns s->count;
    ensures holds(s) && \result == s->items + \old(s->count); */
int *stack_slot(stack *s)
{
    return &s->items[s->count++];
}

/*@ requires holds(s) && s->count > 0;
    assigns \nothing; */
bool stack_has_positive_top(const stack *s)
{
    return s->items[s->count - 1] > 0;
}
