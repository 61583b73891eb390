/* What the `heap` and `sort` targets share: an array of items, its model, and their checks. Where the
   manual leaves the arrangement free, the model checks the array's and then adopts it. */
#ifndef INSTANCES_ORDERED_FIXTURE_H
#define INSTANCES_ORDERED_FIXTURE_H

#include "instances/ordered/instance.h"
#include "models/array.h"
#include "models/order.h"

extern const ordered_instance *instance;
extern hf_array_model model;

extern const hf_fuzz_setting variant_setting, order_setting, form_setting;
void *ordered_create(const unsigned *settings);
void ordered_destroy(void *state);
void ordered_check(void *state);
void ordered_show(void *state);
size_t ordered_size(const void *state);

#define ORDERED_TARGET(table)                                                                    \
    {                                                                                            \
        .operations = &(table), .create = ordered_create, .destroy = ordered_destroy,            \
        .check = ordered_check, .size = ordered_size, .show = ordered_show,                      \
        .settings = {&variant_setting, &order_setting, &form_setting}, .fails_allocations = true \
    }

extern const hf_fuzz_argument a_value, an_index, a_count, a_pattern, a_spread;
bool has_room(const void *state);
bool has_elements(const void *state);
bool order_is_consistent(void);

/* Counts its comparisons from 0. */
int64_t ordered_call(ordered_function function, int64_t index, hf_item item);

/* Steps the model after a call that adds `item`, and says whether there must have been room. */
bool model_add(hf_item item);
void add_value(int64_t value);
void add_run(int64_t count, int64_t pattern, int64_t spread);
void remove_everything(void);

/* The array must hold the model's elements, in any order. The model then takes that order. */
void expect_same_elements(void);
/* Fails if the element at `index` goes before the one at `earlier`; -1 is no such element. */
void expect_in_order(const char *check, int64_t index, int64_t earlier);
void expect_comparisons(int64_t most);
int64_t floor_log2(int64_t n);

#endif
