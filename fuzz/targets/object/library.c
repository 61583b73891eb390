/* The library, built with the target so that the engines see its coverage. */
#include <src/object.c> /* NOLINT(bugprone-suspicious-include) */
