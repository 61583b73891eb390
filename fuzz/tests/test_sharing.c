/* Memory that a parent shares with a child, whose container may overrun a block. */
#define _DEFAULT_SOURCE

#include "engine/sharing.h"
#include "tests/testing.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BLOCKS = 8, SIZE = 1 << 20 };

__attribute__((no_sanitize("address", "undefined"))) static void overrun(char *block, int step)
{
    signal(SIGSEGV, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (volatile char *at = block;; at += step)
        *at = 1;
}

static void an_overrun_stops_short_of_other_blocks(void **state)
{
    (void)state;
    char *blocks[BLOCKS];
    for (size_t i = 0; i < BLOCKS; i++)
        blocks[i] = hf_shared_memory(SIZE);
    for (int step = -1; step <= 1; step += 2) {
        int status = 0;
        pid_t child = fork();
        if (child == 0)
            overrun(blocks[BLOCKS / 2], step);
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_int_equal(WTERMSIG(status), SIGSEGV);
    }
    for (size_t i = 0; i < BLOCKS; i++) {
        assert_int_equal(blocks[i][0], i == BLOCKS / 2);
        assert_int_equal(blocks[i][SIZE - 1], i == BLOCKS / 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_overrun_stops_short_of_other_blocks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
