"""Child processes, none of which outlives the command.

Each child leads a process group of its own, so that stopping it stops what it started too.
"""

import contextlib
import os
import signal
import subprocess
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import IO, TypeVar

from .errors import Interrupted, ToolError

Item = TypeVar("Item")
Value = TypeVar("Value")
Command = Sequence[str | Path]

_GRACE_SECONDS = 2
_lock = threading.RLock()
_children: set["subprocess.Popen[bytes]"] = set()
_stopping = threading.Event()


@dataclass(frozen=True)
class Result:
    command: tuple[str, ...]
    status: int
    """The exit code, or minus the number of the signal that killed the child."""
    stdout: str
    stderr: str
    timed_out: bool = False

    @property
    def output(self) -> str:
        return self.stdout + self.stderr


def cores() -> int:
    return len(os.sched_getaffinity(0))


def handle_signals() -> None:
    """Makes Ctrl-C, SIGTERM and SIGHUP raise Interrupted in the main thread, once."""
    numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

    def interrupt(number: int, _frame: FrameType | None) -> None:
        for each in numbers:
            signal.signal(each, lambda *_: None)
        raise Interrupted(number)

    for number in numbers:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)


def _stop(children: Sequence["subprocess.Popen[bytes]"]) -> None:
    """Asks first, so that a tool can save its state and release what it holds."""
    for child in children:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGTERM)
    for child in children:
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(_GRACE_SECONDS)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()


@contextlib.contextmanager
def started(
    command: Command,
    *,
    stdout: int | IO[bytes],
    stderr: int | IO[bytes] = subprocess.STDOUT,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> Iterator["subprocess.Popen[bytes]"]:
    """Starts a child, with `env` added to the environment. Leaving the block stops it."""
    with _lock:
        if _stopping.is_set():
            raise Interrupted(signal.SIGTERM)
        try:
            child = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                cwd=cwd,
                env={**os.environ, **(env or {})},
                start_new_session=True,
            )
        except OSError as error:
            raise ToolError(f"cannot start {command[0]}: {error.strerror}") from error
        _children.add(child)
    try:
        yield child
    finally:
        _stop([child])
        with _lock:
            _children.discard(child)
    if _stopping.is_set():
        raise Interrupted(signal.SIGTERM)


def run(
    command: Command,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
) -> Result:
    """Runs a child to its end, or until `timeout` seconds have passed. Any status is a result."""
    timed_out = False
    pipe = subprocess.PIPE
    with started(command, stdout=pipe, stderr=pipe, cwd=cwd, env=env) as child:
        try:
            stdout, stderr = child.communicate(timeout=timeout)
        except subprocess.TimeoutExpired:
            timed_out = True
            _stop([child])
            stdout, stderr = child.communicate()
    return Result(
        tuple(map(str, command)),
        child.returncode,
        stdout.decode(errors="replace"),
        stderr.decode(errors="replace"),
        timed_out,
    )


def in_parallel(work: Callable[[Item], Value], items: Iterable[Item], jobs: int) -> list[Value]:
    """Calls `work` on each item, `jobs` at a time, and gives the values in the items' order.

    An exception or a signal stops every child and drops the waiting items. Calls do not nest.
    """
    pool = ThreadPoolExecutor(max_workers=jobs)
    try:
        futures = [pool.submit(work, item) for item in items]
        for future in as_completed(futures):
            future.result()
        return [future.result() for future in futures]
    except BaseException:
        pool.shutdown(wait=False, cancel_futures=True)
        with _lock:
            _stopping.set()
            children = list(_children)
        _stop(children)
        raise
    finally:
        pool.shutdown()
        _stopping.clear()
