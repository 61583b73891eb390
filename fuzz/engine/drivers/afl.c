/* The program that AFL++ runs, in persistent mode with its input in shared memory.

   AFL++'s own driver for libFuzzer targets runs a dummy input before it starts; a container that
   failed on that one would look like a broken tool, not a finding. This file calls AFL++'s run-time
   library directly, so any C compiler can build it. */
#include "engine/drivers/session.h"

int __afl_sharedmem_fuzzing = 1;
extern unsigned char *__afl_fuzz_ptr;
extern unsigned *__afl_fuzz_len;
void __afl_manual_init(void);
int __afl_persistent_loop(unsigned count);
void __sanitizer_cov_trace_pc_guard_init(uint32_t *start, uint32_t *stop);
void __sanitizer_cov_trace_pc_guard(uint32_t *guard);

/* afl-fuzz looks for these in the program's file. */
static const char *volatile signatures[] = {"##SIG_AFL_PERSISTENT##", "##SIG_AFL_DEFER_FORKSRV##"};

enum { TRACES_PER_PROCESS = 100000 };

int main(void)
{
    /* Registered like a module's edges, the size buckets get places of their own in the map. */
    static uint32_t size_guards[HF_SIZE_BUCKETS];
    __sanitizer_cov_trace_pc_guard_init(size_guards, size_guards + HF_SIZE_BUCKETS);
    (void)signatures[0];
    hf_session_open();

    __afl_manual_init();
    if (!__afl_fuzz_ptr)
        hf_give_up("this program takes its input from afl-fuzz; use `replay` to run a file");
    while (__afl_persistent_loop(TRACES_PER_PROCESS)) {
        uint64_t sizes = hf_session_run((hf_bytes){__afl_fuzz_ptr, *__afl_fuzz_len}, NULL);
        for (unsigned bucket = 0; bucket < HF_SIZE_BUCKETS; bucket++)
            if (sizes >> bucket & 1)
                __sanitizer_cov_trace_pc_guard(&size_guards[bucket]);
    }
    return 0;
}
