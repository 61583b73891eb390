/* A program of its own, which exits with 0 if MemorySanitizer works on this machine. */
#include <sanitizer/msan_interface.h>
#include <stdlib.h>

int main(void)
{
    void *block = malloc(1);
    int is_seen = __msan_test_shadow(block, 1) == 0;
    free(block);
    return !is_seen;
}
