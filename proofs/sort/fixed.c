/* No heap, and so no buffer. */
#define HF_FIXED 100
#include "main.c" /* NOLINT(bugprone-suspicious-include) */
