/* Operands whose order is open. */
typedef struct {
    unsigned state, drawn;
} dice;

unsigned ticks;

/*@ assigns ticks; */
static unsigned tick(void)
{
    return ++ticks;
}

/*@ requires \valid(d);
    assigns d->state; */
static unsigned roll(dice *d)
{
    return d->state *= 5;
}

/*@ requires \valid(d) && \valid(out + (0 .. 9));
    assigns *d, ticks, out[0 .. 9]; */
unsigned all(dice *d, unsigned *out)
{
    unsigned i = 0, sum = 0, rolls[4] = {0};
    sum += ticks + tick();                 /* fails: order open */
    ticks += tick();                       /* fails: order open */
    sum += d->state - roll(d);             /* fails: order open */
    unsigned both[2] = {roll(d), roll(d)}; /* fails: order open */
    out[i] = i++;                          /* fails: order open */
    i = i++;                               /* fails: order open */
    sum += d->drawn + roll(d);
    rolls[i++] = roll(d);
    ticks = tick();
    sum += tick() && tick() ? tick() : (tick(), ticks);
    return sum + both[0] + rolls[0];
}
