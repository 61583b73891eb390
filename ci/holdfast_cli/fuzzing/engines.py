"""Running libFuzzer or AFL++ until its budget is spent or it finds something."""

import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths, processes, tools
from ..errors import ToolError
from ..progress import Task
from . import replaying
from .programs import Engine, Programs
from .tally import Counts, Tally

_MAX_TRACE_BYTES = 8192
# Stacks are symbolised when a finding is replayed, not while fuzzing. afl-fuzz insists on that.
_SANITIZER_OPTIONS = "symbolize=0:malloc_context_size=0:quarantine_size_mb=16"
_AFL_SWITCHES = (
    # Run on a shared machine as it is, and never ask for a system setting to be changed.
    "AFL_NO_UI",
    "AFL_NO_AFFINITY",
    "AFL_SKIP_CPUFREQ",
    "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES",
    # It would otherwise skip a crashing seed and report nothing.
    "AFL_EXIT_ON_SEED_ISSUES",
    "AFL_BENCH_UNTIL_CRASH",
    # Its own mutations and trimming cut through records.
    "AFL_CUSTOM_MUTATOR_ONLY",
    "AFL_DISABLE_TRIM",
    "AFL_FAST_CAL",
)
_LIBFUZZER = tools.Tool("libFuzzer", "libclang-rt-dev")


@dataclass(frozen=True)
class Budget:
    seconds: int | None
    runs: int | None
    seed: int

    @property
    def engine_seed(self) -> int:
        """libFuzzer takes 0 to mean a seed from the clock."""
        return self.seed % (2**31 - 1) + 1


@dataclass(frozen=True)
class Outcome:
    counts: Counts
    seconds: float
    log: Path


@dataclass(frozen=True)
class _Launch:
    tool: tools.Tool
    command: list[str]
    environment: dict[str, str]


def _libfuzzer(budget: Budget) -> _Launch:
    command = [
        "./fuzzer",
        f"-seed={budget.engine_seed}",
        f"-max_len={_MAX_TRACE_BYTES}",
        f"-timeout={replaying.TIMEOUT_SECONDS}",
        "-len_control=0",
        "-detect_leaks=0",
        "-reload=0",
        "-print_funcs=0",
        # With thousands of inputs, the entropic schedule takes longer than running them.
        "-entropic=0",
        *([f"-max_total_time={budget.seconds}"] if budget.seconds else []),
        *([f"-runs={budget.runs}"] if budget.runs else []),
        "inputs",
    ]
    return _Launch(_LIBFUZZER, command, {"ASAN_OPTIONS": _SANITIZER_OPTIONS})


def _afl(budget: Budget, shape: str) -> _Launch:
    command = [
        tools.AFL_FUZZ.path(),
        *("-i", "inputs", "-o", "afl", "-s", str(budget.engine_seed)),
        *("-G", str(_MAX_TRACE_BYTES), "-t", str(replaying.TIMEOUT_SECONDS * 1000)),
        *(("-V", str(budget.seconds)) if budget.seconds else ()),
        *(("-E", str(budget.runs)) if budget.runs else ()),
        *("--", "./fuzzer"),
    ]
    environment = {
        **dict.fromkeys(_AFL_SWITCHES, "1"),
        "AFL_CUSTOM_MUTATOR_LIBRARY": "./mutator.so",
        "HF_FUZZ_SHAPE": shape,
        "ASAN_OPTIONS": f"abort_on_error=1:{_SANITIZER_OPTIONS}",
        "UBSAN_OPTIONS": "abort_on_error=1:symbolize=0:malloc_context_size=0",
    }
    return _Launch(tools.AFL_FUZZ, command, environment)


def saved_inputs(folder: Path) -> list[Path]:
    """What an engine has saved as failing. afl-fuzz exits 0 whether or not there is any."""
    patterns = ("crash-*", "oom-*", "timeout-*", "afl/*/crashes/id*", "afl/*/hangs/id*")
    return [path for pattern in patterns for path in sorted(folder.glob(pattern))]


def _prepare(engine: Engine, programs: Programs, seeds: Sequence[Path], folder: Path) -> None:
    """The engine gets relative names only: AFL++ reads meaning into `:`, `,` and `@@` in a path."""
    for number, seed in enumerate(seeds):
        if content := seed.read_bytes():
            files.write_atomically(folder / "inputs" / f"seed-{number:05}", content)
    (folder / "fuzzer").symlink_to(programs.fuzzers[engine])
    if engine is Engine.AFL and programs.afl_mutator:
        (folder / "mutator.so").symlink_to(programs.afl_mutator)


def _follow(child: "subprocess.Popen[bytes]", budget: Budget, tally: Tally, task: Task) -> int:
    start = time.monotonic()
    while True:
        try:
            return child.wait(0.25)
        except subprocess.TimeoutExpired:
            executions = tally.read().executions
            by_time = (time.monotonic() - start) / budget.seconds if budget.seconds else 0
            by_runs = executions / budget.runs if budget.runs else 0
            task.update(max(by_time, by_runs), f"{executions:,} executions")


def run(
    engine: Engine,
    programs: Programs,
    seeds: Sequence[Path],
    budget: Budget,
    folder: Path,
    task: Task,
) -> Outcome:
    """Works in `folder`, which must be new. `saved_inputs` then gives what failed."""
    _prepare(engine, programs, seeds, folder)
    if engine is Engine.LIBFUZZER:
        launch = _libfuzzer(budget)
    else:
        launch = _afl(budget, replaying.shape(programs.replay))
    tally = Tally(folder / "tally")
    log = folder / "log.txt"
    environment = {**launch.environment, **tally.environment}
    start = time.monotonic()
    with (
        log.open("wb") as output,
        processes.started(launch.command, stdout=output, cwd=folder, env=environment) as child,
    ):
        status = _follow(child, budget, tally, task)
    outcome = Outcome(tally.read(), time.monotonic() - start, log)

    if saved_inputs(folder):
        return outcome
    if status != 0:
        raise launch.tool.died(status, files.read_text(log))
    if outcome.counts.executions == 0 or outcome.counts.operations == 0:
        raise ToolError(
            f"{launch.tool.name} ran no operations, so there is no verdict: "
            f"see {paths.display(log)}, or {launch.tool.remedy}"
        )
    out_of_time = budget.seconds is not None and outcome.seconds >= budget.seconds
    # An engine's own count includes a few runs that never reach the target.
    out_of_runs = budget.runs is not None and outcome.counts.executions >= 0.9 * budget.runs
    if not (out_of_time or out_of_runs):
        raise launch.tool.died(status, f"{files.read_text(log)}\nit stopped early")
    return outcome
