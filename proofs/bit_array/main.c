#include <holdfast/bit_array/block.h>
#include <holdfast/bit_array/cursor.h>
