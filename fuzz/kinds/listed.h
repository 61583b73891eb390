/* The model of the kinds that have no keys: a list of each container's elements. */
#ifndef HF_KINDS_LISTED_H
#define HF_KINDS_LISTED_H

#include "kinds/kind.h"

extern const hf_model hf_listed_model;
extern hf_list *hf_elements, *hf_other_elements;
/* A pool's ids, in the order of its elements; or null. */
extern hf_fuzz_handles *hf_element_ids;

/* Steps the model after a call that was given one item to add. */
void hf_finish_adding(size_t place, hf_item item, bool succeeded);
void hf_finish_remove_if(uint32_t modulus, uint32_t remainder);

/* Moves the first `count` of the second container's elements to that place. */
void hf_move_from_other(size_t place, int64_t count);
/* These two are for the kinds that keep their elements in order. */
void hf_finish_splice(bool succeeded);
hf_likeness_of_pair hf_compare_in_order(void);
/* And this for those that do not. */
hf_likeness_of_pair hf_compare_in_any_order(void);

#endif
