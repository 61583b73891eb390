"""Stops what a command started, once that command has ended in any way, even by SIGKILL.

It runs as a program of its own: `reaper.py MARK`. Its stdin is a pipe that the command holds open.
MARK is a variable in the environment of the command's children. Their descendants inherit it, also
those that start a new session, as AFL++'s fork server does.
"""

import contextlib
import os
import signal
import sys
import time

_PAUSE_SECONDS = 0.05
# SIGTERM comes first, so that afl-fuzz releases its shared memory. Signal 0 only waits.
_SIGNALS = [signal.SIGTERM, *[0] * 10, *[signal.SIGKILL] * 100]


def _living_groups(mark: bytes, known: set[int]) -> set[int]:
    """The process groups that have a marked process, or are known and still have any."""
    groups = set()
    for process in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError, ValueError):  # It has ended, or is another user's.
            state, _, group = _read(process, "stat").rpartition(b")")[2].split()[:3]
            if state != b"Z" and (int(group) in known or mark in _read(process, "environ")):
                groups.add(int(group))
    return groups


def _read(process: str, name: str) -> bytes:
    with open(f"/proc/{process}/{name}", "rb") as file:
        return file.read()


def main(mark: str) -> None:
    if not sys.stdin.buffer.read():  # The command died, perhaps just as it started a child.
        time.sleep(_PAUSE_SECONDS)
    groups: set[int] = set()
    for number in _SIGNALS:
        if not (groups := _living_groups(f"{mark}=".encode(), groups)):
            return
        for group in groups:
            with contextlib.suppress(OSError):
                os.killpg(group, number)
        time.sleep(_PAUSE_SECONDS)


if __name__ == "__main__":
    main(sys.argv[1])
