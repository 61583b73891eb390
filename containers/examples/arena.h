/* An allocator over one block of the caller's. It hands out powers of two, and keeps a free list
 * for each, so a program whose population is steady stops taking new room. */
#ifndef ARENA_H
#define ARENA_H

#include <string.h>

#include <holdfast/core/allocator.h>

enum { ARENA_GRAIN = 64, ARENA_CLASSES = 24 };

typedef struct arena {
    hf_allocator allocator;
    unsigned char *next, *end;
    void *free_lists[ARENA_CLASSES]; /* linked through each block's first bytes */
    size_t lent;                     /* bytes that have not come back */
} arena;

/* ARENA_CLASSES if the size is too large. */
static inline int arena_class(size_t size)
{
    int rank = 0;
    while (rank < ARENA_CLASSES && (size_t)ARENA_GRAIN << rank < size)
        rank++;
    return rank;
}

/* Containers use this to take the whole of a block as capacity. */
static inline size_t arena_round_up(void *context, size_t size, size_t align)
{
    (void)context, (void)align;
    int rank = arena_class(size);
    return rank < ARENA_CLASSES ? (size_t)ARENA_GRAIN << rank : size;
}

static inline void *arena_take(arena *a, int rank)
{
    size_t size = (size_t)ARENA_GRAIN << rank;
    void *block = a->free_lists[rank];
    if (block) {
        memcpy(&a->free_lists[rank], block, sizeof block);
    } else if (size <= (size_t)(a->end - a->next)) {
        block = a->next;
        a->next += size;
    }
    a->lent += block ? size : 0;
    return block;
}

static inline void arena_release(void *context, void *block, size_t size, size_t align)
{
    arena *a = context;
    int rank = arena_class(size);
    memcpy(block, &a->free_lists[rank], sizeof block);
    a->free_lists[rank] = block;
    a->lent -= arena_round_up(a, size, align);
}

static inline void *arena_reallocate(void *context, void *block, size_t old_size, size_t new_size,
                                     size_t align)
{
    int rank = arena_class(new_size);
    if (rank == ARENA_CLASSES || align > ARENA_GRAIN)
        return NULL;
    if (block && rank == arena_class(old_size))
        return block;
    void *fresh = arena_take(context, rank);
    if (fresh && block) {
        memcpy(fresh, block, old_size < new_size ? old_size : new_size);
        arena_release(context, block, old_size, align);
    }
    return fresh;
}

/* `memory` is aligned to ARENA_GRAIN. The arena must stay where it is. */
static inline void arena_init(arena *a, unsigned char *memory, size_t size)
{
    *a = (arena){.allocator = {arena_reallocate, arena_release, arena_round_up, a},
                 .next = memory,
                 .end = memory + size};
}

#endif
