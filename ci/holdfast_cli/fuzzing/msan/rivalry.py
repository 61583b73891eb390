"""Which of a subject's two builds reports a failure, so that one fault is one finding.

An unset value shows under AddressSanitizer too, as whatever its junk leads to. MemorySanitizer then
names the cause. But to MemorySanitizer a freed block, or the block next door, is only unset, and
there AddressSanitizer names the cause.
"""

import enum
import hashlib
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from ... import files, processes
from ...triage import findings, trials
from ...triage.causes import Case
from ...triage.crash_groups import CrashGroups
from ...triage.trials import Failure, Outcome, Symptom

# The other build has no optimiser and three times the memory, so it meets these limits sooner.
_LIMITS = ("hang", "out_of_memory")


class Owner(enum.Flag):
    ADDRESS = enum.auto()
    MEMORY = enum.auto()
    BOTH = ADDRESS | MEMORY
    """They are two faults."""


@dataclass(frozen=True)
class Settled:
    also: dict[str, list[str]]
    """For the title of a failure under MemorySanitizer, the titles of those that it explains."""
    handed_over: int
    """How many new failures the other build met, that AddressSanitizer's will report."""


def may_follow_from_junk(symptom: Symptom) -> bool:
    return symptom.kind != "asan" or symptom.check == "SEGV"


def _moment(outcome: Outcome, failure: Failure) -> tuple[int, bool]:
    return outcome.steps, failure.operation == "destroy"


def owner(address: Outcome, memory: Outcome) -> Owner:
    """Takes how one trace ended in each build."""
    usual, unset = address.failure, memory.failure
    if unset is None or unset.symptom.kind in _LIMITS:
        return Owner.ADDRESS
    if usual is None or usual.symptom.kind == "not_reproduced":
        return Owner.MEMORY
    if unset.symptom.check != "use-of-uninitialized-value":
        return Owner.ADDRESS
    usual_at, unset_at = _moment(address, usual), _moment(memory, unset)
    if unset_at < usual_at:
        return Owner.BOTH
    if usual.symptom.kind == "ubsan" and (usual_at, usual.function) != (unset_at, unset.function):
        return Owner.BOTH
    is_cause = unset_at == usual_at and may_follow_from_junk(usual.symptom)
    return Owner.MEMORY if is_cause else Owner.ADDRESS


def _tried_in_turn(
    groups: CrashGroups, symptoms: list[Symptom], other: Path, folder: Path, jobs: int
) -> list[tuple[Case, Outcome, Outcome]]:
    """Gives each case, how its shrunk trace ends in its own build, and how in the other."""
    cases = processes.in_parallel(groups.case, symptoms, jobs)
    traces = []
    for case in cases:
        name = hashlib.sha256(case.shrunk.text.encode(errors="surrogateescape")).hexdigest()[:16]
        traces.append(folder / f"{name}.ops")
        files.write_atomically(traces[-1], case.shrunk.text)
    tried = trials.classify(other, list(map(str, traces))) if traces else []
    own = (replace(case.shrunk.outcome, failure=case.failure) for case in cases)
    return list(zip(cases, own, tried))


def settle(address: CrashGroups, memory: CrashGroups, folder: Path, jobs: int) -> Settled:
    """Moves failures between the two, and drops those that the other has. `folder` gets traces."""
    also: dict[str, list[str]] = defaultdict(list)
    has_findings = bool(address.symptoms())
    suspects = list(filter(may_follow_from_junk, address.symptoms()))
    for case, own, other in _tried_in_turn(address, suspects, memory.program, folder, jobs):
        if other.failure and Owner.MEMORY in (found := owner(own, other)):
            memory.add([other])
            if found is Owner.MEMORY:
                address.discard(case.failure.symptom)
                also[findings.title(other.failure)].append(findings.title(case.failure))

    handed_over = 0
    for case, own, other in _tried_in_turn(
        memory, memory.symptoms(), address.program, folder, jobs
    ):
        symptom, found = case.failure.symptom, owner(other, own)
        # With no checks of addresses, one trace's overflow may break a later trace in its process.
        is_aftermath = symptom.kind == "not_reproduced" and has_findings
        if Owner.MEMORY not in found or is_aftermath:
            memory.discard(symptom)
        if other.failure and Owner.ADDRESS in found:
            if other.failure.symptom not in address.symptoms():
                address.add([other])
                handed_over += 1
    return Settled(also, handed_over)
