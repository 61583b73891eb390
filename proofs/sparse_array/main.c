/* Owning elements on the default heap, with every hook uninterpreted. */
#define ITEM_HAS_WORD
#include "../item.h"

void item_drop(item *x);
bool item_clone(item *copy, const item *original);

#define HF_NAME array
#define HF_T item
#define HF_COMPARABLE_SPEC is_comparable
#define HF_EQUAL item_equal
#define HF_EQUAL_SPEC is_equal
#define HF_DROP item_drop
#define HF_CLONE item_clone
#include <holdfast/sparse_array.h>

#include "../owning.h"
