/* The `array` target: every public function of <holdfast/array.h> against its model. */
#include "targets/array/fixture.h"

#include <string.h>

enum { VARIANT, ALLOCATOR };
static const hf_fuzz_setting variant = {"variant", array_variant_names};
static const hf_fuzz_setting allocator = {"allocator", allocator_names};

hf_fuzz_operations array_operations;

static void *create(const unsigned *settings)
{
    static side sides[2];
    static fixture f;
    f.instance = array_variants[settings[VARIANT]];
    f.a = &sides[0];
    f.other = &sides[1];
    f.serial = 0;
    unsigned chosen = f.instance->has_allocator ? settings[ALLOCATOR] : 0;
    HF_FUZZ_IF_WRITING(code_begin(&f, chosen));
    for (size_t i = 0; i < 2; i++) {
        /* In a block of its own, an overrun of inline storage meets a red zone. */
        sides[i].array = hf_fuzz_reallocate(&f, NULL, 0, f.instance->size, f.instance->align);
        fixture_init(&f, &sides[i], chosen);
    }
    if (chosen == 0)
        memset(f.a->array, 0, f.instance->size);
    fixture_settle(&f);
    return &f;
}

static void destroy(void *state)
{
    fixture *f = state;
    side *sides[] = {f->a, f->other};
    for (size_t i = 0; i < 2; i++) {
        if (hf_fuzz_writing && code_has(f, sides[i]))
            code_call(f, sides[i], ARRAY_FREE, &(array_call){0});
        f->instance->call(ARRAY_FREE, sides[i]->array, &(array_call){0});
        hf_fuzz_release(f, sides[i]->array, f->instance->size, f->instance->align);
    }
}

static void check(void *state)
{
    fixture_check(state);
}

static void show(void *state)
{
    fixture_show(state);
}

static size_t size(const void *state)
{
    const fixture *f = state;
    return (size_t)(num_of(f->a) + num_of(f->other));
}

HF_FUZZ_TARGET(array) = {
    .operations = &array_operations,
    .create = create,
    .destroy = destroy,
    .check = check,
    .size = size,
    .show = show,
    .settings = {[VARIANT] = &variant, [ALLOCATOR] = &allocator},
    .fails_allocations = true,
    .fails_clones = true,
};
