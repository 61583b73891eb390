"""What a report says. These fields, by these names, are report.json: see docs/reports.md."""

import hashlib
import re
from dataclasses import dataclass, field
from typing import ClassVar


def identity(target: str, place: str, kind: str, check: str) -> str:
    """A finding's id. It depends on no line, address, path or input, and is safe as a file name."""
    text = "\0".join((target, place, kind, check))
    digest = hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()
    words = (re.sub(r"[^a-z0-9_]+", "_", word.lower())[:32] for word in (target, place))
    return "-".join([*words, digest[:8]])


@dataclass(frozen=True)
class Finding:
    id: str
    target: str
    kind: str
    check: str
    title: str
    details: list[str]
    repeat: str
    function: str = ""
    file: str = ""
    line: int = 0
    operation: str = ""
    inputs: int = 0
    trace: str = ""
    folder: str = ""
    also: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Run:
    """One stage of the work on one target."""

    target: str
    stage: str
    passed: bool
    counts: dict[str, int]
    seconds: float | None


@dataclass(frozen=True)
class Shard:
    MOST: ClassVar[int] = 1000

    index: int
    count: int
    plan: str
    """The same in every shard of one proof."""


@dataclass(frozen=True)
class Report:
    command: str
    runs: list[Run]
    findings: list[Finding]
    errors: list[str] = field(default_factory=list)
    """What kept the command from doing all of its work."""
    seed: int | None = None
    shard: Shard | None = None

    @property
    def verdict(self) -> str:
        return "findings" if self.findings else "incomplete" if self.errors else "clean"
