/* How libFuzzer goes on after an ordinary target has crashed.

   The runner is the process that fuzzes. Now and then it forks a spare, which sleeps. When the runner
   dies, the supervisor saves its input and wakes the spare. That one makes the same choices again, so
   it loses nothing that libFuzzer had learnt, and leaves out the execution that failed. */
#ifndef HF_ORDINARY_SUPERVISION_H
#define HF_ORDINARY_SUPERVISION_H

#include <semaphore.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

enum { HF_MOST_INPUT_BYTES = 1 << 20, HF_MOST_SIGNATURES = 1000 };

/* The file that HF_FUZZ_TALLY names. It starts as hf_tally does. */
typedef struct hf_ordinary_tally {
    uint64_t executions, operations;
    uint64_t failed, stopped; /* executions; the second for being slow */
    uint64_t unsaved;         /* failures of a new kind, when there was no room for another */
} hf_ordinary_tally;

typedef struct hf_supervision {
    sem_t wake;
    _Atomic pid_t runner, spare; /* There is no spare while the target has threads. */
    _Atomic uint64_t execution;  /* the number of the latest, from 1 */
    _Atomic bool is_running;
    uint64_t left_out;
    bool leaves_out_empty;

    /* Hashes of the stacks that have failed. The runner sets the flag if its own is there. */
    bool is_repeat, has_signature;
    size_t signature_count;
    uint64_t signatures[HF_MOST_SIGNATURES];

    size_t size;
    uint8_t input[HF_MOST_INPUT_BYTES];
} hf_supervision;

extern hf_ordinary_tally *hf_ordinary_totals;

/* Null outside a campaign. Under AFL++, which outlives a crash by itself, it has no runner. */
extern hf_supervision *hf_supervised;

/* Enters a failure's signature, or else sets `is_repeat`. */
void hf_enter_signature(uint64_t signature);

/* The first report with each signature goes to a file, whose name starts with HF_FUZZ_REPORTS. A runner
   that fails as it has before ends at once, with none. This call extends that to `exit`. */
void hf_watch_exits(void);

#endif
