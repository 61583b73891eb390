/* Preconditions that chance alone would seldom meet. With -DWRONG each function breaks the clause
   that is marked, and only on arguments that are not trivial. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef WRONG
#define IF_WRONG(wrong, right) (wrong)
#else
#define IF_WRONG(wrong, right) (right)
#endif

/*@ requires \valid_read(a + (0 .. n - 1)) && n >= 0;
    requires \forall integer i, j; 0 <= i < j < n ==> a[i] < a[j];
    assigns \nothing;
    ensures \result <==> \exists integer i; 0 <= i < n && a[i] == x; // fails: sorted
*/
bool sorted(const int *a, int n, int x)
{
    int low = 0, high = IF_WRONG(n > 6 ? n - 1 : n, n);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (a[middle] == x)
            return true;
        *(a[middle] < x ? &low : &high) = middle + (a[middle] < x);
    }
    return false;
}

/*@ requires 0 < n && \valid_read(a + (0 .. n - 1));
    requires \forall integer i; 0 < i < n ==> a[(i - 1) / 2] >= a[i];
    assigns \nothing;
    ensures \forall integer i; 0 <= i < n ==> \result >= a[i]; // fails: heap
*/
int heap(const int *a, int n)
{
    return a[IF_WRONG(n > 6, 0)];
}

/*@ requires 0 <= n <= 100 && \valid_read(p + (0 .. n - 1)) && \valid(inverse + (0 .. n - 1));
    requires \separated(p + (0 .. n - 1), inverse + (0 .. n - 1));
    requires \forall integer i; 0 <= i < n ==> 0 <= p[i] < n;
    requires \forall integer i, j; 0 <= i < j < n ==> p[i] != p[j];
    assigns inverse[0 .. n - 1];
    ensures \forall integer i; 0 <= i < n ==> inverse[p[i]] == i; // fails: permutation
*/
void permutation(const int *p, int *inverse, int n)
{
    for (int i = 0; i < n; i++)
        inverse[IF_WRONG(n > 4 ? i : p[i], p[i])] = i;
}

/*@ requires 1000 <= x <= 1010 && y == 3 * x + 7 && z % 16 == 5 && 0 < z < 10000 && (flags & 0x40) != 0;
    assigns \nothing;
    ensures \result == 7; // fails: narrow
*/
int narrow(int x, int y, int z, unsigned flags)
{
    return y - 3 * x + IF_WRONG(z > 100 && flags > 0, 0);
}

typedef struct {
    uint8_t *bytes;
    size_t capacity, head;
    unsigned is_open : 1, mode : 3;
} buffer;

/*@ requires \valid(b) && b->capacity >= 8 && (b->capacity & (b->capacity - 1)) == 0;
    requires b->head < b->capacity && \valid(b->bytes + (0 .. b->capacity - 1));
    requires b->is_open && b->mode == 5;
    assigns b->head;
    ensures b->head == (\old(b->head) + 1) % b->capacity; // fails: power_of_two
*/
void power_of_two(buffer *b)
{
    b->head = (b->head + 1) & (b->capacity - IF_WRONG(2, 1));
}

/*@ requires valid_read_string(s) && 3 <= strlen(s) < 10 && \valid(to + (0 .. strlen(s)));
    requires \separated(to + (0 .. strlen(s)), s + (0 .. strlen(s)));
    assigns to[0 .. strlen(s)];
    ensures strcmp(to, s) == 0; // fails: string
*/
void string(char *to, const char *s)
{
    memcpy(to, s, strlen(s) + 1);
    to[strlen(s) - IF_WRONG(1, 0)] = '\0';
}

typedef struct node {
    struct node *next;
    int value;
} node;

/*@ predicate rising{L}(node *p) =
      p == \null || (\valid(p) && (p->next == \null || \valid(p->next) && p->value < p->next->value) &&
                     rising(p->next));
    logic integer length{L}(node *p) = p == \null ? 0 : 1 + length(p->next); */

/*@ requires rising(p);
    assigns \nothing;
    ensures \result == length(p); // fails: list
*/
int list(const node *p)
{
    int count = 0;
    for (; p && IF_WRONG(count < 3, true); p = p->next)
        count++;
    return count;
}

/*@ requires \valid(a) && \valid(b) && 0 <= *a < 100 && 0 <= *b < 100;
    assigns *a, *b;
    ensures *a == \old(*b) && *b == \old(*a); // fails: aliases
*/
void aliases(int *a, int *b)
{
    if (IF_WRONG(true, a != b)) {
        *a ^= *b;
        *b ^= *a;
        *a ^= *b;
    }
}

/*@ requires \base_addr(first) == \base_addr(last) && first <= last;
    requires \valid_read(first + (0 .. last - first - 1));
    assigns \nothing;
    ensures \result == last - first; // fails: two_pointers
*/
long two_pointers(const int *first, const int *last)
{
    return IF_WRONG((last - first) % 3, last - first);
}

/*@ requires 0 < rows <= 5 && 0 < columns <= 5 && \valid_read(m + (0 .. rows - 1));
    requires \valid_read(m[0 .. rows - 1] + (0 .. columns - 1));
    assigns \nothing;
    ensures \result == m[rows - 1][columns - 1]; // fails: matrix
*/
short matrix(short *const *m, int rows, int columns)
{
    return m[IF_WRONG(rows > 2 ? 0 : rows - 1, rows - 1)][columns - 1];
}

/*@ requires \is_finite(x) && \is_finite(y) && 0 < x < y <= 1;
    assigns \nothing;
    ensures x <= \result <= y; // fails: floats
*/
double floats(double x, double y)
{
    return (x + y) / IF_WRONG(1, 2);
}

static int table[6], used;

/*@ requires 0 <= used < 6;
    assigns used, table[used];
    ensures used == \old(used) + 1 && table[used - 1] == x; // fails: globals
*/
void globals(int x)
{
    table[used] = IF_WRONG(used == 5 ? 0 : x, x);
    used++;
}

/*@ requires \valid_read((node *)context);
    assigns \nothing;
    ensures \result == ((node *)context)->value; // fails: untyped
*/
int untyped(const void *context)
{
    return ((const node *)context)->value & IF_WRONG(~4, ~0);
}

/*@ requires \valid(out);
    assigns *out;
    ensures \result ==> \valid(*out); // fails: no_memory
*/
bool no_memory(int **out)
{
    *out = malloc(sizeof **out);
    return IF_WRONG(true, *out != NULL);
}

/* Its valid states are far too rare to draw, and only its other functions make them. */
typedef struct {
    uint32_t count, digest;
} journal;

/*@ logic integer digest_of(integer n) = n <= 0 ? 0x9E3779B9 : (digest_of(n - 1) * 31 + 7) % 0x100000000;
    predicate in_order(journal *j) = \valid(j) && j->count < 50 && (j->digest ^ digest_of(j->count)) * 3 / 3 == 0; */

/*@ requires \valid(j);
    assigns *j;
    ensures in_order(j); */
void journal_start(journal *j)
{
    *j = (journal){0, 0x9E3779B9};
}

/*@ requires in_order(j) && j->count < 49;
    assigns *j;
    ensures in_order(j); // fails: in_sequence
*/
void in_sequence(journal *j)
{
    j->digest = j->digest * 31 + IF_WRONG(j->count == 3 ? 8 : 7, 7);
    j->count++;
}
