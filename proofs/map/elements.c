/* What the map shares with the set, as the set has it. */
#include "../set/main.c" /* NOLINT(bugprone-suspicious-include) */
