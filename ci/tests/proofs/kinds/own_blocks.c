/* Blocks from malloc. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t x;
    double weight;
    char *name;
} item;

/*@ assigns HF_NEW_MEMORY(int32_t); */
int32_t after_realloc(void)
{
    int32_t *p = malloc(sizeof *p);
    if (!p)
        return 0;
    *p = 1;
    int32_t *q = realloc(p, 2 * sizeof *p);
    int32_t first = *p; /* fails: moved or freed */
    free(q ? q : p);
    return first;
}

/*@ requires HF_MALLOCED(p, 1);
    assigns hf_heap; */
void twice(int32_t *p)
{
    free(p);
    free(p); /* fails: precondition of free null_or_from_malloc */
}

/*@ requires HF_MALLOCED(p, 2);
    assigns hf_heap; */
void from_the_middle(int32_t *p)
{
    free(p + 1); /* fails: precondition of free */
}

/*@ assigns hf_heap; */
void of_a_local(void)
{
    int32_t x = 0;
    free(&x); /* fails: precondition of free */
}

/*@ assigns HF_NEW_MEMORY(int32_t); */
void too_small(void)
{
    int32_t *p = (int32_t *)malloc(4);
    if (p)
        p[1] = 0; /* fails: mem_access */
    free(p);
}

/*@ assigns HF_NEW_MEMORY(int32_t); */
void unchecked(void)
{
    int32_t *p = malloc(sizeof *p);
    *p = 0; /* fails: p */
    free(p);
}

/*@ requires 0 < n < 100;
    assigns HF_NEW_MEMORY(item);
    ensures \result != \null ==> HF_MALLOCED(\result, n) && \result[0].name == \null; */
item *zeroed(size_t n)
{
    return calloc(n, sizeof(item));
}

/*@ requires 0 < n < 100 && \valid_read(from + (0 .. n - 1));
    assigns HF_NEW_MEMORY(item);
    ensures \result != \null ==> \result[n - 1].x == from[n - 1].x; */
item *copied(const item *from, size_t n)
{
    item *to = malloc(n * sizeof *to);
    if (to)
        memcpy(to, from, n * sizeof *to);
    return to;
}

/*@ assigns \nothing;
    ensures \result == 0; */
int32_t cleared(void)
{
    item one;
    memset(&one, 0, sizeof one);
    return one.x;
}

/*@ requires \valid(p + (0 .. 3));
    assigns p[0 .. 3]; */
void overlapping(int32_t *p)
{
    memcpy(p + 1, p, 3 * sizeof *p); /* fails: precondition of memcpy no_overlap */
}

/*@ assigns hf_heap; */
char beside_a_literal(void)
{
    const char *text = "a";
    free(malloc(1));
    return text[0];
}

typedef struct {
    int32_t *at;
} bytes;

/*@ requires \valid(b) && HF_MALLOCED(b->at, 1);
    assigns HF_BLOCK_CHANGES(int32_t, b->at);
    ensures HF_MALLOCED(b->at, 1) && b->at[0] == \old(b->at[0]); */
void through_void(bytes *b)
{
    void *moved = realloc(b->at, 8);
    if (moved != NULL)
        b->at = moved;
}
