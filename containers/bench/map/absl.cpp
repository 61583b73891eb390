#include <absl/container/flat_hash_map.h>

#define CONTENDER "absl::flat_hash_map"
#define TABLE absl::flat_hash_map
#include "standard.h"
