/* Code and constants that only one of the compiler and Frama-C sees. */
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

#ifdef __FRAMAC__
#define SIZE 8 /* fails: Frama-C sees this code */
#else
#define SIZE 4 /* fails: the compiler sees this code */
#endif

#ifdef __FRAMAC__
#define SMALL(x) (0 <= (x) < SIZE)
/*@ requires SMALL(i);
    assigns \nothing; */
int at(int i);
#endif

int at(int i)
{
    int table[SIZE] = {0};
#ifdef __FRAMAC__
    i = 0; /* fails: Frama-C sees this code */
#endif
    return table[i];
}

/*@ assigns \nothing; */
int64_t limits(void)
{
    int64_t most = RAND_MAX; /* fails: `RAND_MAX` is not to the compiler what it is */
    int_fast16_t fast = 0;   /* fails: `int_fast16_t` */
    return most + fast + INT_MAX + CHAR_BIT + (SIZE_MAX > UINT32_MAX) + EXIT_FAILURE;
}

/*@ assigns \nothing; */
static void done(int *p)
{
    (void)p;
}

/*@ assigns \nothing; */
void leaves(void)
{
    __attribute__((cleanup(done))) int x = 0; /* fails: the attribute `cleanup` */
}
