#include <boost/unordered/unordered_flat_map.hpp>

#define CONTENDER "boost::unordered_flat_map"
#define TABLE boost::unordered_flat_map
#include "standard.h"
