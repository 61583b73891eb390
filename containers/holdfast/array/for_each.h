/* Looping over the elements. loop.h has the steps. */
#ifndef HF_ARRAY_FOR_EACH_H
#define HF_ARRAY_FOR_EACH_H

/* Loops the pointer `it` over the elements of `a`, a pointer to an array of type `name`, which is
 * evaluated twice. A body that leaves the count or the block changed fails a check, unless it also
 * leaves the loop. */
#define HF_ARRAY_FOR_EACH(name, it, a) HF_ARRAY_LOOP(name, name##_element, name##_data, it, a)
#define HF_ARRAY_FOR_EACH_CONST(name, it, a) \
    HF_ARRAY_LOOP(name, const name##_element, name##_data_const, it, a)

#define HF_ARRAY_LOOP(name, type, data, it, a)                                      \
    for (type *it = data(a), *hf_first_##it = it, *hf_array_##it = name##_hide_(a), \
              *hf_end_##it = name##_end(name##_reveal_(hf_array_##it));             \
         it != hf_end_##it;                                                         \
         name##_check_loop_(name##_reveal_(hf_array_##it), hf_first_##it, hf_end_##it), ++it)

#endif
