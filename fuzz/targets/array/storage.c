/* An array's life and capacity. */
#include "targets/array/fixture.h"

#include <string.h>

static bool has_allocator(const void *state)
{
    const fixture *f = state;
    return f->instance->has_allocator;
}

HF_FUZZ_ARGUMENT(an_allocator, "allocator")
{
    return hf_fuzz_between(1, 4);
}

OPERATION(43, free, NULL, NULL)
{
    fixture_call(f, ARRAY_FREE, (array_call){0});
    hf_array_model_free(&f->a->model);
}

static void start_again(fixture *f, unsigned allocator)
{
    fixture_call(f, ARRAY_FREE, (array_call){0});
    HF_FUZZ_WRITE("memset(&a, 0xA5, sizeof a);");
    memset(f->a->array, 0xA5, f->instance->size);
    HF_FUZZ_IF_WRITING(
        code_call(f, f->a, fixture_initialiser(allocator), &(array_call){.allocator = allocator}));
    fixture_init(f, f->a, allocator);
}

OPERATION(44, init, NULL, NULL)
{
    start_again(f, 0);
}

OPERATION(45, init_with, has_allocator, &an_allocator)
{
    start_again(f, (unsigned)arguments[0]);
}

OPERATION(46, move, NULL, &a_source)
{
    side *source = source_of(f, arguments[0]);
    bool gives_block = hf_capacity_heap_bytes(&source->model.capacity) > 0;
    fixture_call(f, ARRAY_MOVE, (array_call){.source = source->array});
    hf_array_model_move(&f->a->model, &source->model);
    if (!gives_block)
        return;
    f->a->last_seen = source->last_seen;
    if (hf_fuzz_writing && hf_fuzz_reproduces("stable_pointers") && source != f->a)
        hf_fuzz_write("block_of_a = block_of_b;");
}

/* The structs change places bytewise, as they would inside another container. */
OPERATION(47, exchange, NULL, NULL)
{
    HF_FUZZ_WRITE("exchange(&a, &%s);", code_name(f, f->other));
    side *first = f->a;
    side *second = f->other;
    unsigned char *here = first->array;
    unsigned char *there = second->array;
    for (size_t i = 0; i < f->instance->size; i++) {
        unsigned char byte = here[i];
        here[i] = there[i];
        there[i] = byte;
    }
    first->array = there;
    second->array = here;
    first->may_have_moved = second->may_have_moved = true;
    f->a = second;
    f->other = first;
}

/* Makes a call that starts by reserving, and returns whether that succeeded. */
static bool reserve(fixture *f, array_function function, int64_t count)
{
    int64_t result = fixture_call(f, function, (array_call){.count = count});
    HF_FUZZ_EXPECT("result", hf_capacity_reserve(&f->a->model.capacity, f->heap, 0, count), result);
    return result;
}

OPERATION(48, reserve, NULL, &a_capacity)
{
    reserve(f, ARRAY_RESERVE, arguments[0]);
}

OPERATION(49, shrink, NULL, NULL)
{
    fixture_call(f, ARRAY_SHRINK, (array_call){0});
    hf_capacity_lower(&f->a->model.capacity, f->heap, num_of(f->a));
}

OPERATION(50, reset, NULL, &a_capacity)
{
    if (reserve(f, ARRAY_RESET, arguments[0]))
        hf_list_remove(&f->a->model.list, 0, num_of(f->a));
}

OPERATION(51, empty, NULL, &a_capacity)
{
    if (!reserve(f, ARRAY_EMPTY, arguments[0]))
        return;
    hf_list_remove(&f->a->model.list, 0, num_of(f->a));
    hf_capacity_lower(&f->a->model.capacity, f->heap, arguments[0]);
}
