"""Keeping a failing input, and saying in a few lines what is wrong."""

import hashlib
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths, processes
from . import replaying

_OPERATIONS_SHOWN = 20
_FRAMES_SHOWN = 5
_HARNESS_FAILURE = re.compile(r"^holdfast: (.* step \d+)\n  (.*)\n  checked at (.*)$", re.MULTILINE)
_ASAN_FAILURE = re.compile(r"^SUMMARY: AddressSanitizer: (\S+)", re.MULTILINE)
_ASAN_START = re.compile(r"^(?:AddressSanitizer:DEADLYSIGNAL|={20,})$", re.MULTILINE)
_ASAN_ACCESS = re.compile(r"^(?:READ|WRITE) of size \d+", re.MULTILINE)
_UBSAN_FAILURE = re.compile(r"^(.*): runtime error: (.*)$", re.MULTILINE)
_FRAME = re.compile(r"^ +#\d+ 0x[0-9a-f]+ in (.*?) (/.*:\d+)$", re.MULTILINE)


@dataclass(frozen=True)
class Finding:
    folder: Path
    summary: str


def _cause(result: processes.Result) -> list[str]:
    """A headline, then what was expected and what happened."""
    if failure := _HARNESS_FAILURE.search(result.stderr):
        return [failure[1], failure[2], f"checked at {paths.display(failure[3])}"]
    if failure := _UBSAN_FAILURE.search(result.stderr):
        what = f"expected defined behaviour, got: {failure[2]}"
        return ["undefined behaviour", what, f"at {paths.display(failure[1])}"]
    if failure := _ASAN_FAILURE.search(result.stderr):
        access = _ASAN_ACCESS.search(result.stderr)
        got = f"{failure[1]} ({access[0]})" if access else failure[1]
        # A failed assert says why in the line before the sanitizer's report.
        said = _ASAN_START.split(result.stderr)[0].strip().splitlines()[-1:]
        return [f"crash ({failure[1]})", f"expected no crash, got {got}", *said]
    if result.timed_out:
        return ["hang", f"expected it to end, got no end in {replaying.TIMEOUT_SECONDS} seconds"]
    if result.status != 0:
        return ["crash", f"expected status 0, got {result.status}"]
    return ["does not reproduce", "expected the failure that the engine saw, got a clean replay"]


def _frames(stderr: str) -> list[str]:
    """The first stack, without the engine's own frames."""
    stack = stderr[max(stderr.find("    #0 "), 0):].partition("\n\n")[0]
    engine = str(paths.FUZZ / "engine")
    frames = [frame for frame in _FRAME.findall(stack) if not frame[1].startswith(engine)]
    return [f"in {name} at {paths.display(place)}" for name, place in frames[:_FRAMES_SHOWN]]


def _abridged(lines: list[str]) -> list[str]:
    """Settings come first and the failing operation last, so both ends stay."""
    head, tail = 4, _OPERATIONS_SHOWN - 4
    if len(lines) <= _OPERATIONS_SHOWN + 1:
        return lines
    return [*lines[:head], f"... {len(lines) - head - tail} more in report.txt", *lines[-tail:]]


def keep(name: str, replay: Path, trace: Path, out: Path) -> Finding:
    """Saves the input before it runs it, so that an interruption cannot lose it."""
    content = trace.read_bytes()
    folder = out / "findings" / f"{name}-{hashlib.sha256(content).hexdigest()[:12]}"
    kept = folder / "input.bin"
    files.write_atomically(kept, content)

    result = replaying.show(replay, kept)
    headline, *details = _cause(result)
    details += _frames(result.stderr)
    operations = result.stdout.splitlines()

    def text(shown: list[str], repeat: str) -> str:
        lines = [f"{name}: {headline}", *(f"  {line}" for line in details), "  operations:"]
        lines += [f"    {line}" for line in shown or ["(none)"]]
        return "\n".join([*lines, f"  repeat: {repeat}"])

    report = folder / "report.txt"
    full = text(operations, shlex.join([str(replay), str(kept)]))
    files.write_atomically(report, f"{full}\n\n{result.stderr}")
    brief = text(_abridged(operations), shlex.join(map(paths.display, [replay, kept])))
    return Finding(folder, f"{brief}\n  report: {paths.display(report)}")
