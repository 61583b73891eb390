"""What `replay` and `triage` do under MemorySanitizer, once they have run their traces as usual."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...progress import Progress
from ...triage import findings, trials
from ...triage.crash_groups import CrashGroups
from ...triage.findings import Written
from ...triage.trials import Outcome
from ..builds import Side
from ..programs import Programs
from ..subjects import Subject
from . import building, rivalry, writing
from .building import Skipped
from .rivalry import Owner

# A finding's trace.ops has its title in a comment, after its settings.
_MARK, _MARK_WITHIN = f"\n# {building.TITLE} (".encode(), 4096


@dataclass(frozen=True)
class Replayed:
    outcomes: list[Outcome]
    shown_by: dict[str, Path]
    """For each trace that fails under MemorySanitizer, the program that shows it."""
    notes: list[str]


def _is_marked(trace: str) -> bool:
    with contextlib.suppress(OSError), open(trace, "rb") as file:
        return _MARK in file.read(_MARK_WITHIN)
    return False


def _due(subject: Subject, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """Holdfast's own targets are built a second time only for a trace that names the sanitizer."""
    usable = (each for each in outcomes if not each.refusal and Path(each.path).is_file())
    return [e for e in usable if (subject.is_adapter and not e.failure) or _is_marked(e.path)]


def _failures(program: Path, due: Sequence[Outcome], jobs: int) -> list[Outcome]:
    tried = trials.classify_all(program, [each.path for each in due], jobs)
    return [own for usual, own in zip(due, tried) if Owner.MEMORY in rivalry.owner(usual, own)]


def replay(
    subject: Subject, usual: Programs, outcomes: list[Outcome], jobs: int, progress: Progress
) -> Replayed:
    if not (due := _due(subject, outcomes)):
        return Replayed(outcomes, {}, [])
    build = building.build(subject, usual, [], jobs, progress)
    if isinstance(build, Skipped):
        return Replayed(outcomes, {}, [build.note])
    failed = {each.path: each for each in _failures(build.programs.triage, due, jobs)}
    merged = [failed.get(each.path, each) for each in outcomes]
    return Replayed(merged, dict.fromkeys(failed, build.programs.replay), [])


@dataclass(frozen=True)
class Triaged:
    written: list[Written]
    """The findings of both builds."""
    failed: int
    """How many of the inputs that passed the usual build do not pass this one."""
    notes: list[str]


def triage(
    subject: Subject,
    usual: Programs,
    groups: CrashGroups,
    outcomes: Sequence[Outcome],
    out: Path,
    jobs: int,
    progress: Progress,
) -> Triaged:
    """`outcomes` are those that went into `groups`."""

    def write_usual() -> list[Written]:
        return findings.write_all(subject, usual, groups, out, jobs, progress)

    due = _due(subject, outcomes)
    has_suspects = any(rivalry.may_follow_from_junk(s.kind, s.check) for s in groups.symptoms())
    if not (due or (has_suspects and subject.is_adapter)):
        return Triaged(write_usual(), 0, [])
    build = building.build(subject, usual, [], jobs, progress)
    if isinstance(build, Skipped):
        return Triaged(write_usual(), 0, [build.note])
    own = CrashGroups(build.programs.triage)
    own.add(failures := _failures(own.program, due, jobs))
    passed = {each.path for each in due if not each.failure}
    sides = [Side(subject, usual, groups)], Side(build.subject, build.programs, own)
    written, _ = writing.write_all(*sides, out, jobs, progress)
    return Triaged(written, sum(each.path in passed for each in failures), [])
