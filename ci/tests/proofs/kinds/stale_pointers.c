/* Pointers into an array, kept across calls. */
#include <stdint.h>
#define HF_NAME ints
#define HF_T int32_t
#define HF_SCALAR
#include <holdfast/array.h>

typedef struct {
    int32_t *at;
} bookmark;

/*@ requires \valid_read(p);
    assigns \nothing; */
static int32_t peek(const int32_t *p)
{
    return *p;
}

/*@ requires ints_valid(a);
    assigns HF_ARRAY_CHANGES(ints, a);
    ensures ints_valid(a); */
static void grow(ints *a)
{
    ints_add(a, 1);
}

/*@ requires ints_valid(a) && a->num > 0;
    assigns HF_ARRAY_CHANGES(ints, a); */
int32_t through_a_struct(ints *a)
{
    bookmark mark = {ints_at(a, 0)};
    grow(a);
    return *mark.at; /* fails: moved or freed */
}

/*@ requires ints_valid(a) && a->num > 0;
    assigns HF_ARRAY_CHANGES(ints, a); */
int32_t given_to_a_helper(ints *a)
{
    int32_t *p = ints_at(a, 0);
    ints_add(a, 1);
    return peek(p); /* fails: precondition of peek \valid_read(p) */
}

/*@ requires ints_valid(a) && a->num > 0;
    assigns HF_ARRAY_CHANGES(ints, a);
    ensures \valid(\result); // fails: ensures \valid(\result)
*/
int32_t *returned(ints *a)
{
    int32_t *p = ints_at(a, 0);
    ints_free(a);
    return p;
}

/*@ requires ints_valid(a) && \valid(out) && ints_foreign(a, \base_addr(out));
    assigns *out, HF_ARRAY_CHANGES(ints, a); */
void known_to_lie_elsewhere(ints *a, int32_t *out)
{
    grow(a);
    *out = 1;
}

/*@ requires ints_valid(a) && \valid(out);
    assigns *out, *a, hf_heap, ints_slots(a)[..], \at(ints_slots(a), Post)[..]; */
void of_another_type(ints *a, int16_t *out)
{
    ints_add(a, 1);
    *out = 1;
}

int32_t total;

/*@ requires ints_valid(a) && \separated(a, &total);
    assigns HF_ARRAY_CHANGES(ints, a); */
int32_t to_variables(ints *a)
{
    int32_t local = 0;
    grow(a);
    int32_t first = peek(&local);
    return first ^ peek(&total);
}

/*@ assigns HF_NEW_BLOCKS(ints); */
void on_the_stack(void)
{
    int32_t buffer[2] = {0, 0};
    ints a = {buffer, 0, 2};
    ints_free(&a); /* fails: precondition of ints_free */
}
