/* Owning elements on the default heap, under an unknown comparator. */
#include "../item.h"

void item_drop(item *x);
bool item_clone(item *copy, const item *original);

#define HF_NAME array
#define HF_T item
#define HF_COMPARABLE_SPEC is_comparable
#define HF_DROP item_drop
#define HF_CLONE item_clone
#include <holdfast/array.h>

#include "../owning.h"
