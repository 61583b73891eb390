"""Making an input shorter, for as long as it fails in the same way."""

import itertools
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from .. import files, processes
from . import hangs, running
from .failures import Failure
from .running import Runner

_MOST_TRIES, _TRIES_FOR_A_HANG = 800, 40
_MOST_SECONDS = 60
_MUTATIONS = 10_000
_MINIMISER_SECONDS = 5


def _by_cutting(content: bytes, fails: Callable[[bytes], bool]) -> bytes:
    """Takes out halves, then quarters, and so on, and single bytes until none can go."""
    size = max(len(content) // 2, 1)
    while content:
        before = len(content)
        for end in range(len(content), 0, -size):
            if fails(shorter := content[: max(end - size, 0)] + content[end:]):
                content = shorter
        if size == 1 and len(content) == before:
            break
        size = max(min(size, len(content)) // 2, 1)
    return content


def _by_libfuzzer(program: Path, content: bytes, fails: Callable[[bytes], bool]) -> bytes:
    """Its minimiser also changes bytes, such as a length that must match what is cut. It takes any
    crash for the same one, so each step that it saves is checked."""
    with tempfile.TemporaryDirectory(prefix="holdfast-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        files.write_atomically(folder / "input", content)
        (folder / "fuzzer").symlink_to(program)  # It gives its own path to a shell, unquoted.
        options = ["-minimize_crash=1", f"-runs={_MUTATIONS}", "-seed=1", "-timeout=1"]
        env = dict.fromkeys(("ASAN_OPTIONS", "UBSAN_OPTIONS"), f"symbolize=0{running.SANITIZING}")
        processes.run(
            ["./fuzzer", *options, "input"], cwd=folder, env=env, timeout=_MINIMISER_SECONDS
        )
        steps = sorted(map(files.read_bytes, folder.glob("minimized-from-*")), key=len)
    return next((each for each in steps if len(each) < len(content) and fails(each)), content)


def shrink(runner: Runner, content: bytes, failure: Failure, crowd: int) -> bytes:
    """`crowd` divides the effort."""
    is_hang = failure.symptom.kind == "hang"
    if failure.symptom.kind == "not_reproduced" or (running.is_endless(failure) and not is_hang):
        return content
    tries, end = itertools.count(1), time.monotonic() + _MOST_SECONDS
    most = (_TRIES_FOR_A_HANG if is_hang else _MOST_TRIES) // crowd

    def shows(candidate: bytes, is_hasty: bool | None) -> bool:
        found = runner.attempt(candidate, is_hasty)
        if is_hang:
            stopped = (each.stack for each in found if each.symptom.kind == "hang")
            return any(hangs.is_stopped_in(failure, stack) for stack in stopped)
        return any(each.symptom == failure.symptom for each in found)

    def fails(candidate: bytes) -> bool:
        return next(tries) <= most and time.monotonic() < end and shows(candidate, is_hang or None)

    shrunk = _by_cutting(content, fails)
    if is_hang:  # A shorter one may be only slow.
        return shrunk if shrunk == content or shows(shrunk, False) else content
    if len(shrunk) > 1 and next(tries) <= most:
        if (changed := _by_libfuzzer(runner.program, shrunk, fails)) != shrunk:
            shrunk = _by_cutting(changed, fails)
    return shrunk
