/* As main.c, with an unknown HF_LESS too. */
#include "../ordered.h"

#include "main.c" /* NOLINT(bugprone-suspicious-include) */
