"""Telling which shrunk failures are one fault. Each merge needs evidence, or it hides one."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files
from . import trials
from .trials import Failure, Symptom, Transcript


@dataclass(frozen=True)
class Case:
    """The shortest input that showed a symptom, and what it shrank to."""

    failure: Failure
    shrunk: Transcript
    source: str
    original: bytes
    original_steps: int


def _crash_on_one_line(a: Failure, b: Failure) -> bool:
    """A write past a block is a write through null when there is no block."""
    return bool(a.function and a.line) and (a.function, a.file, a.line) == (
        b.function,
        b.file,
        b.line,
    )


def _fails_through(caller: Case, callee: Case) -> bool:
    """One operation is built on another, and fails just as that one does."""
    a, b = caller.failure, callee.failure
    return (
        not a.function
        and (a.symptom.kind, a.symptom.check) == (b.symptom.kind, b.symptom.check)
        and b.operation in caller.shrunk.functions
    )


def _under_other_settings(
    program: Path, cases: Sequence[Case]
) -> Iterator[tuple[Symptom, Symptom]]:
    """The very same calls fail at the very same step, and only the settings choose the symptom."""
    settings = dict.fromkeys(case.shrunk.settings for case in cases)
    pairs = [
        (c, s) for c in cases for s in settings if s != c.shrunk.settings and c.shrunk.operations
    ]
    with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
        traces = [f"{folder}/{number}.ops" for number in range(len(pairs))]
        for trace, (case, other) in zip(traces, pairs):
            files.write_atomically(Path(trace), other + case.shrunk.operations)
        outcomes = trials.classify(program, traces) if traces else []
    for outcome, (case, _) in zip(outcomes, pairs):
        failure = outcome.failure
        if failure and outcome.steps == case.shrunk.outcome.steps:
            if failure.operation == case.failure.operation:
                yield case.failure.symptom, failure.symptom


def _plainness(case: Case, family: Sequence[Case]) -> tuple[int, int, int, Symptom]:
    callees = sum(_fails_through(case, other) for other in family if other is not case)
    return (
        callees,
        case.shrunk.outcome.steps,
        case.shrunk.settings.count("\n"),
        case.failure.symptom,
    )


def families(program: Path, cases: Sequence[Case]) -> list[list[Case]]:
    """One list for each fault, led by its plainest case."""
    links = [
        (a.failure.symptom, b.failure.symptom)
        for a in cases
        for b in cases
        if _crash_on_one_line(a.failure, b.failure) or _fails_through(a, b)
    ]
    links += _under_other_settings(program, [c for c in cases if c.failure.symptom.kind != "hang"])
    family_of = {case.failure.symptom: [case] for case in cases}
    for one, other in links:
        if other in family_of and family_of[one] is not family_of[other]:
            joined = family_of[one] + family_of[other]
            family_of.update({case.failure.symptom: joined for case in joined})
    distinct = {id(family): family for family in family_of.values()}.values()
    ordered = [sorted(family, key=lambda case: _plainness(case, family)) for family in distinct]
    return sorted(ordered, key=lambda family: _plainness(family[0], family))
