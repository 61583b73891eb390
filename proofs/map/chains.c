/* What the map shares with the multimap, as the multimap has it. */
#include "../multimap/main.c" /* NOLINT(bugprone-suspicious-include) */
