#define STRING_KEYS
#include "boost.cpp" // NOLINT(bugprone-suspicious-include)
