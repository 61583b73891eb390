"""What the gate found, as plain data."""

import enum
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from ..reports.model import Assumption, Proof, Shard

if TYPE_CHECKING:  # They read Location.
    from ..contracts.cases import Case
    from ..contracts.reproducer import Build
    from ..fuzzing.subjects import Subject


@dataclass(frozen=True)
class Location:
    file: Path
    line: int = 0
    """0 stands for the file as a whole."""


class Kind(enum.Enum):
    UNPROVED = "unproved"
    CONTRACT = "contract"
    IGNORED = "ignored"
    UNSOUND = "unsound"
    LEDGER = "ledger"
    UNCOVERED = "uncovered"
    VACUOUS = "vacuous"
    DEAD = "dead"
    REFUTED = "refuted"


@dataclass(frozen=True)
class Goal:
    """What an unproved goal is about: see `subject` in proofs/plugin/goals.ml."""

    kind: str
    half: str
    """Of an invariant, `established` or `preserved`. Of a range, `lower` or `upper`."""
    file: Path
    line: int
    column: int
    end: int
    """The last line of its problem's statement."""


@dataclass(frozen=True)
class Evidence:
    """The run that shows a problem."""

    subject: "Subject"
    case: "Case"
    build: "Build"


@dataclass(frozen=True)
class Problem:
    """A reason for exit 1."""

    kind: Kind
    location: Location
    message: str
    function: str = ""
    goal: Goal | None = field(default=None, compare=False)

    @classmethod
    def overlooked(cls, location: Location, function: str) -> "Problem":
        return cls(Kind.IGNORED, location, "its body did not reach WP", function)

    @classmethod
    def no_goals(cls, file: Path) -> "Problem":
        return cls(Kind.UNPROVED, Location(file), "there are no goals, so nothing was proved")


@dataclass(frozen=True)
class Tally:
    goals: int = 0
    proved: int = 0
    most_steps: int = 0
    hardest_goal: str = ""

    def __add__(self, other: "Tally") -> "Tally":
        harder = other if other.most_steps > self.most_steps else self
        return Tally(
            self.goals + other.goals,
            self.proved + other.proved,
            harder.most_steps,
            harder.hardest_goal,
        )


@dataclass
class UnitResult:
    file: Path
    functions: list[str]
    """Those whose bodies were put to the prover."""
    tally: Tally = Tally()
    cached: bool = True
    reused: int = 0
    """How many of a user's functions were taken from the cache."""
    problems: list[Problem] = field(default_factory=list)
    calls: int = 0
    """Those that running a user's contracts made."""


@dataclass
class Verdict:
    """The result for a target, or for a user's file."""

    name: str
    units: list[UnitResult]
    levels: Counter[str] = field(default_factory=Counter)
    """How many functions the ledger puts at each level."""
    assumed: list[str] = field(default_factory=list)
    smoke_tests: int = 0
    own_assumptions: Counter[str] = field(default_factory=Counter)
    """How many of each kind are the user's own."""
    advice: list[str] = field(default_factory=list)
    unchecked: str = ""
    remarks: dict[Problem, list[str]] = field(default_factory=dict)
    """The clause as it was written, and what running has shown of it."""
    evidence: dict[Problem, Evidence] = field(default_factory=dict)
    running: list[str] = field(default_factory=list)
    """What was run, and what could not be."""

    @property
    def tally(self) -> Tally:
        return sum((unit.tally for unit in self.units), Tally())

    @property
    def problems(self) -> list[Problem]:
        return list(dict.fromkeys(problem for unit in self.units for problem in unit.problems))


@dataclass
class Results:
    verdicts: list[Verdict]
    ledger_problems: list[Problem] = field(default_factory=list)
    """Those of the sources and ledgers as a whole, which belong to no one unit."""
    shard: Shard | None = None
    proofs: list[Proof] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
