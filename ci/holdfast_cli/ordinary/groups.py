"""A target's failing inputs by symptom, and the symptoms by cause."""

import os
import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..triage.crash_groups import Arrival
from .failures import Failure, Symptom, is_arithmetic
from .running import Outcome

# An access that is far out of bounds lands anywhere, and is named for what happens to lie there.
_ANYWHERE = ("wild-addr-read", "wild-addr-write", "unknown-crash", "use-after-poison", "SIGBUS")


@dataclass
class Group:
    failure: Failure
    """That of its shortest input."""
    path: str
    size: int
    inputs: set[str]
    messages: set[str]
    arrival: Arrival | None = None
    """The first."""
    stages: set[str] = field(default_factory=set)


def _have_one_cause(a: Failure, b: Failure) -> bool:
    one, other = a.symptom, b.symptom
    if a.recursion & b.recursion or (one.site in b.sampled and other.site in a.sampled):
        return True
    if one.site != other.site or not one.site.line:
        return False
    are_arithmetic = all(is_arithmetic(each.kind, each.check) for each in (one, other))
    if are_arithmetic or (a.owns_memory and b.owns_memory):
        return True
    is_stray = one.check in _ANYWHERE or other.check in _ANYWHERE
    return is_stray and one.caller == other.caller and "asan" in (one.kind, other.kind)


def _plainness(group: Group) -> tuple[bool, Symptom, str]:
    """It depends on no input, so that a finding has one id wherever its symptoms are met."""
    symptom = group.failure.symptom
    bare = Symptom(symptom.kind, symptom.check, symptom.site)
    return symptom.check in _ANYWHERE, bare, symptom.caller.function if symptom.caller else ""


class Groups:
    """Safe to use from several threads."""

    def __init__(self) -> None:
        self._groups: dict[Symptom, Group] = {}
        self._lock = threading.Lock()
        self.refusals: list[str] = []

    def add(
        self, outcomes: Iterable[Outcome], arrivals: Mapping[str, Arrival] | None = None
    ) -> None:
        """`arrivals` are by path."""
        with self._lock:
            for outcome in outcomes:
                self.refusals += [outcome.refusal] if outcome.refusal else []
                for failure in outcome.failures:
                    self._enter(outcome.path, failure, (arrivals or {}).get(outcome.path))

    def _enter(self, path: str, failure: Failure, arrival: Arrival | None) -> None:
        size = os.path.getsize(path)
        group = self._groups.setdefault(failure.symptom, Group(failure, path, size, set(), set()))
        if (size, path) < (group.size, group.path):
            group.failure, group.path, group.size = failure, path, size
        group.inputs.add(path)
        group.messages.add(failure.message)
        group.stages.update([arrival.stage] if arrival else [])
        group.arrival = min(filter(None, (group.arrival, arrival)), default=None)

    @property
    def all(self) -> list[Group]:
        with self._lock:
            return sorted(self._groups.values(), key=_plainness)

    def has(self, kind: str) -> bool:
        return any(group.failure.symptom.kind == kind for group in self.all)

    def families(self) -> list[list[Group]]:
        """Each is one finding, and its plainest group is first. A stray access joins only one."""
        families: list[list[Group]] = []
        for group in self.all:
            kin = (f for f in families if any(_have_one_cause(group.failure, g.failure) for g in f))
            if family := next(kin, None):
                family.append(group)
            else:
                families.append([group])
        return families
