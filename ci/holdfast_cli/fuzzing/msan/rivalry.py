"""Which of a subject's two builds reports a failure, so that one fault is one finding.

An unset value shows under AddressSanitizer too, as whatever its junk leads to. MemorySanitizer then
names the cause. But to MemorySanitizer a freed block, or the block next door, is only unset, and
there AddressSanitizer names the cause.
"""

import enum
import shutil
from collections.abc import Sequence
from pathlib import Path

from ... import files
from ...triage import findings, trials
from ...triage.crash_groups import CrashGroups
from ...triage.findings import Fault, Written
from ...triage.trials import Failure, Outcome

# MemorySanitizer's build is not optimised and takes more memory, so it meets these limits sooner.
_LIMITS = ("hang", "out_of_memory")
_EDGES_AND_LIFETIMES = ("overflow", "underflow", "use-after", "double-free")
_UNSET = "use-of-uninitialized-value"


class Owner(enum.Flag):
    ADDRESS = enum.auto()
    MEMORY = enum.auto()
    BOTH = ADDRESS | MEMORY
    """They are two faults."""


def may_follow_from_junk(kind: str, check: str) -> bool:
    """An unset pointer leads to a wild address or a bad free, and seldom to the edge of a block."""
    return kind != "asan" or not any(word in check for word in _EDGES_AND_LIFETIMES)


def _moment(outcome: Outcome, failure: Failure) -> tuple[int, bool]:
    return outcome.steps, failure.operation == "destroy"


def owner(address: Outcome, memory: Outcome) -> Owner:
    """Takes how one trace ended in each build."""
    usual, unset = address.failure, memory.failure
    if unset is None or unset.symptom.kind in _LIMITS:
        return Owner.ADDRESS
    if usual is None:
        return Owner.MEMORY
    if unset.symptom.check != _UNSET:
        return Owner.ADDRESS
    usual_at, unset_at = _moment(address, usual), _moment(memory, unset)
    if unset_at < usual_at:
        return Owner.BOTH
    if usual.symptom.kind == "ubsan" and (usual_at, usual.function) != (unset_at, unset.function):
        return Owner.BOTH
    is_explained = may_follow_from_junk(usual.symptom.kind, usual.symptom.check)
    return Owner.MEMORY if unset_at == usual_at and is_explained else Owner.ADDRESS


def hand_over(memory: CrashGroups, address: CrashGroups) -> int:
    """Takes from `memory` what the other build reports better. Gives how much of that is new."""
    known, symptoms = address.symptoms(), memory.symptoms()
    inputs = [memory.shortest(symptom) for symptom in symptoms]
    tried = trials.classify(address.program, [each.path for each in inputs]) if inputs else []
    for symptom, own, other in zip(symptoms, inputs, tried):
        found = owner(other, own)
        # With no checks of addresses, one trace's overflow may break a later trace in its process.
        is_aftermath = symptom.kind == "not_reproduced" and bool(known)
        if Owner.MEMORY not in found or symptom in known or is_aftermath:
            memory.discard(symptom)
        if other.failure and Owner.ADDRESS in found and other.failure.symptom not in known:
            address.add([other])
    return len(address.symptoms()) - len(known)


def is_known_overrun(fault: Fault, address: CrashGroups, work: Path) -> bool:
    """Whether each of its shrunk traces shows the other build a bad access that it has reported.
    The unshrunk ones may have ended there at some other fault."""
    for case in fault.cases:
        files.write_atomically(trace := work / "shrunk.ops", case.shrunk.text)
        [other] = trials.classify(address.program, [str(trace)])
        if not other.failure or owner(other, case.shrunk.outcome) is not Owner.ADDRESS:
            return False
        seen = other.failure.symptom
        if seen not in address.symptoms() or may_follow_from_junk(seen.kind, seen.check):
            return False
    return True


def take_over(
    written: Sequence[Written], usual: Path, memory: CrashGroups, out: Path, work: Path
) -> tuple[list[Written], list[tuple[str, str]]]:
    """Withdraws each of the usual build's findings that an unset value explains, and adds its trace
    to `memory`. `usual` is that build's triage program, and `work` a folder for the traces.

    Gives the findings that stay, and each title of the others after the title of its cause.
    """
    staying = []
    explained: list[tuple[str, str]] = []
    for each in written:
        finding, found = each.finding, Owner.ADDRESS
        if may_follow_from_junk(finding.kind, finding.check):
            files.write_atomically(trace := work / f"{finding.id}.ops", finding.trace)
            [other] = trials.classify(memory.program, [str(trace)])
            if other.failure and other.failure.symptom.check == _UNSET:
                found = owner(trials.classify(usual, [str(trace)])[0], other)
                memory.add([other] if Owner.MEMORY in found else [])
                if found is Owner.MEMORY:
                    cause = findings.title(other.failure)
                    explained += [(cause, title) for title in (finding.title, *finding.also)]
        if Owner.ADDRESS in found:
            staying.append(each)
        else:
            shutil.rmtree(out / finding.folder)
    return staying, explained
