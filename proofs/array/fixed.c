/* Owning elements without equality, in fixed storage, with the run-time checks compiled out. */
#define HF_UNCHECKED
#include "../item.h"

void item_drop(item *x);
bool item_clone(item *copy, const item *original);

#define HF_NAME array
#define HF_T item
#define HF_DROP item_drop
#define HF_CLONE item_clone
#define HF_FIXED 100
#define HF_NO_SORT
#include <holdfast/array.h>

#include "../owning.h"
