/* The names of variables that would hide the type of a sparse array or a table of the same name.
 * Each has 1 if only the functions that copy have such a variable, and else 2. */
#ifndef HF_CORE_TAKEN_H
#define HF_CORE_TAKEN_H

#include "base.h"

#define HF_TAKEN_BY_SPARSE_function 0, 2
#define HF_TAKEN_BY_SPARSE_p 0, 1
#define HF_TAKEN_BY_SPARSE_s 0, 1
#define HF_TAKEN_BY_SPARSE_words 0, 1

#define HF_TAKEN_BY_TABLE_a 0, 1
#define HF_TAKEN_BY_TABLE_count 0, 1
#define HF_TAKEN_BY_TABLE_function 0, 2
#define HF_TAKEN_BY_TABLE_i 0, 1
#define HF_TAKEN_BY_TABLE_k 0, 1
#define HF_TAKEN_BY_TABLE_n 0, 1
#define HF_TAKEN_BY_TABLE_p 0, 1
#define HF_TAKEN_BY_TABLE_t 0, 2
#define HF_TAKEN_BY_TABLE_u 0, 2

#define HF_SECOND_(first, second, ...) second
#define HF_SECOND(...) HF_SECOND_(__VA_ARGS__)
#define HF_NAME_IS_TAKEN(by) HF_SECOND(HF_PASTE(HF_TAKEN_BY_##by##_, HF_NAME), 0, 0)

#endif
