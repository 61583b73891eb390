"""What a report says. These fields, by these names, are report.json: see docs/reports.md."""

import hashlib
import re
from collections.abc import Iterable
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
class Place:
    """In the user's code."""

    file: str
    line: int
    function: str = ""


@dataclass(frozen=True)
class Location:
    """The line of the user's repository that a finding points at, with those around it."""

    file: str
    line: int
    function: str = ""
    first_line: int = 1
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        index = self.line - self.first_line
        return self.lines[index] if 0 <= index < len(self.lines) else ""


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
    stack: list[Place] = field(default_factory=list)
    """Innermost first."""
    location: Location | None = None
    reproducer: str = ""
    """The file in its folder that shows it."""
    aliases: list[str] = field(default_factory=list)
    """The ids that it has in a run which meets other failures beside it, or fewer."""
    why: str = ""
    """It is known, for this reason."""


def ids_of(findings: Iterable[Finding]) -> set[str]:
    """All that an entry of [[known]] may have for one of them."""
    return {name for each in findings for name in (each.id, *each.aliases)}


@dataclass(frozen=True)
class Absence:
    """A known finding that a check did not meet."""

    id: str
    why: str
    is_fixed: bool
    """Whether what once showed it ran and passed. Otherwise the fuzzers may only have missed it."""

    @property
    def sentence(self) -> str:
        if self.is_fixed:
            return f"{self.id} no longer occurs: remove it from [[known]]"
        return (
            f"{self.id} no longer occurs, though no stored input showed it: "
            "remove it from [[known]] if it is fixed"
        )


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
class Function:
    name: str
    line: int
    last_line: int
    calls: int


@dataclass(frozen=True)
class Coverage:
    """Of one file, as line numbers. Each outcome of a branch has its line listed once."""

    file: str
    lines_run: list[int]
    lines_missed: list[int]
    branches_taken: list[int]
    branches_missed: list[int]
    functions: list[Function] = field(default_factory=list)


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
    """`rejected`, `accepted`, `unread` if no proof reads the line, or else `untried`."""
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
    known: list[Finding] = field(default_factory=list)
    """Those that holdfast.toml accepts. They are not among `findings`."""
    absent: list[Absence] = field(default_factory=list)

    def total(self, count: str) -> int:
        return sum(run.counts.get(count, 0) for run in self.runs)

    def excuses(self, run: Run) -> bool:
        """Whether all that was found in its target is known."""
        has_new = any(each.target == run.target for each in self.findings)
        return not has_new and any(each.target == run.target for each in self.known)

    @property
    def verdict(self) -> str:
        return "findings" if self.findings else "incomplete" if self.errors else "clean"
