/* The program that tests a file's contracts without an engine, and replays and shrinks inputs.

       search find FOLDER SEED MOST_RUNS STEPS...   with a number of steps for each function
       search shrink INPUT OUTPUT
       search run INPUT...                          HF_CONTRACT_TRANSCRIPT may name a file for C

   `find` leaves a shrunk script in the folder for each way of failing. It counts steps and not
   seconds, so a seed gives the same result on every machine. */
#define _DEFAULT_SOURCE

#include "contracts/drivers/trials.h"
#include "engine/sharing.h"
#include "runtime/random.h"
#include "runtime/runtime.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A crash costs a new process. A failure is first looked for again, in case a shorter run has it. */
enum {
    STEPS_OF_A_CRASH = 200000,
    MOST_KNOWN = 64,
    FURTHER_RUNS = 3000,
    FURTHER_STEPS = 4000000,
    SHORT_SCRIPT = 200
};
enum { FIRST_TRIALS = 400, LATER_TRIALS = 120, THOROUGH_TRIALS = 2000, THOROUGH_FAILURES = 6 };

typedef struct progress {
    int function;
    long runs, most_runs, steps_left;
    uint64_t seed;
} progress;

typedef struct known {
    uint64_t signature;
    bool was_first;
} known;

static known failures[MOST_KNOWN];
static int failure_count;
static hf_script found;

static void save(const char *path, const hf_script *script)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(script->text, 1, script->length, file) != script->length ||
        fclose(file) != 0)
        hf_fuzz_give_up("cannot write %s: %s", path, strerror(errno));
}

/* Gives null if it is longer than a script may be. */
static const hf_script *load(const char *path)
{
    static hf_script input;
    FILE *file = fopen(path, "rb");
    if (!file)
        hf_fuzz_give_up("cannot read %s: %s", path, strerror(errno));
    input.length = fread(input.text, 1, HF_LONGEST_SCRIPT, file);
    input.text[input.length] = '\0';
    bool is_whole = fgetc(file) == EOF;
    fclose(file);
    if (!hf_is_script((const uint8_t *)input.text, input.length))
        return &input;
    /* A null would end it early. No line can be read with a question mark in that place. */
    for (char *at = input.text; at < input.text + input.length; at++)
        *at = (char)(*at == '\r' && at[1] != '\n' ? '\n' : *at ? *at : '?');
    return is_whole ? &input : NULL;
}

static hf_ending run_input(const hf_script *input)
{
    const uint8_t *bytes = (const uint8_t *)input->text;
    return hf_is_script(bytes, input->length) ? hf_run_script(input->text)
                                              : hf_run_choices(bytes, input->length, 0);
}

/* ---- find ---- */

/* Gives the index of the last run's first failure that is new, or -1. */
static int first_new(void)
{
    for (int i = 0; i < hf_failures_seen->count && failure_count < MOST_KNOWN; i++) {
        bool is_known = false;
        for (int j = 0; j < failure_count; j++)
            is_known |= failures[j].signature == hf_failures_seen->signatures[i] &&
                        (failures[j].was_first || i > 0 || hf_failures_seen->may_have_missed);
        if (!is_known)
            return i;
    }
    return -1;
}

static void run_next(progress *now)
{
    hf_random random = {now->seed << 32 ^ (uint64_t)now->runs++};
    uint8_t choices[] = {(uint8_t)now->function, (uint8_t)(now->function >> 8)};
    hf_start_trial();
    hf_run_choices(choices, sizeof choices, hf_random_bits(&random));
    now->steps_left -= hf_checker.steps;
}

static bool has_time(const progress *now)
{
    return now->runs < now->most_runs && now->steps_left > 0;
}

static void run_until_new(void *context)
{
    for (progress *now = context; has_time(now) && first_new() < 0;)
        run_next(now);
}

static bool has_failure(const known *failure)
{
    for (int i = 0; i < hf_failures_seen->count && (i == 0 || !failure->was_first); i++)
        if (hf_failures_seen->signatures[i] == failure->signature)
            return true;
    return false;
}

static size_t call_count(const hf_script *script)
{
    size_t breaks = 0;
    for (size_t i = 0; i < script->length; i++)
        breaks += script->text[i] == '\n';
    return breaks - 1;
}

/* Shrinking can drop a call, but not turn what several have built into one's arguments. */
static bool is_better(void)
{
    if (!has_failure(&failures[failure_count - 1]))
        return false;
    size_t calls = call_count(hf_script_so_far);
    return calls == call_count(&found) ? hf_script_so_far->length < found.length
                                       : calls < call_count(&found);
}

static void run_until_better(void *context)
{
    hf_stop_recording();
    for (progress *now = context; has_time(now) && !is_better();)
        run_next(now);
}

static void take_script(const hf_script *script)
{
    found.length = script->length;
    memcpy(found.text, script->text, script->length + 1);
}

static void write_up(const char *folder, const progress *now, int index)
{
    static progress *further;
    char path[4096];
    further = further ? further : hf_shared_memory(sizeof *further);
    known *failure = &failures[failure_count++];
    *failure = (known){hf_failures_seen->signatures[index], index == 0};
    take_script(hf_script_so_far);
    *further =
        (progress){now->function, now->runs, now->runs + FURTHER_RUNS, FURTHER_STEPS, now->seed};
    while (has_time(further) && (found.length > SHORT_SCRIPT || call_count(&found) > 1)) {
        further->steps_left -=
            hf_in_child(run_until_better, further) ? 0 : STEPS_OF_A_CRASH + hf_failures_seen->steps;
        if (is_better())
            take_script(hf_script_so_far);
    }
    hf_shrink_script(&found, failure->signature, failure->was_first,
                     failure_count > THOROUGH_FAILURES ? LATER_TRIALS : FIRST_TRIALS);
    snprintf(path, sizeof path, "%s/%02d-%d-%ld.calls", folder, failure_count, now->function,
             now->runs);
    save(path, &found);
}

static int find(int count, char **words)
{
    progress *now = hf_shared_memory(sizeof *now);
    hf_prepare_trials();
    hf_rations_long_runs = true;
    for (int i = 0; i < hf_contract_plan.function_count && 3 + i < count; i++) {
        const hf_function *function = &hf_contract_plan.functions[i];
        bool has_inputs = function->parameter_count > 0 || function->global_count > 0;
        /* With no inputs, only a refused allocation tells two runs apart. */
        long most_runs = strtol(words[2], NULL, 10);
        *now = (progress){i, 0, has_inputs || most_runs < 200 ? most_runs : 200,
                          strtol(words[3 + i], NULL, 10), strtoull(words[1], NULL, 10)};
        while (function->call && has_time(now)) {
            bool has_returned = hf_in_child(run_until_new, now);
            now->steps_left -= has_returned ? 0 : STEPS_OF_A_CRASH + hf_failures_seen->steps;
            if (first_new() >= 0)
                write_up(words[0], now, first_new());
        }
    }
    return 0;
}

/* ---- shrink and run ---- */

static void run_loaded(void *input)
{
    run_input(input);
}

static int shrink(const char *from, const char *to)
{
    const hf_script *input = load(from);
    hf_prepare_trials();
    if (!input)
        return 1;
    hf_in_child(run_loaded, (void *)input);
    take_script(hf_is_script((const uint8_t *)input->text, input->length) ? input
                                                                          : hf_script_so_far);
    if (found.length > 0 && found.length < HF_LONGEST_SCRIPT &&
        found.text[found.length - 1] != '\n')
        found.text[found.length++] = '\n', found.text[found.length] = '\0';
    /* Its heading is then the first line. */
    const char *heading = strstr(found.text, HF_SCRIPT_HEADING);
    if (!heading)
        return 1;
    found.length -= (size_t)(heading - found.text);
    memmove(found.text, heading, found.length + 1);
    if (hf_failures_seen->count > 0)
        hf_shrink_script(&found, hf_failures_seen->signatures[0], true, THOROUGH_TRIALS);
    save(to, &found);
    return 0;
}

static void stop_running(void)
{
    static const char text[] = "\nholdfast: not finished: it goes on for too long\n";
    _exit(write(STDERR_FILENO, text, sizeof text - 1) < 0 || hf_checker.has_failed);
}

static int run(int count, char **paths)
{
    const char *transcript = getenv("HF_CONTRACT_TRANSCRIPT");
    if (transcript &&
        (!(hf_transcript = fopen(transcript, "w")) || setvbuf(hf_transcript, NULL, _IONBF, 0) != 0))
        hf_fuzz_give_up("cannot write %s: %s", transcript, strerror(errno));
    for (int i = 0; i < count; i++) {
        const hf_script *input = load(paths[i]);
        hf_watch_for_hangs(stop_running);
        hf_ending ending = input ? run_input(input) : HF_UNREADABLE;
        bool is_script = !input || hf_is_script((const uint8_t *)input->text, input->length);
        if (ending == HF_UNREADABLE || (is_script && ending > HF_FAILED))
            fprintf(stderr, "\nholdfast: not %s: %s\n",
                    ending == HF_UNREADABLE ? "read" : "finished",
                    input ? hf_why_it_ended() : "it is longer than 256 KiB");
        if (ending == HF_FAILED || ending == HF_UNREADABLE)
            return 1;
    }
    return 0;
}

int main(int count, char **words)
{
    hf_prepare_runs();
    if (count >= 5 && strcmp(words[1], "find") == 0)
        return find(count - 2, words + 2);
    if (count == 4 && strcmp(words[1], "shrink") == 0)
        return shrink(words[2], words[3]);
    if (count >= 2 && strcmp(words[1], "run") == 0)
        return run(count - 2, words + 2);
    hf_fuzz_give_up("expected find, shrink or run, with their operands");
}
