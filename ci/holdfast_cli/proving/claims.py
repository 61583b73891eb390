"""What a run of the gate says of each function, and what it takes on trust."""

from collections.abc import Sequence
from pathlib import Path

from .. import paths
from ..reports.model import Assumption, Proof
from .jobs import Done, Pass
from .ledger import Ledgers
from .results import Verdict
from .scope import Scope, belongs_to


def proofs(scopes: Sequence[Scope], outcomes: Sequence[Done], ledgers: Ledgers) -> list[Proof]:
    """Ghost functions are left out: they are steps of a proof, and no code."""
    counts: dict[tuple[Path, str], tuple[str, int, int]] = {}
    for scope in scopes:
        for entry in ledgers.entries.values():
            if not entry.must_prove and belongs_to(scope.subject, entry):
                counts[entry.file, entry.name] = (entry.target, 0, 0)
    for job, outcome in outcomes:
        unit, subject = job.scope.unit, job.scope.subject
        for function in job.functions if job.kind is Pass.FUNCTIONS else []:
            if not function.ghost and unit.in_library(function):
                name = unit.source_name(function.name)
                key = (unit.locate(function.name).file, name)
                _, goals, proved = counts.get(key, ("", 0, 0))
                more, more_proved = outcome.by_function.get(function.name, [0, 0])
                counts[key] = (subject.name, goals + more, proved + more_proved)
    found = []
    for (file, name), (target, goals, proved) in counts.items():
        if listed := ledgers.entries.get((file, name)):
            claim = (listed.level.value, goals, proved, listed.reason, listed.test)
            found.append(Proof(listed.target, paths.stored(file), name, *claim))
        else:
            found.append(Proof(target, paths.stored(file), name, "", goals, proved))
    return found


def assumptions(
    verdicts: Sequence[Verdict], scopes: Sequence[Scope], ledgers: Ledgers
) -> list[Assumption]:
    subjects = {scope.subject.name: scope.subject for scope in scopes}
    found = []
    for verdict in verdicts:
        reasons = ledgers.assumed.get(subjects[verdict.name].ledger, {})
        found += [Assumption(verdict.name, name, reason) for name, reason in reasons.items()]
    return found
