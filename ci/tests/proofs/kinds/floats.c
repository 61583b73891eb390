/* Arithmetic on floats. */

/*@ requires \is_finite(x) && \is_finite(y) && 0 <= x <= 1000 && 0 <= y <= 1000;
    assigns \nothing;
    ensures 0 <= \result <= 1001; */
double mean(double x, double y)
{
    return (x + y) / 2;
}

/*@ requires \is_finite(x);
    assigns \nothing; */
float doubled(float x)
{
    return x + x; /* fails: is_nan_or_infinite */
}

/*@ requires 0 <= n <= 1000;
    assigns \nothing;
    ensures \result == n + 0.1; // fails: ensures
*/
double rounded(int n)
{
    return n + 0.1;
}
