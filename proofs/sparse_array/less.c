/* As main.c, with an unknown HF_LESS too. */
#define ITEM_HAS_WORD
#include "../ordered.h"

#include "main.c" /* NOLINT(bugprone-suspicious-include) */
