/* Tells a failure that has been seen by its stack. A sanitizer's report takes longer than a fork. */
#define _DEFAULT_SOURCE

#include "engine/ordinary/supervision.h"
#include "engine/workers/children.h"

#include <execinfo.h>
#include <stdlib.h>
#include <unistd.h>

/* As many as half are the sanitizer's and the C library's. */
enum { FRAMES = 20 };

void __sanitizer_set_report_path(const char *prefix);
__attribute__((weak)) const char *__asan_get_report_description(void);

void hf_enter_signature(uint64_t signature)
{
    hf_supervision *shared = hf_supervised;
    shared->has_signature = shared->is_repeat = true;
    for (size_t i = 0; i < shared->signature_count; i++)
        if (shared->signatures[i] == signature)
            return;
    if (shared->signature_count == HF_MOST_SIGNATURES) {
        hf_ordinary_totals->unsaved++;
        return;
    }
    shared->signatures[shared->signature_count++] = signature;
    shared->is_repeat = false;
}

/* Each address counts once, in any order, or else a recursion would have signatures without end. */
static uint64_t signature_of(const char *error)
{
    void *frames[FRAMES];
    uint64_t signature = (uintptr_t)error;
    for (int i = backtrace(frames, FRAMES); i-- > 0;) {
        int first = 0;
        while (frames[first] != frames[i])
            first++;
        signature ^= first == i ? hf_hash_in(0, (uintptr_t)frames[i]) : 0;
    }
    return signature;
}

static void end_if_repeat(const char *error)
{
    static bool has_failed;
    hf_supervision *shared = hf_supervised;
    if (!shared || has_failed || (shared->runner && shared->runner != getpid()))
        return;
    has_failed = true;
    hf_enter_signature(signature_of(error));
    if (!shared->is_repeat)
        __sanitizer_set_report_path(getenv("HF_FUZZ_REPORTS"));
    else if (shared->is_running)
        _exit(1);
}

/* With its handle_abort and the like, every signal comes here too. */
void __asan_on_error(void)
{
    end_if_repeat(__asan_get_report_description());
}

void __ubsan_on_report(void)
{
    end_if_repeat("undefined behaviour");
}

static void on_exit_call(void)
{
    if (hf_supervised->is_running)
        end_if_repeat("exit");
}

void hf_watch_exits(void)
{
    /* Its first call loads a library, which a crashed process should not have to do. */
    void *frame = NULL;
    backtrace(&frame, 1);
    atexit(on_exit_call);
}
