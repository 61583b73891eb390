"""Telling which shrunk failures are one fault. Each merge needs evidence, or it hides one."""

import itertools
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from .. import files
from . import trials
from .cases import Case, are_apart
from .trials import Block, Frame, Symptom

# So many operations that fail after the same history are taken for one broken state, and not for
# as many faults.
_MANY_OPERATIONS = 3


def _provokes(a: Case, b: Case) -> bool:
    """From the state in which one fails, some call fails as the other does."""
    return any(map(b.explains, a.survey.neighbours))


def _places(blocks: Sequence[Block]) -> set[Frame]:
    return {block.place for block in blocks if block.place.line}


def _access(case: Case) -> list[str]:
    return re.findall(r"\((READ|WRITE) of size", case.failure.message)


def _fail_on_one_line(a: Case, b: Case) -> bool:
    """A write past a block is a write through null when there is no block. But two callers may
    each misuse a helper, unless one state makes both fail."""
    one, other = a.failure.symptom, b.failure.symptom
    if not one.site.line or one.site != other.site or a.failure.allocations:
        return False
    if set(one.callers) <= set(other.callers):
        return True
    return len({*_access(a), *_access(b)}) < 2 and _provokes(a, b)


def _fails_through(caller: Case, callee: Case) -> bool:
    """One operation is built on another, and fails just as that one does."""
    a, b = caller.failure, callee.failure
    return (
        not a.function
        and (a.symptom.kind, a.symptom.check) == (b.symptom.kind, b.symptom.check)
        and a.operation != b.operation
        and b.operation in caller.shrunk.functions
        and not are_apart(caller, callee)
    )


def _share_failing_code(a: Case, b: Case) -> bool:
    """Two operations run a helper that never passes, or never from a state in which both fail."""
    if a.failure.operation == b.failure.operation:
        return False
    if _places(a.survey.guilty) & _places(b.survey.guilty):
        return True
    return bool(_places(a.survey.suspect) & _places(b.survey.suspect)) and _provokes(a, b)


def _need_the_same_code(a: Case, b: Case) -> bool:
    """One operation fails in two ways, by its arguments or by what the container holds."""
    if a.failure.operation != b.failure.operation:
        return False
    guilty = _places(a.survey.guilty)
    if guilty != _places(b.survey.guilty):
        return False
    if a.failure.operation == "destroy":
        return bool(guilty)
    if guilty and not (a.failure.symptom.site.line and b.failure.symptom.site.line):
        return True
    shared = a.failure.blocks & b.failure.blocks
    return shared in (a.failure.blocks, b.failure.blocks) and _provokes(a, b)


def _hang_alike(a: Case, b: Case) -> bool:
    """A hang has neither a line nor blocks to go by."""
    return a.failure.symptom.kind == b.failure.symptom.kind == "hang" and _provokes(a, b)


def _names_before_failure(case: Case) -> set[str]:
    names = [line.split()[0] for line in case.shrunk.operations.splitlines()]
    calls = [name.removesuffix("_run") for name in names if not name.startswith("fail_")]
    return set(calls if case.failure.operation == "destroy" else calls[:-1])


def _needs_history(case: Case) -> bool:
    """Merely filling the container does not show it."""
    return len(_names_before_failure(case)) > 1


def _after_a_broken_state(cases: Sequence[Case]) -> Iterator[tuple[Case, Case]]:
    """An earlier call has done damage that no check sees, and whatever comes next fails."""
    late = list(filter(_needs_history, cases))
    for case in late:
        hurt = [other for other in late if other is case or _provokes(case, other)]
        if len({other.failure.operation for other in hurt}) >= _MANY_OPERATIONS:
            hurt += [other for other in late if _provokes(other, case)]
            yield from ((case, other) for other in hurt)


def _under_other_settings(program: Path, cases: Sequence[Case]) -> Iterator[tuple[Case, Case]]:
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
                yield from ((case, each) for each in cases if each.explains(failure))


def _links(program: Path, cases: Sequence[Case]) -> Iterator[tuple[Case, Case]]:
    rules = (_fail_on_one_line, _fails_through, _share_failing_code, _need_the_same_code, _hang_alike)
    for a, b in itertools.permutations(cases, 2):
        if a.failure.symptom != b.failure.symptom and any(rule(a, b) for rule in rules):
            yield a, b
    yield from _after_a_broken_state(cases)
    yield from _under_other_settings(program, [c for c in cases if c.failure.symptom.kind != "hang"])


def _plainness(case: Case, family: Sequence[Case]) -> tuple[int, int, int, Symptom, str]:
    callees = sum(_fails_through(case, other) for other in family if other is not case)
    return (
        callees,
        case.shrunk.outcome.steps,
        case.shrunk.settings.count("\n"),
        case.failure.symptom,
        case.shrunk.operations,
    )


def families(program: Path, cases: Sequence[Case]) -> list[list[Case]]:
    """One list for each fault, led by its plainest case."""
    family_of = {case: [case] for case in cases}
    for one, other in _links(program, cases) if len(cases) > 1 else []:
        if family_of[one] is not family_of[other]:
            joined = family_of[one] + family_of[other]
            family_of.update(dict.fromkeys(joined, joined))
    distinct = {id(family): family for family in family_of.values()}.values()
    ordered = [sorted(family, key=lambda case: _plainness(case, family)) for family in distinct]
    return sorted(ordered, key=lambda family: _plainness(family[0], family))
