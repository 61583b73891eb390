"""Running stored traces through a subject's `replay` program."""

import signal
from collections.abc import Sequence
from pathlib import Path

from .. import paths, processes, tools
from ..errors import ToolError, UsageError
from .tally import Counts, Tally

# The program catches a busy loop itself. This is for one that sleeps.
TIMEOUT_SECONDS = 60
_GAVE_UP = "holdfast: error: "


def _run(
    program: Path, arguments: Sequence[str | Path], env: dict[str, str] | None = None
) -> processes.Result:
    environment = {"ASAN_SYMBOLIZER_PATH": tools.SYMBOLIZER.path(), **(env or {})}
    timeout = TIMEOUT_SECONDS + len(arguments)  # A large corpus is not a hang.
    result = processes.run([program, *arguments], env=environment, timeout=timeout)
    if result.status == 2 and _GAVE_UP in result.stderr:
        raise UsageError(result.stderr.partition(_GAVE_UP)[2].strip())
    if result.status == -signal.SIGKILL and not result.timed_out:
        raise ToolError(f"{paths.display(program)} was killed: is the machine out of memory?")
    return result


def shape(program: Path) -> str:
    """What the AFL++ mutator must know of the target."""
    result = _run(program, ["--shape"])
    if result.status != 0 or not result.stdout:
        raise ToolError(f"{paths.display(program)} does not start:\n{result.stderr.rstrip()}")
    return result.stdout


def first_failure(program: Path, traces: Sequence[Path], work: Path) -> tuple[Counts, Path | None]:
    tally = Tally(work / "replay.tally")
    result = _run(program, ["--quiet", *traces], tally.environment)
    counts = tally.read()
    if result.status == 0 and counts.executions == len(traces):
        return counts, None
    if result.status == 0 or counts.executions == 0:
        raise ToolError(
            f"{paths.display(program)} stopped after {counts.executions} of {len(traces)} traces "
            f"with no verdict\n{result.stderr}".rstrip()
        )
    return counts, traces[counts.executions - 1]


def show(program: Path, trace: Path) -> processes.Result:
    """Its stdout has the operations that began, and its stderr any failure."""
    return _run(program, [trace])
