"""Writing up the findings of builds with ever fewer checks, so that one fault is one finding.

A later build meets again all that an earlier one did, but for what it no longer checks. That may
now be harmless, or crash where it was reported.
"""

import contextlib
import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...progress import Progress
from ...reports import harm
from ...triage import findings, trials
from ...triage.cases import Case
from ...triage.findings import Fault, Written
from ...triage.trials import Frame
from ..builds import Side
from . import checks

_CRASHES = ("asan", "crash", "ubsan")


@dataclass(frozen=True)
class _Known:
    """A case that an earlier build has met."""

    side: Side
    fault: Fault
    case: Case


def _defines_functions(site: Frame) -> bool:
    """Whether the line uses a macro outside any function, going by its lack of indentation."""
    with contextlib.suppress(OSError, IndexError):
        line = Path(site.file).read_bytes().split(b"\n")[site.line - 1]
        return re.match(rb"\w+\s*\(", line) is not None
    return False


def _is_seen_again(known: _Known, case: Case) -> bool:
    """Of several faults with one symptom, the known one is that which its inputs still show."""
    if known.case.failure.symptom != case.failure.symptom:
        return False
    if not case.shares_symptom:
        return True
    again = trials.classify(case.program, [group.shortest.path for group in known.case.groups])
    return any(case.explains(each.failure) for each in again if each.failure)


def _can_be_passed(known: _Known, later: Side, jobs: int) -> bool:
    """Whether some trace that ends at it gets further in the later build."""
    before = trials.classify_all(known.side.programs.triage, list(map(str, later.corpus)), jobs)
    symptom = known.case.failure.symptom
    ended = [each for each in before if each.failure and each.failure.symptom == symptom]
    after = trials.classify_all(later.programs.triage, [each.path for each in ended], jobs)
    return any(not now.failure or now.steps > then.steps for then, now in zip(ended, after))


def _leads_to(known: _Known, case: Case, later: Side, jobs: int) -> bool:
    """Undefined behaviour crashes on its own line. But a macro may put a whole container on one
    line, which is then evidence only if nothing gets past it."""
    cause, effect = known.case.failure.symptom, case.failure.symptom
    return (
        bool(checks.behind(cause) and cause.site.line)
        and effect.kind in _CRASHES
        and cause.site == effect.site
        and not (_defines_functions(cause.site) and _can_be_passed(known, later, jobs))
    )


def _absorb(known: Sequence[_Known], fault: Fault, later: Side, jobs: int) -> bool:
    """Says whether `fault` is a known one, which then gets what is new in it."""
    pairs = list(itertools.product(known, fault.cases))
    same = itertools.chain(
        (each.fault for each, case in pairs if _is_seen_again(each, case)),
        (each.fault for each, case in pairs if _leads_to(each, case, later, jobs)),
    )
    if (first := next(same, None)) is None:
        return False
    shown = {each.case.failure.symptom for each in known}
    for case, name in zip(fault.cases, fault.names):
        if case.failure.symptom not in shown and name.title not in first.titles:
            first.seen_elsewhere.append(name.title)
    first.harm = harm.worst([first.harm, fault.harm])
    return True


def _keep_apart(fault: Fault, side: Side, taken: set[str], depth: int) -> None:
    """Each build names its own faults, and two with one id would share a folder."""
    fault.names = [
        replace(name, mark=f"{name.mark} behind {depth}") if each in taken else name
        for name, each in zip(fault.names, fault.ids(side.subject))
    ]
    taken.update(fault.ids(side.subject))


def write_all(
    sides: Sequence[Side], out: Path, jobs: int, progress: Progress
) -> list[list[Written]]:
    """Gives each side's findings. A fault belongs to the first side that met it."""
    own: list[list[Fault]] = []
    known: list[_Known] = []
    taken: set[str] = set()
    for depth, side in enumerate(sides):
        faults = findings.faults_in(side.subject, side.groups, jobs, progress)
        faults = [fault for fault in faults if not _absorb(known, fault, side, jobs)]
        for fault in faults:
            _keep_apart(fault, side, taken, depth)
            known += [_Known(side, fault, case) for case in fault.cases]
        own.append(faults)
    return [
        findings.write_faults(side.subject, side.programs, faults, out, jobs, progress)
        for side, faults in zip(sides, own)
    ]
