"""One subject's inputs, sorted by how they end. Memory grows with the ways, not the inputs."""

import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from . import trials
from .trials import Failure, Outcome, Symptom

NOT_REPRODUCED = Failure(
    Symptom("not_reproduced", "replay", "engine"),
    operation="",
    function="",
    message="expected the failure that was seen before, got a clean run",
    file="",
    line=0,
)


@dataclass(frozen=True, order=True)
class Arrival:
    """How far a stage of a campaign had come when it met an input."""

    is_from_engine: bool
    seconds: float
    executions: int
    stage: str


@dataclass(frozen=True)
class Group:
    """The inputs that show one symptom, and run the same blocks as they do."""

    shortest: Outcome
    count: int
    arrivals: tuple[Arrival, ...]
    """The first, if any is known."""

    @property
    def failure(self) -> Failure:
        assert self.shortest.failure is not None
        return self.shortest.failure


def _joined(a: Group, b: Group) -> Group:
    shortest = min(a.shortest, b.shortest, key=lambda each: (each.steps, each.path))
    return Group(shortest, a.count + b.count, tuple(sorted(a.arrivals + b.arrivals)[:1]))


class CrashGroups:
    """Safe to use from several threads."""

    def __init__(self, program: Path) -> None:
        self.program = program
        self.counts: Counter[Symptom] = Counter()
        self.passed = 0
        self.refusals: list[str] = []
        self._groups: dict[Symptom, dict[int, Group]] = {}
        self._lock = threading.Lock()

    def add(
        self, outcomes: Sequence[Outcome], arrivals: Mapping[str, Arrival] | None = None
    ) -> None:
        """`arrivals` are by path."""
        with self._lock:
            for outcome in outcomes:
                if outcome.refusal:
                    self.refusals.append(outcome.refusal)
                elif (failure := outcome.failure) is None:
                    self.passed += 1
                else:
                    self.counts[failure.symptom] += 1
                    arrival = (arrivals or {}).get(outcome.path)
                    group = Group(outcome, 1, (arrival,) if arrival else ())
                    by_blocks = self._groups.setdefault(failure.symptom, {})
                    known = by_blocks.get(failure.blocks)
                    by_blocks[failure.blocks] = _joined(known, group) if known else group

    def add_crashes(self, traces: Sequence[Path]) -> None:
        """For inputs that an engine saw fail."""
        self.add(list(map(as_seen_failing, trials.classify(self.program, list(map(str, traces))))))

    def symptoms(self) -> list[Symptom]:
        with self._lock:
            return sorted(self.counts)

    def showing(self, symptom: Symptom) -> list[Group]:
        """That with the shortest input comes first."""
        with self._lock:
            groups = self._groups[symptom].values()
            return sorted(groups, key=lambda each: (each.shortest.steps, each.shortest.path))

    def shortest(self, symptom: Symptom) -> Outcome:
        return self.showing(symptom)[0].shortest

    def discard(self, symptom: Symptom) -> None:
        """For one that the subject's other build reports."""
        with self._lock:
            del self.counts[symptom], self._groups[symptom]

    def needed_paths(self) -> set[str]:
        """Those of the inputs that may yet be shrunk."""
        with self._lock:
            return {group.shortest.path for of in self._groups.values() for group in of.values()}


def as_seen_failing(outcome: Outcome) -> Outcome:
    """One that now passes is a finding too. One that passes a limit of the harness is a refusal."""
    is_passing = not (outcome.failure or outcome.refusal)
    return replace(outcome, failure=NOT_REPRODUCED) if is_passing else outcome
