#define HF_KEY const char *
#define HF_STRING
#define KEY bench_text
#include "holdfast.h"

#define STRING_KEYS
#include "workloads.h"
