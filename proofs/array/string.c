/* Borrowed C strings. */
#define HF_NAME array
#define HF_T const char *
#define HF_STRING
#define HF_NO_SORT
#include <holdfast/array.h>
