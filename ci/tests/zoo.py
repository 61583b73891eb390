"""The members of fuzz/tests/zoo: one for each trace in its shortest/ folder."""

from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "fuzz" / "tests" / "zoo"
CONTAINERS = sorted(FOLDER.glob("*.c"))
NOT_OPERATIONS = ("holdfast-trace", "#", "hash", "compare", "fail_alloc")


def length(trace):
    """Its lines that are operations."""
    return sum(line.split()[0] not in NOT_OPERATIONS for line in trace.splitlines())


@dataclass(frozen=True)
class Member:
    shortest: Path

    @property
    def name(self):
        return self.shortest.stem

    @property
    def source(self):
        return FOLDER / f"{self.name.partition('-')[0]}.c"

    @property
    def flag(self):
        return f"-DFAULT={self.name.partition('-')[2].upper()}"

    @property
    def known(self):
        return length(self.shortest.read_text())


MEMBERS = [Member(trace) for trace in sorted(FOLDER.glob("shortest/*.ops"))]
