"""The folder that --out names."""

import contextlib
import fcntl
from collections.abc import Iterator
from pathlib import Path

from . import files, paths
from .errors import UsageError
from .reports import writing


@contextlib.contextmanager
def claimed(out: Path) -> Iterator[None]:
    """Keeps other runs out of it, and withdraws the last one's reports."""
    with (files.make_directory(out) / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(
                f"another run is using {paths.display(out)}: wait for it, or give another --out"
            ) from None
        writing.withdraw(out)
        yield
