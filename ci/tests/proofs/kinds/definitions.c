/* Recursive definitions, and preconditions that cannot be met. */
typedef struct link {
    struct link *next;
} link;

/*@ logic integer sum{L}(int *a, integer n) = n <= 0 ? 0 : sum(a, n - 1) + a[n - 1];
    logic integer between(integer lo, integer hi) = lo >= hi ? 0 : 1 + between(lo + 1, hi);
    logic integer gcd(integer a, integer b) = b <= 0 || a < 0 ? a : gcd(b, a % b);
    predicate rising{L}(int *a, integer n) = n <= 1 || (a[n - 2] <= a[n - 1] && rising(a, n - 1));

    inductive even(integer n) {
      case zero: even(0);
      case step: \forall integer n; even(n) ==> even(n + 2);
    }

    logic integer up(integer n) = n <= 0 ? 0 : up(n + 1) + 1; // fails: the recursion of up
    logic integer down(integer n) = n == 0 ? 0 : \abs(down(n - 1)) + 1; // fails: of down
    logic integer length{L}(link *p) = p == \null ? 0 : 1 + length(p->next); // fails: of length
    predicate liar(integer n) = !liar(n); // fails: the recursion of liar

    inductive odd(integer n) { // fails: each case of odd
      case flip: \forall integer n; !odd(n) ==> odd(n);
    }
*/

/*@ requires n > 0 && \forall integer i; 0 <= i < n ==> a[i] > 5 && a[i] < 3;
    assigns \nothing; */
int first(int *a, int n) /* fails: no caller can meet them */
{
    return a[0] / (n - n);
}

/*@ requires \valid(p) && \separated(p, p);
    assigns \nothing; */
void apart_from_itself(int *p) /* fails: no caller can meet them */
{
    (void)p;
}
