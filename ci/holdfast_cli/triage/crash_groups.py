"""One subject's inputs, sorted by how they end. Memory grows with the symptoms, not the inputs."""

import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .. import files
from . import trials
from .causes import Case
from .trials import Failure, Outcome, Symptom

NOT_REPRODUCED = Failure(
    Symptom("not_reproduced", "replay", "engine"),
    operation="",
    function="",
    message="expected the failure that was seen before, got a clean run",
    file="",
    line=0,
)


class CrashGroups:
    """Safe to use from several threads."""

    def __init__(self, program: Path) -> None:
        self.program = program
        self.counts: Counter[Symptom] = Counter()
        self.passed = 0
        self.refusals: list[str] = []
        self._shortest: dict[Symptom, Outcome] = {}
        self._cases: dict[Symptom, Case] = {}
        self._lock = threading.Lock()

    def add(self, outcomes: Sequence[Outcome]) -> None:
        with self._lock:
            for outcome in outcomes:
                if outcome.refusal:
                    self.refusals.append(outcome.refusal)
                elif outcome.failure is None:
                    self.passed += 1
                else:
                    symptom = outcome.failure.symptom
                    self.counts[symptom] += 1
                    rivals = (outcome, self._shortest.get(symptom, outcome))
                    self._shortest[symptom] = min(rivals, key=lambda o: (o.steps, o.path))

    def add_crashes(self, traces: Sequence[Path]) -> dict[str, Failure]:
        """For inputs that an engine saw fail: one that now passes is a finding too.

        Gives the failures by path. An input that passes a limit of the harness is a refusal.
        """
        outcomes = [
            each if each.failure or each.refusal else replace(each, failure=NOT_REPRODUCED)
            for each in trials.classify(self.program, [str(trace) for trace in traces])
        ]
        self.add(outcomes)
        return {each.path: each.failure for each in outcomes if each.failure}

    def shortest(self, symptom: Symptom) -> Outcome:
        with self._lock:
            return self._shortest[symptom]

    def discard(self, symptom: Symptom) -> None:
        """For one that the subject's other build reports."""
        with self._lock:
            del self.counts[symptom]

    def symptoms(self) -> list[Symptom]:
        with self._lock:
            return sorted(self.counts)

    def case(self, symptom: Symptom) -> Case:
        """Shrinks its shortest input, the first time that it is asked for."""
        with self._lock:
            known, first = self._cases.get(symptom), self._shortest[symptom]
        if known:
            return known
        assert first.failure is not None
        original = files.read_bytes(Path(first.path))
        shrunk = trials.shrink(self.program, first.path)
        failure = shrunk.outcome.failure
        if failure is None or failure.symptom != symptom:
            # It comes and goes. What was seen of it is kept, at full length.
            failure = first.failure
            shrunk = trials.transcribe(self.program, [first.path])[0]
        with self._lock:
            case = Case(failure, shrunk, first.path, original, first.steps)
            return self._cases.setdefault(symptom, case)
