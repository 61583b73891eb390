"""Finding the traces among the files and folders that a user names."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from .. import paths
from ..errors import UsageError
from ..fuzzing import engines

_AFL_TRACES = re.compile(r"(crashes|hangs)(\..*)?|queue")
_ENGINE_FINDING = re.compile(r"(crash|leak|oom|timeout)-[0-9a-f]{40}|clusterfuzz-testcase-.*")
# Any bytes are a trace, so what plainly is not one has to be told by its name.
_NOT_A_TRACE = re.compile(
    r"\..*|README(\.(?!(?i:ops)$).*)?|report\.(txt|json)|repro\.c(pp)?|junit\.xml|findings\.sarif"
    r"|summary\.md|index\.html|subjects\.json|fuzz-\d+\.log|.*\.summary|.*\.options"
    r"|.*_seed_corpus\.zip|checked\.c|repro(-\w+\.o)?"
)
# An ordinary target may well read HTML or JSON.
_NOT_AN_INPUT = re.compile(r"\..*|README(\.txt|\.md)?|fuzz-\d+\.log|.*\.summary")


def _is_by_product(path: Path) -> bool:
    """What lies beside libFuzzer's findings: the program and its logs."""
    if path.suffix == ".log" or path.name in ("log.txt", "tally", "unfinished"):
        return True
    try:
        with open(path, "rb", opener=lambda p, flags: os.open(p, flags | os.O_NONBLOCK)) as file:
            return file.read(4) == b"\x7fELF"
    except OSError:
        return False


def _in_folder(top: Path, with_queues: bool, skipped: re.Pattern[str]) -> Iterator[str]:
    """A folder that cannot be listed is given as it is, and is then refused with its cause."""
    unlisted: list[OSError] = []
    visited = set()
    for folder, subfolders, names in os.walk(top, onerror=unlisted.append, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        if (
            "fuzzer_stats" in names
            or "fuzzer_setup" in names
            or {"queue", "crashes"} <= {*subfolders}
        ):
            subfolders[:] = [name for name in subfolders if _AFL_TRACES.fullmatch(name)]
            subfolders[:] = [name for name in subfolders if with_queues or name != "queue"]
            continue
        is_out = "report.json" in names and "findings" in subfolders
        if is_out:
            subfolders[:] = ["findings"]
            for run in sorted(Path(folder).glob("work/*/*")):  # A killed campaign leaves some.
                yield from map(str, engines.saved_inputs(run))
        is_finding = "report.txt" in names and bool({"input.bin", "shrunk.calls"} & {*names})
        unwanted = _NOT_A_TRACE if is_out or is_finding else skipped
        names = sorted(name for name in names if not unwanted.fullmatch(name))
        if any(map(_ENGINE_FINDING.fullmatch, names)):
            names = [
                name
                for name in names
                if _ENGINE_FINDING.fullmatch(name) or not _is_by_product(Path(folder, name))
            ]
        yield from (os.path.join(folder, name) for name in names)
    yield from (error.filename for error in unlisted)


def gather(named: Sequence[Path], *, with_queues: bool, are_traces: bool = True) -> list[str]:
    """AFL++'s queue holds what passed: replay wants it, and triage does not."""
    skipped = _NOT_A_TRACE if are_traces else _NOT_AN_INPUT
    found = [
        each
        for path in named
        for each in (_in_folder(path, with_queues, skipped) if path.is_dir() else [str(path)])
    ]
    return list(dict.fromkeys(found))


def _missing(path: Path) -> UsageError:
    return UsageError(f"cannot read {paths.display(path)}: No such file or directory")


def require_each_exists(named: Sequence[Path]) -> None:
    for path in named:
        if not os.path.exists(path):
            raise _missing(path)


def require_any_exists(named: Sequence[Path]) -> None:
    """So that a slip of the keyboard does not have to wait for a build."""
    if not any(os.path.lexists(path) for path in named):
        raise _missing(named[0])
