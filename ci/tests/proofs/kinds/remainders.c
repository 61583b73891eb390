/* The remainder of the least number by -1 is undefined, and traps on x86. */
#include <limits.h>
#include <stdint.h>

/*@ requires b != 0; assigns \nothing; */
int any(int a, int b)
{
    return a % b; // fails: least number by -1
}

/*@ requires \valid(a) && b != 0; assigns *a; */
void in_place(int64_t *a, int64_t b)
{
    if (b < 5)
        *a %= b; // fails: least number by -1
}

/*@ requires b != 0; assigns \nothing; */
int in_a_condition(int a, int b)
{
    if (a % b == 1) // fails: least number by -1
        return 1;
    return 0;
}

/*@ requires b != 0; assigns \nothing; */
int guarded(int a, int b)
{
    return a != INT_MIN && a % b == 0;
}

/*@ requires b != 0 && c > 0; assigns \nothing; */
int harmless(short a, int b, int c)
{
    return (a % b == 0) + (b % c == 0) + (b % 7 == 0) + ((unsigned)c % (unsigned)b == 0);
}
