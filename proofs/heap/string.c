/* Borrowed C strings under their own order. */
#define HF_NAME array
#define HF_T const char *
#define HF_STRING
#include <holdfast/array.h>
