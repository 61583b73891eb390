"""What a report says. These fields, by these names, are report.json: see docs/reports.md."""

import hashlib
import re
from dataclasses import dataclass, field
from typing import ClassVar


def identity(target: str, place: str, kind: str, check: str, qualifier: str = "") -> str:
    """A finding's id. It depends on no line, address or input, and is safe as a file name.

    `qualifier` tells apart targets that have one name, and must be the same in every checkout.
    """
    text = "\0".join((target, place, kind, check, *([qualifier] if qualifier else [])))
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
    harm: str = ""
    """One of `harm.LEVELS`."""
    stage: str = ""
    """The run that met it first, after so many of its own `seconds` and `executions`."""
    seconds: float = 0
    executions: int = 0


@dataclass(frozen=True)
class Sample:
    seconds: float
    edges: int


@dataclass(frozen=True)
class Run:
    """One stage of the work on one target."""

    target: str
    stage: str
    passed: bool
    counts: dict[str, int]
    seconds: float | None
    history: list[Sample] = field(default_factory=list)


@dataclass(frozen=True)
class Proof:
    """One function, over all its instances. Here and below, `paths.stored` gives `file`."""

    target: str
    file: str
    function: str
    level: str
    goals: int
    proved: int
    reason: str = ""
    test: str = ""


@dataclass(frozen=True)
class Assumption:
    target: str
    name: str
    reason: str


@dataclass(frozen=True)
class Coverage:
    """Of one file, as line numbers. Each outcome of a branch has its line listed once."""

    file: str
    lines_run: list[int]
    lines_missed: list[int]
    branches_taken: list[int]
    branches_missed: list[int]


@dataclass(frozen=True)
class Mutant:
    target: str
    file: str
    function: str
    line: int
    change: str
    level: str
    fuzzer: str
    """`corpus` or `fuzzing` if that killed it, or else `survived`."""
    proof: str
    """`rejected`, `accepted`, or `unread` if no proof reads the line."""
    goal: str = ""
    listed: str = ""
    """`harmless` or `beyond_proof`, with a reason."""
    reason: str = ""

    @property
    def is_killed(self) -> bool:
        return self.fuzzer != "survived"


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
    proofs: list[Proof] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    coverage: list[Coverage] = field(default_factory=list)
    mutants: list[Mutant] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)
    """The digest of each file that those speak of."""
    notes: list[str] = field(default_factory=list)
    """What the verdict does not cover, such as a function that never ran."""

    @property
    def verdict(self) -> str:
        return "findings" if self.findings else "incomplete" if self.errors else "clean"
