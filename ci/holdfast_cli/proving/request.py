"""What a run of the gate is asked to do."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .scope import Subject


@dataclass(frozen=True)
class Request:
    subjects: Sequence[Subject]
    all_options: bool
    functions: Sequence[str]
    flags: Sequence[str]
    jobs: int
    out: Path
    shard: tuple[int, int] | None = None
    """Its index, from 1, and how many there are."""
    smoke: bool = False
