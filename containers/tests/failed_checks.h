/* Catches what reaches the failure handler. Include it before the container's header. */
#include "support.h"

#include <stdio.h>

static jmp_buf recovery;
static char reported[320];

static void report(const char *message)
{
    (void)snprintf(reported, sizeof reported, "%s", message);
    longjmp(recovery, 1);
}

#define HF_CHECK_FAILED report

#define ASSERT_FAILS(cause, function, ...)                   \
    do {                                                     \
        reported[0] = '\0';                                  \
        if (setjmp(recovery) == 0)                           \
            (void)function(__VA_ARGS__);                     \
        assert_string_equal(reported, #function ": " cause); \
    } while (0)
