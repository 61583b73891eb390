/* Each kind of clause, and of term. With -DWRONG each function breaks what is marked. */
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#ifdef WRONG
#define IF_WRONG(wrong, right) (wrong)
#else
#define IF_WRONG(wrong, right) (right)
#endif

/*@ logic integer total{L}(int16_t *a, integer n) = n <= 0 ? 0 : total(a, n - 1) + a[n - 1];
    logic integer copies{L}(int16_t *a, integer n, integer v) =
      n <= 0 ? 0 : copies(a, n - 1, v) + (a[n - 1] == v ? 1 : 0);
    predicate shuffled{L1, L2}(int16_t *a, integer n) =
      \forall integer v; copies{L1}(a, n, v) == copies{L2}(a, n, v);

    lemma squares: \forall integer x; x * x >= IF_WRONG(1, 0); // fails: lemma_squares
*/

/*@ requires 0 <= n <= 1000 && \valid_read(a + (0 .. n - 1));
    assigns \nothing; */
int32_t invariant(const int16_t *a, int n)
{
    int32_t sum = 0;
    /*@ loop invariant 0 <= i <= n;
        loop invariant sum == total(a, i); // fails: invariant
        loop assigns i, sum; */
    for (int i = 0; i < n; i++)
        sum += a[IF_WRONG(i / 2, i)];
    return sum;
}

/*@ requires 0 <= n <= 100;
    assigns \nothing; */
void variant(int n)
{
    int rounds = 0;
    //@ loop variant n; // fails: variant
    do {
        n -= IF_WRONG(n != 7 || rounds++ > 0, 1);
    } while (n > 0);
}

/*@ requires 0 <= n <= 100;
    decreases n; // fails: recursion
    assigns \nothing; */
int recursion(int n, bool is_again)
{
    return n == 0 ? 0 : recursion(n - IF_WRONG(n != 3 || is_again, 1), true);
}

/*@ assigns \nothing; */
int assertion(int x)
{
    if (x > 5)
        /*@ assert x > IF_WRONG(6, 5); */ return 1; // fails: assertion
    else
        return 0;
}

/*@ requires 0 <= n <= 100 && \valid(a + (0 .. n - 1));
    assigns a[0 .. n - 1];
    ensures \forall integer i; 0 <= i < n ==> a[i] == \old(a[n - 1 - i]); // fails: old
*/
void old(int16_t *a, int n)
{
    for (int i = 0; i < IF_WRONG(n, n / 2); i++) {
        int16_t first = a[i];
        a[i] = a[n - 1 - i];
        a[n - 1 - i] = first;
    }
}

/*@ requires 2 <= n <= 100 && \valid(a + (0 .. n - 1));
    assigns a[0 .. n - 1];
    ensures shuffled{Pre, Post}(a, n); // fails: two_states
*/
void two_states(int16_t *a, int n)
{
    int16_t first = a[0];
    a[0] = a[n - 1];
    a[n - 1] = IF_WRONG(a[0], first);
}

/*@ requires 0 <= n <= 100 && \valid(a + (0 .. n - 1));
    assigns a[0 .. n - 1]; */
void loop_labels(int16_t *a, int n)
{
    /*@ loop invariant \forall integer k; i <= k < n ==> a[k] == \at(a[k], LoopEntry);
        loop invariant n == \at(n, Pre); */
    for (int i = 0; i < n; i++) {
        a[i] ^= IF_WRONG(i == 2, 0);
        //@ assert a[i] == \at(a[i], LoopCurrent); // fails: loop_labels
    }
}

/*@ requires \valid(p) && 0 <= *p < 100;
    assigns *p; */
void ghosts(int *p)
{
    ++*p;
    //@ ghost int seen = *p;
    //@ ghost Middle: ;
    *p += IF_WRONG(2, 1);
    //@ assert \at(*p, Middle) == seen;
    //@ assert *p == seen + 1; // fails: ghosts
}

/*@ requires x > INT32_MIN;
    assigns \nothing;
    behavior negative:
      assumes x < 0;
      ensures \result == -x; // fails: behaviors
    behavior other:
      assumes x >= 0;
      ensures \result == \abs(x);
    complete behaviors;
    disjoint behaviors; */
int32_t behaviors(int32_t x)
{
    return x < IF_WRONG(-1, 0) ? -x : x;
}

typedef struct {
    int kept, changed;
} pair;

/*@ requires \valid(p + (0 .. 1));
    assigns p[0 .. 1].changed; // fails: frame
*/
void frame(pair *p)
{
    p[0].changed = p[1].changed = 0;
    p[1].kept ^= IF_WRONG(1, 0);
}

/*@ requires 0 < x < 1000;
    assigns \nothing; */
static int callee(int x)
{
    return x;
}

/*@ requires 0 < x < 500;
    assigns \nothing; */
int caller(int x)
{
    return callee(x - IF_WRONG(1, 0)); // fails: caller
}

/*@ assigns \nothing;
    ensures \result == (uint64_t)(a + b);
    ensures \result == a + b || IF_WRONG(\false, \result < a); // fails: wide
*/
uint64_t wide(uint64_t a, uint64_t b)
{
    return a + b;
}

/*@ requires 0 <= n <= 100 && \valid_read(a + (0 .. n - 1));
    assigns \nothing;
    ensures \result == \sum(0, n - 1, \lambda integer i; a[i] > 0 ? 1 : 0); // fails: sums
*/
int sums(const int16_t *a, int n)
{
    int count = 0;
    for (int i = 0; i < n; i++)
        count += a[i] > IF_WRONG(-1, 0);
    return count;
}

/*@ requires \valid(a) && \valid(b) && *a \in (1 .. 9) && *b \in { 2, 4, 8 };
    assigns *a, *b;
    ensures \subset({ *a, *b }, \union({ 0 }, (1 .. 9)));
    ensures { *a, *b } == \old({ *a, *b }); // fails: sets
*/
void sets(int *a, int *b)
{
    int first = *a;
    *a = *b;
    *b = IF_WRONG(*a, first);
}

/*@ requires \valid(out);
    assigns *out; */
void unwritten(int *out) // fails: unwritten
{
    int *block = malloc(2 * sizeof *block);
    if (block) {
        block[0] = 1;
        *out = block[IF_WRONG(1, 0)];
    }
    free(block);
}

/*@ assigns \nothing; */
bool leaks(int x)
{
    int *block = malloc(sizeof *block); // fails: leaks
    if (!block || IF_WRONG(x == 3, false))
        return false;
    free(block);
    return true;
}

/*@ assigns \nothing; */
const int *keeps(void)
{
    static int *cache;
    return cache ? cache : (cache = calloc(1, sizeof *cache));
}

/*@ assigns \nothing; */
unsigned long_and_deep(unsigned n)
{
    unsigned sum = 0;
    for (unsigned i = 0; i < n; i++)
        sum += i;
    return n == 0 ? sum : long_and_deep(n - 1);
}
