/* The registry, as the library is built. */
#include <src/object.c> /* NOLINT(bugprone-suspicious-include) */
