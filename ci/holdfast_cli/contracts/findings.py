"""Writing the folder of each fault that running a file's contracts has shown."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .. import files, paths, wording
from ..fuzzing.subjects import Subject
from ..ordinary import findings as ordinary
from ..ordinary.groups import Group, Groups
from ..progress import Progress
from ..reports import harm
from ..reports.model import Finding, Place
from ..triage.findings import Written, describe
from . import cases, programs, reproducer
from .cases import Case
from .reproducer import Build
from .running import Runner

SHRUNK = "shrunk.calls"
_HEADING = b"holdfast-calls"
_CALLS_SHOWN, _LONGEST_CALL = 12, 400


def shown_calls(case: Case) -> list[str]:
    calls = [each[:_LONGEST_CALL] + " ..." * (len(each) > _LONGEST_CALL) for each in case.calls]
    left_out = len(calls) - _CALLS_SHOWN
    earlier = [f"({wording.counted(left_out, 'earlier call')})"] * (left_out > 0)
    return list(map(wording.printable, [*earlier, *calls[-_CALLS_SHOWN:]]))


def finding_of(subject: Subject, case: Case, name: str, out: Path) -> Finding:
    folder = out / "findings" / f"{name}{subject.finding_suffix}"
    stack = [Place(*each) for each in case.stack] or [Place(str(subject.sources[0]), 1)]
    return Finding(
        id=name,
        target=wording.printable(subject.name),
        kind=case.kind,
        check=case.check,
        title=case.title,
        details=case.details,
        repeat=wording.command(subject.command("replay", folder / SHRUNK, "--show")),
        function=stack[0].function,
        file=stack[0].file,
        line=stack[0].line,
        inputs=1,
        trace="\n".join(shown_calls(case)),
        folder=f"findings/{folder.name}",
        harm=case.harm,
        stack=stack,
        reproducer=reproducer.SOURCE,
    )


def write(subject: Subject, case: Case, build: Build, finding: Finding, out: Path) -> Written:
    folder = out / finding.folder
    summary = describe(
        finding,
        [f"by {wording.counted(len(case.calls), 'call')}:", *(f"  {e}" for e in shown_calls(case))],
    )
    origin = wording.printable(f"  in the folder: {Path.cwd()}")
    report = wording.printable_lines("\n".join([*summary, origin, "", case.output]))
    sources = reproducer.sources(subject, case, build, folder)
    (folder / reproducer.CHECKED).unlink(missing_ok=True)
    files.write_together(folder, {SHRUNK: case.script, "report.txt": report, **sources})
    summary.append(f"  files: {paths.display(folder)}")
    regressions = {f"{finding.id}.calls": case.script.encode()}
    return Written(finding, "\n".join(map(wording.printable, summary)), regressions)


def _case_of(subject: Subject, runner: Runner, group: Group) -> Case | None:
    """An engine's bytes are shorter than a script, but seldom stand for a simpler run."""
    scripts = (each for each in group.inputs if files.read_bytes(Path(each)).startswith(_HEADING))
    path = min(sorted(scripts), key=os.path.getsize, default=group.path)
    shrunk = runner.shrunk(path, runner.replay(path).is_msan)
    return next(cases.of_script(subject, runner, shrunk), None)


def write_all(
    subject: Subject, runner: Runner, groups: Groups, out: Path, jobs: int, progress: Progress
) -> list[Written]:
    """The worst is first."""

    def write_family(family: Sequence[Group]) -> Written:
        first = family[0]
        if not (case := _case_of(subject, runner, first)):
            return ordinary.write_unshrunk(subject, runner, family, out)
        arrival = min(filter(None, (each.arrival for each in family)), default=None)
        ids = [ordinary.identity_of(subject, each.failure.symptom) for each in family]
        finding = replace(
            finding_of(subject, case, ids[0], out),
            inputs=len(set().union(*(each.inputs for each in family))),
            also=[ordinary.title(each.failure) for each in family[1:]],
            stage=arrival.stage if arrival else "",
            seconds=round(arrival.seconds, 3) if arrival else 0,
            executions=arrival.executions if arrival else 0,
            aliases=ids[1:],
        )
        return write(subject, case, Build.of(runner.built), finding, out)

    families = groups.families()
    count = wording.counted(len(families), "finding")
    with progress.task(f"{wording.printable(subject.name)}: shrinking {count}"):
        written = programs.each(write_family, families, jobs)
    return sorted(written, key=lambda each: harm.rank(each.finding))
