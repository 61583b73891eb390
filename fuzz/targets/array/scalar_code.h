/* Nothing includes this file. A reproducer for an array of scalars borrows from it. */

#define unwrap(pointer) ((hf_item) * (pointer))

#define VALUE_OF(item) (item)
