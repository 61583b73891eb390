"""The files that a fuzz program keeps up to date as it runs, which therefore survive its crash."""

import itertools
import struct
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .. import files

# The start of hf_tally in fuzz/engine/gaps.h. The program makes the file as long as all of it.
_LAYOUT = struct.Struct("=QQ")
_SIZE = struct.Struct("=Q")


@dataclass(frozen=True)
class Counts:
    executions: int
    operations: int


def read_counts(tally: Path) -> Counts:
    return Counts(*_LAYOUT.unpack_from(tally.read_bytes()))


class Tally:
    def __init__(self, path: Path, parts: Iterable[Path] = ()) -> None:
        """It starts as the sum of the tallies in `parts`."""
        counts = [array("Q", files.read_bytes(part)) for part in parts]
        columns = itertools.zip_longest([0, 0], *counts, fillvalue=0)
        total = array("Q", (sum(column) for column in columns))
        files.write_atomically(path, total.tobytes())
        self._path = path
        self.environment = {"HF_FUZZ_TALLY": str(path)}

    def read(self) -> Counts:
        return read_counts(self._path)


class Unfinished:
    """The input that libFuzzer is running: see fuzz/engine/drivers/libfuzzer.c."""

    def __init__(self, path: Path) -> None:
        files.write_atomically(path, bytes(_SIZE.size))
        self._path = path
        self.environment = {"HF_FUZZ_UNFINISHED": str(path)}

    def take(self) -> bytes:
        """Call when the program has ended. Empty if that was between two inputs."""
        content = files.read_bytes(self._path)
        self._path.unlink()
        return content[_SIZE.size:][:_SIZE.unpack_from(content)[0]]
