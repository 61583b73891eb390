"""Times each engine on each fault of the zoo, from no corpus, and shrinks what it finds.

    python3 ci/tests/benchmark_zoo.py [PART_OF_A_NAME ...]

Exits 1 if a median is over 10 seconds, or a trace over 2 operations longer than the shortest known.
"""

import math
import statistics
import sys
import tempfile
import time
from pathlib import Path

import zoo

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from holdfast_cli import processes, progress  # noqa: E402
from holdfast_cli.fuzzing import budgets, corpus, engines, programs, selection  # noqa: E402
from holdfast_cli.fuzzing.msan import building  # noqa: E402
from holdfast_cli.triage import trials  # noqa: E402

SEEDS = range(1, 6)
PATIENCE = 30


def attempt(built, engine, seed):
    """Seconds from the engine's start to a finding, its shrunk trace, and seconds for that."""
    with tempfile.TemporaryDirectory() as name:
        start = corpus.Corpus(Path(name, "corpus"))
        start.offer(corpus.STARTER)
        budget = budgets.Budget(PATIENCE, None, seed)
        job = engines.job_for_traces(engine, built, start, budget, Path(name, "work"), {})
        seconds = engines.run(job, lambda _: None).seconds
        if not (saved := engines.saved_inputs(job.folder)):
            return math.inf, "", 0
        began = time.monotonic()
        trace = trials.shrink(built.triage, str(saved[0])).text
        return seconds, trace, time.monotonic() - began


def programs_of(member):
    [subject] = selection.resolve([str(member.source)], [member.flag])
    quiet = progress.Progress(None)
    built = programs.build(subject, list(programs.Engine), 2, quiet)
    if member.engine == "msan":
        return building.build(subject, built, [programs.Engine.LIBFUZZER], 2, quiet).programs
    return built


def row(member):
    built = programs_of(member)
    cells, shrinking, is_met = [member.name, member.known], [], True
    for engine in programs.Engine:
        if engine not in built.fuzzers:
            cells += ["", ""]
            continue
        found = processes.in_parallel(lambda seed: attempt(built, engine, seed), SEEDS, 2)
        median = statistics.median(seconds for seconds, _, _ in found)
        longest = max((trace for _, trace, _ in found), key=zoo.length)
        shrinking += [seconds for _, _, seconds in found]
        cells += [f"{median:.1f}", zoo.length(longest)]
        if median > 10 or zoo.length(longest) > member.known + 2:
            is_met = False
            print(longest, file=sys.stderr)
    cells.append(f"{max(shrinking):.1f}")
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return is_met


if __name__ == "__main__":
    engine_columns = "libFuzzer, s | Shrunk to | AFL++, s | Shrunk to"
    print(f"| Fault | Shortest known | {engine_columns} | Shrinking, s |")
    print("| --- " * 7 + "|")
    chosen = [m for m in zoo.MEMBERS if any(part in m.name for part in sys.argv[1:] or [""])]
    sys.exit(0 if all([*map(row, chosen)]) and chosen else 1)
