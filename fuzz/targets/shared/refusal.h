/* Catches what reaches the failure handler. Include it before the container's header. Reproducers
   borrow these. */
#include <holdfast/fuzz.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

static jmp_buf recovery;

static bool expects_refusal;

static char complaint[320];

/* How many refusals are passed over before the one that runs. */
static int64_t refusals_to_skip;

static inline void catch_check(const char *message)
{
    (void)snprintf(complaint, sizeof complaint, "%s", message);
    if (expects_refusal)
        longjmp(recovery, 1);
    (void)fprintf(stderr, "%s\n", message);
}

#define HF_CHECK_FAILED catch_check

static inline bool complaint_is(const char *function, const char *cause)
{
    size_t length = strlen(function);
    return strncmp(complaint, function, length) == 0 && complaint[length] == ':' &&
           strstr(complaint + length, cause) != NULL;
}

/* `call` must be refused in the name of `function`, with `cause` in the message. Stored traces count
   these, so add a new one after the last. */
#define REFUSED_IN(function, cause, ...)                                     \
    do {                                                                     \
        if (refusals_to_skip-- == 0) {                                       \
            complaint[0] = '\0';                                             \
            expects_refusal = true;                                          \
            if (setjmp(recovery) == 0)                                       \
                (void)(__VA_ARGS__);                                         \
            expects_refusal = false;                                         \
            HF_FUZZ_EXPECT("refusal", true, complaint_is(#function, cause)); \
        }                                                                    \
    } while (0)

#define REFUSES(function, ...) REFUSED_IN(function, "expected", function(__VA_ARGS__))

/* Numbers that are wrong for a container of `size`. They are static, to outlast a longjmp. */
static struct {
    int32_t size, index, position, count, start, length;
} bad;

/* An excess of 0 is the first wrong value above, and -1 below. */
static inline void choose_misuse(int call, int32_t size, int32_t excess)
{
    refusals_to_skip = call;
    bad.size = size;
    bad.index = excess < 0 ? excess : size + excess;
    bad.position = excess < 0 ? excess : size + 1 + excess;
    bad.count = excess < 0 ? excess : -1 - excess;
    bad.start = excess == -1 ? -1 : excess == 2 ? size + 1 : size / 2;
    bad.length = excess == -2 ? -1 : excess == -1 || excess == 2 ? 0 : size - size / 2 + 1 + excess;
}
