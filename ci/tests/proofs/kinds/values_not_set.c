/* Locals and members that may have no value. */
#include <stdbool.h>

typedef struct {
    int x, y;
} point;

/*@ requires \valid(out);
    assigns *out; */
static bool half(int n, int *out)
{
    if (n % 2)
        return false;
    *out = n / 2;
    return true;
}

/*@ assigns \nothing; */
int tested(int n)
{
    int result;
    return half(n, &result) ? result : 0;
}

/*@ assigns \nothing; */
int not_tested(int n)
{
    int result;
    half(n, &result);
    return result; /* fails: `result` may be read before it has a value */
}

/*@ assigns \nothing; */
int tested_the_wrong_way(int n)
{
    int result;
    bool failed = !half(n, &result);
    if (failed)
        return result; /* fails: `result` */
    return result;
}

/*@ requires \valid(p);
    assigns p->x; */
static void set_x(point *p)
{
    p->x = 1;
}

/*@ requires \valid_read(p);
    assigns \nothing; */
static int get_y(const point *p)
{
    return p->y;
}

/*@ assigns \nothing; */
int a_member(bool read)
{
    point p;
    set_x(&p);
    if (read)
        return get_y(&p); /* fails: `p.y` */
    return p.x;
}

/*@ assigns \nothing; */
point a_copy(void)
{
    point p;
    p.x = 1;
    return p; /* fails: `p.y` */
}

/*@ assigns \nothing; */
int through_an_alias(bool set)
{
    int x;
    int *p = &x;
    if (set)
        *p = 1;
    return *p; /* fails: `x` */
}

/*@ assigns \nothing; */
int under_one_condition(int n)
{
    int x;
    if (n > 5)
        x = 1;
    return n > 7 ? x : 0;
}

/*@ requires 0 < n <= 8;
    assigns \nothing; */
int a_buffer(int n, bool past)
{
    int buffer[9];
    /*@ loop invariant 0 <= i <= n && \initialized(buffer + (0 .. i - 1));
        loop assigns i, buffer[0 .. 7];
        loop variant n - i; */
    for (int i = 0; i < n; i++)
        buffer[i] = i;
    if (past)
        return buffer[n]; /* fails: `buffer[n]` */
    return buffer[n - 1];
}

/*@ assigns \nothing; */
int in_its_own_initialiser(void)
{
    int x = x & 1; /* fails: `x` */
    return x;
}
