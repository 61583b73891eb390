"""Child processes, none of which outlives the command.

Each child leads a process group of its own, so that stopping it stops what it started too. What
escapes that, or is left when the command is killed, is stopped by reaper.py.
"""

import atexit
import contextlib
import functools
import os
import selectors
import signal
import subprocess
import sys
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import IO, Protocol, TypeVar

from .errors import Interrupted, ToolError
from .excerpts import Excerpt

Item = TypeVar("Item")
Value = TypeVar("Value")
Command = Sequence[str | Path]

_GRACE_SECONDS = 2
_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_lock = threading.RLock()
_children: set["subprocess.Popen[bytes]"] = set()
_stopping = threading.Event()


class Sink(Protocol):
    """Takes what a child prints, and gives the part that it has kept."""

    def add(self, chunk: bytes) -> None: ...

    def __bytes__(self) -> bytes: ...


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

    def interrupt(number: int, _frame: FrameType | None) -> None:
        for each in _SIGNALS:
            signal.signal(each, lambda *_: None)
        raise Interrupted(number)

    for number in _SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)


@contextlib.contextmanager
def signals_deferred() -> Iterator[None]:
    """Those signals wait until the block has ended. It must start no child."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@functools.cache
def _reaper_mark() -> dict[str, str]:
    """Starts the reaper, and gives the variable by which it knows this command's children."""
    mark = f"HOLDFAST_RUN_{uuid.uuid4().hex}"
    reaper = subprocess.Popen(
        [sys.executable, "-I", "-S", "reaper.py", mark],
        cwd=Path(__file__).parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    atexit.register(reaper.communicate, b"done")
    return {mark: "1"}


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
                env={**os.environ, **(env or {}), **_reaper_mark()},
                start_new_session=True,
            )
        except OSError as error:
            raise ToolError(f"cannot start {command[0]}: {error.strerror}") from error
        _children.add(child)
    try:
        yield child
    finally:
        _stop([child])
        for pipe in filter(None, (child.stdout, child.stderr)):
            pipe.close()
        with _lock:
            _children.discard(child)
    if _stopping.is_set():
        raise Interrupted(signal.SIGTERM)


def relay(
    child: "subprocess.Popen[bytes]", sinks: Sequence[Sink], seconds: float | None
) -> bool:
    """Feeds its piped stdout, and its stderr if there is a second sink, for at most so long.

    Says whether the child has ended, with nothing left to read.
    """
    start = time.monotonic()

    def left() -> float | None:
        return None if seconds is None else max(start + seconds - time.monotonic(), 0)

    with selectors.DefaultSelector() as selector:
        for pipe, sink in zip(filter(None, (child.stdout, child.stderr)), sinks):
            selector.register(pipe, selectors.EVENT_READ, sink)
        while selector.get_map():
            if left() == 0:
                return False
            for key, _ in selector.select(left()):
                if chunk := os.read(key.fd, 1 << 16):
                    key.data.add(chunk)
                else:
                    selector.unregister(key.fileobj)
    with contextlib.suppress(subprocess.TimeoutExpired):
        child.wait(left())
    return child.returncode is not None


def run(
    command: Command,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
    stdout: Sink | None = None,
) -> Result:
    """Runs a child to its end, or until `timeout` seconds have passed. Any status is a result.

    A tool's output is kept whole. A child that is given a `timeout` or a sink for its `stdout` runs
    code under test, which may print without end, so only an excerpt of its output is kept.
    """
    is_tool = timeout is None and stdout is None
    out, err = (Excerpt(sys.maxsize) if is_tool else Excerpt() for _ in range(2))
    sinks = (stdout or out, err)
    pipe = subprocess.PIPE
    with started(command, stdout=pipe, stderr=pipe, cwd=cwd, env=env) as child:
        if timed_out := not relay(child, sinks, timeout):
            _stop([child])
            relay(child, sinks, _GRACE_SECONDS)
    printed, complained = (bytes(sink).decode(errors="replace") for sink in sinks)
    return Result(tuple(map(str, command)), child.returncode, printed, complained, timed_out)


def batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """As for a command line, which must stay short."""
    return [items[start:start + size] for start in range(0, len(items), size)]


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
