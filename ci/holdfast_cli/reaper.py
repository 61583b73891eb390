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
# SIGTERM comes first, so that afl-fuzz releases its shared memory.
_SIGNALS = [signal.SIGTERM, *[0] * 15, *[signal.SIGKILL] * 100]


def _marked_groups(mark: bytes) -> set[int]:
    groups = set()
    for process in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError), open(f"/proc/{process}/environ", "rb") as environment:
            if mark in environment.read():
                groups.add(os.getpgid(int(process)))
    return groups


def _is_signalled(group: int, number: int) -> bool:
    try:
        os.killpg(group, number)
    except OSError:
        return False
    return True


def main(mark: str) -> None:
    if not sys.stdin.buffer.read():  # The command died, perhaps just as it started a child.
        time.sleep(_PAUSE_SECONDS)
    groups: set[int] = set()
    for number in _SIGNALS:
        groups |= _marked_groups(f"{mark}=".encode())
        if not (groups := {group for group in groups if _is_signalled(group, number)}):
            return
        time.sleep(_PAUSE_SECONDS)
        if number == signal.SIGKILL:  # Only a process that has just appeared needs another.
            groups.clear()


if __name__ == "__main__":
    main(sys.argv[1])
