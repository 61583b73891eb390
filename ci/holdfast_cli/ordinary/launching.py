"""Starting an engine on an ordinary target, and what it gave up: see fuzz/engine/ordinary/."""

import os
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files, wording
from ..fuzzing import launches
from ..fuzzing.budgets import Budget
from ..fuzzing.launches import Launch
from ..fuzzing.programs import Engine
from ..fuzzing.subjects import Ordinary
from . import dictionaries
from .running import FOR_UBSAN, SANITIZING

_TALLY = struct.Struct("=5Q")
_REPORTS = "report"
_PATIENT_MS, _HASTY_MS = 1000, 100
# How many times as long as the slowest seed an execution may take.
_SLACK = 10
# A leak grows until AFL++ starts its child again.
_AFL_EXECUTIONS_IN_A_CHILD = 10_000
_BLOCKED_SHARE = 0.1


@dataclass(frozen=True)
class Known:
    """What the inputs that have run so far say of a target."""

    slowest_ms: int = 0
    fails: bool = False
    fails_when_empty: bool = False
    leaks: bool = False
    hangs: bool = False


def may_pass(saved: Path) -> bool:
    """Whether it was only stopped early, or was running when memory ran short."""
    return saved.name.startswith(("slow-", "timeout-", "oom-")) or saved.parent.name == "hangs"


def launch(
    engine: Engine, target: Ordinary, words: list[bytes], known: Known, budget: Budget, folder: Path
) -> Launch:
    """Puts the dictionary in `folder`."""
    files.write_atomically(folder / "words.dict", dictionaries.text(words))
    settings = {"HF_FUZZ_REPORTS": str(folder / _REPORTS)}
    hasty, patient = (
        min(max(least, _SLACK * known.slowest_ms), 1000 * target.timeout)
        for least in (_HASTY_MS, _HASTY_MS if known.hangs else _PATIENT_MS)
    )
    if engine is Engine.AFL:
        options = ["-t", str(hasty), *["-x", "words.dict"] * bool(words)]
        options += ["-G", str(target.max_len)] * bool(target.max_len)
        settings |= {"HF_FUZZ_SKIPS_FIRST": "1"} if known.fails else {}
        started = launches.afl(budget, options, settings, f"{SANITIZING}:detect_leaks=0")
        started.environment["UBSAN_OPTIONS"] += FOR_UBSAN
        started.command.append(f"-{_AFL_EXECUTIONS_IN_A_CHILD}")
        return started
    # The supervisor keeps these limits, and saves what fails.
    options = ["-timeout=0", "-rss_limit_mb=0", f"-exact_artifact_path={os.devnull}"]
    options += [f"-detect_leaks={int(not known.leaks)}", f"-max_len={target.max_len}"]
    # A target that prints would otherwise spend its time on that.
    options += ["-close_fd_mask=3", *[f"-dict={folder}/words.dict"] * bool(words)]
    settings["HF_FUZZ_SUPERVISE"] = f"{patient} {hasty} {int(known.fails_when_empty)}"
    settings["UBSAN_OPTIONS"] = f"symbolize=0{FOR_UBSAN}"
    # LeakSanitizer takes a block with no stack for one of the loader's.
    sanitizing = f"{SANITIZING}:leak_check_at_exit=0:malloc_context_size=2"
    # LLVMFuzzerInitialize may change the working directory.
    return launches.libfuzzer(budget, options, settings, sanitizing, str(folder / "inputs"))


def reports_in(folder: Path) -> list[str]:
    """The sanitizers' first of each way in which the engine saw it fail."""
    return list(map(files.read_text, sorted(folder.glob(f"{_REPORTS}.*"))))


def tally_in(folder: Path) -> Sequence[int]:
    content = files.read_bytes(folder / "tally")
    return _TALLY.unpack(content.ljust(_TALLY.size, b"\0"))


def notes(tallies: Iterable[Sequence[int]], switches: Sequence[str]) -> list[str]:
    """For libFuzzer's rounds. `switches` are the checks of UBSan that have failed."""
    executions, _, failed, stopped, unsaved = map(sum, zip([0] * 5, *tallies))
    sentences = []
    if failed > max(_BLOCKED_SHARE * executions, 1):
        remedy = f"; -fno-sanitize={','.join(switches)} may get past them" if switches else ""
        sentences.append(
            f"{failed:,} of libFuzzer's {executions:,} executions failed, so little behind its "
            f"findings was tested{remedy}"
        )
    if stopped:
        sentences.append(
            f"libFuzzer stopped {wording.counted(stopped, 'slow execution')} early; only the first "
            "few were run again with the full time"
        )
    if unsaved:
        sentences.append(f"it fails in so many ways that {unsaved:,} more were not saved")
    return sentences
