"""What an engine gave up while it went on past failures: see fuzz/engine/workers/."""

import functools
import re
import struct
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .. import files, paths, wording

_LAYOUT = struct.Struct("=64s6Q")
_FILE = "calls"
_NAMES_SHOWN = 8
# Of the traces that call an operation, how many must end there for it to count as blocked.
_BLOCKED_SHARE, _LEAST_BLOCKED = 1 / 3, 4


class _Totals(NamedTuple):
    """By operation: hf_call_counts in fuzz/engine/workers/worker.h."""

    passed: Counter[str]
    failed: Counter[str]
    skipped: Counter[str]
    stopped: Counter[str]
    traces: Counter[str]
    undefined: Counter[str]


@functools.cache
def link_flag() -> str:
    """With it, a worker outlives the sanitizers' commonest reports."""
    source = files.read_text(paths.FUZZ / "engine" / "workers" / "reports.c")
    names = re.findall(r"^WRAP_\w+\((\w+)", source, re.MULTILINE)
    return ",".join(["-Wl", *(f"--wrap={name}" for name in names)])


def environment(folder: Path) -> dict[str, str]:
    """Makes an engine that runs in `folder` save each new failure there, and go on."""
    files.write_atomically(folder / _FILE, b"")
    return {"HF_FUZZ_PASS_OVER": str(folder / _FILE)}


def _listed(names: Iterable[str]) -> str:
    ordered = sorted(names)
    more = [f"{len(ordered) - _NAMES_SHOWN} more"] if len(ordered) > _NAMES_SHOWN else []
    return wording.printable(", ".join([*ordered[:_NAMES_SHOWN], *more]))


def _totals(folders: Iterable[Path]) -> _Totals:
    totals = _Totals(*(Counter[str]() for _ in _Totals._fields))
    for path in filter(Path.exists, (folder / _FILE for folder in folders)):
        for name, *counts in _LAYOUT.iter_unpack(files.read_bytes(path)):
            for total, count in zip(totals, counts):
                total += Counter({name.partition(b"\0")[0].decode(errors="replace"): count})
    return totals


def blocked_by_ubsan(folders: Iterable[Path]) -> set[str]:
    """The operations that the engines which ran in them could seldom call without a report.

    It counts traces, since an engine keeps the few calls that pass and repeats them endlessly.
    """
    totals = _totals(folders)
    return {
        name
        for name, count in totals.undefined.items()
        if count >= max(_LEAST_BLOCKED, _BLOCKED_SHARE * totals.traces[name])
    }


def notes(folders: Iterable[Path]) -> list[str]:
    """A sentence for each thing that the engines which ran in them gave up."""
    passed, failed, skipped, stopped, *_ = _totals(folders)
    sentences = []
    if never := [name for name in failed + stopped if name not in passed and name != "create"]:
        sentences.append(f"after a finding, every call of {_listed(never)} failed, so nothing "
                         "that needs one to pass was tested")
    if undestroyed := skipped.pop("destroy", 0):
        sentences.append(
            f"{wording.counted(undestroyed, 'trace')} left out destroy, which had crashed or hung, "
            "and had no check for leaks"
        )
    if skipped:
        sentences.append(
            f"{wording.counted(skipped.total(), 'trace')} ended before a call of "
            f"{_listed(skipped)}, where one like it had crashed or hung; others went on"
        )
    if stopped:
        sentences.append(
            f"{wording.counted(stopped.total(), 'trace')} ended at a slow call of "
            f"{_listed(stopped)}; only some were run again with the full time"
        )
    return sentences
