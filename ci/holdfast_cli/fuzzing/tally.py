"""The counts that a fuzz program keeps in a shared file, which therefore survive its crash."""

import struct
from dataclasses import dataclass
from pathlib import Path

from .. import files

_LAYOUT = struct.Struct("=QQ")


@dataclass(frozen=True)
class Counts:
    executions: int
    operations: int


class Tally:
    def __init__(self, path: Path) -> None:
        files.write_atomically(path, bytes(_LAYOUT.size))
        self._path = path
        self.environment = {"HF_FUZZ_TALLY": str(path)}

    def read(self) -> Counts:
        return Counts(*_LAYOUT.unpack(self._path.read_bytes()))
