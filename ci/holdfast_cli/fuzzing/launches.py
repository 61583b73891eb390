"""The command lines and settings that the engines start with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import tools
from . import passing_over, replaying
from .budgets import Budget
from .corpus import LIBFUZZER
from .programs import Engine, Programs

EXCHANGE_SECONDS = 5
_MAX_TRACE_BYTES = 8192
# Stacks are symbolised when a finding is replayed, not while fuzzing. afl-fuzz insists on that.
_SANITIZER_OPTIONS = "symbolize=0:malloc_context_size=0:quarantine_size_mb=16"
# Two leaks are told apart by the stacks that allocated them.
_WHILE_PASSING_OVER = ":malloc_context_size=8"
_AFL_SWITCHES = (
    # Run on a shared machine as it is, and never ask for a system setting to be changed.
    "AFL_NO_UI",
    "AFL_NO_AFFINITY",
    "AFL_SKIP_CPUFREQ",
    "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES",
    "AFL_FAST_CAL",
)
_AFL_SWITCHES_FOR_TRACES = (
    # It would otherwise skip a crashing seed and report nothing.
    "AFL_EXIT_ON_SEED_ISSUES",
    "AFL_BENCH_UNTIL_CRASH",
    # Its own mutations and trimming cut through records.
    "AFL_CUSTOM_MUTATOR_ONLY",
    "AFL_DISABLE_TRIM",
)


@dataclass(frozen=True)
class Launch:
    """In a folder that has the program as `fuzzer`, and its seeds in `inputs`."""

    tool: tools.Tool
    command: list[str]
    environment: dict[str, str]


def libfuzzer(
    budget: Budget,
    options: Sequence[str],
    settings: Mapping[str, str],
    sanitizing: str,
    inputs: str = "inputs",
) -> Launch:
    """`sanitizing` is added to the sanitizers' options."""
    command = [
        "./fuzzer",
        f"-seed={budget.engine_seed}",
        f"-reload={EXCHANGE_SECONDS if budget.shares_live else 0}",
        "-print_funcs=0",
        # It stops a whole second after this, and takes 0 for no limit.
        *([f"-max_total_time={max(budget.seconds - 1, 1)}"] if budget.seconds else []),
        *([f"-runs={budget.runs}"] if budget.runs else []),
        *options,
        inputs,
    ]
    return Launch(LIBFUZZER, command, {**settings, "ASAN_OPTIONS": _SANITIZER_OPTIONS + sanitizing})


def afl(
    budget: Budget, options: Sequence[str], settings: Mapping[str, str], sanitizing: str
) -> Launch:
    command = [
        tools.AFL_FUZZ.path(),
        *("-i", "inputs", "-o", "afl", "-s", str(budget.engine_seed)),
        *(("-V", str(budget.seconds)) if budget.seconds else ()),
        *(("-E", str(budget.runs)) if budget.runs else ()),
        *(("-M", "main", "-F", "imports") if budget.shares_live else ()),
        *options,
        *("--", "./fuzzer"),
    ]
    environment = {
        **dict.fromkeys(_AFL_SWITCHES, "1"),
        **settings,
        "AFL_SYNC_TIME": "1",
        "ASAN_OPTIONS": f"abort_on_error=1:{_SANITIZER_OPTIONS}{sanitizing}",
        # It is read later, and sets the same options.
        "UBSAN_OPTIONS": f"abort_on_error=1:symbolize=0:malloc_context_size=0{sanitizing}",
    }
    return Launch(tools.AFL_FUZZ, command, environment)


def for_traces(
    engine: Engine,
    built: Programs,
    budget: Budget,
    folder: Path,
    environment: Mapping[str, str],
    passes_over: bool,
) -> Launch:
    """Puts in `folder` what else it needs."""
    settings = {**environment, **(passing_over.environment(folder) if passes_over else {})}
    sanitizing = _WHILE_PASSING_OVER if passes_over else ""
    if engine is Engine.AFL and built.afl_mutator:
        (folder / "mutator.so").symlink_to(built.afl_mutator)
        settings |= dict.fromkeys(_AFL_SWITCHES_FOR_TRACES, "1")
        settings["AFL_CUSTOM_MUTATOR_LIBRARY"] = "./mutator.so"
        settings["HF_FUZZ_SHAPE"] = replaying.shape(built.replay, environment)
        limits = ["-G", str(_MAX_TRACE_BYTES), "-t", str(replaying.TIMEOUT_SECONDS * 1000)]
        return afl(budget, limits, settings, sanitizing)
    options = [
        f"-max_len={_MAX_TRACE_BYTES}",
        f"-timeout={replaying.TIMEOUT_SECONDS}",
        "-len_control=0",
        "-detect_leaks=0",
        # With thousands of inputs, the entropic schedule takes longer than running them.
        "-entropic=0",
    ]
    return libfuzzer(budget, options, settings, sanitizing)
