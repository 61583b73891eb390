#include <unordered_map>

#define CONTENDER "std::unordered_map"
#define TABLE std::unordered_map
#include "standard.h"
