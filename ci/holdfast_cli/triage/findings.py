"""Writing a fault's folder, and saying in a few lines what is wrong."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from .. import files, paths, processes, wording
from ..fuzzing import harness, replaying, stacks
from ..fuzzing.programs import Programs
from ..fuzzing.subjects import Subject
from ..progress import Progress
from ..reports import harm
from ..reports.model import Finding, Place, identity
from ..reproducers import choosing
from . import blaming, cases, causes, naming
from .cases import Case
from .crash_groups import CrashGroups
from .naming import Name, title
from .trials import Failure, Frame

__all__ = [
    "Fault", "Written", "describe", "details", "faults_in", "keep", "title",
    "write_all", "write_faults",
]

_LINES_SHOWN = 20
_FRAMES_SHOWN = 5
_ABORT = "AddressSanitizer:DEADLYSIGNAL"


@dataclass(eq=False)
class Fault:
    """What becomes one finding. Comparing it with another build's may change it before that."""

    cases: list[Case]
    """The plainest is first."""
    names: list[Name]
    """One for each case."""
    harm: str
    seen_elsewhere: list[str] = field(default_factory=list)
    """The titles under which other builds show it."""

    @property
    def titles(self) -> list[str]:
        return [*(name.title for name in self.names), *self.seen_elsewhere]

    def ids(self, subject: Subject) -> list[str]:
        """One for each case."""
        return [_identity(subject, case, name.mark) for case, name in zip(self.cases, self.names)]

    def aliases(self, subject: Subject) -> list[str]:
        marks = map(naming.mark_among_namesakes, self.cases, self.names)
        marked = [_identity(subject, case, mark) for case, mark in zip(self.cases, marks) if mark]
        return [*self.ids(subject)[1:], *marked]


@dataclass(frozen=True)
class Written:
    finding: Finding
    summary: str
    regressions: dict[str, bytes]
    """The shrunk input of each of its symptoms, by the name of a file for it."""
    kept: tuple[str, ...] = ()
    """A line on each that has been filed."""


def _at(frame: Frame) -> str:
    return f"{frame.function} at {paths.display(frame.file)}:{frame.line}"


def details(failure: Failure, stack: Sequence[Place] = ()) -> list[str]:
    """With a `stack`, it names the user's code in place of the harness's."""
    lines = [failure.message]
    for number, frames in enumerate(failure.allocations):
        lines.append(f"{'also ' if number else ''}allocated in {_at(frames[0])}")
        lines += [f"  called from {_at(frame)}" for frame in frames[1:_FRAMES_SHOWN]]
    if stack and not failure.allocations and harness.holds(Path(failure.file)):
        if failure.symptom.kind in blaming.CHECKED_AFTERWARDS:
            function = f", in {stack[0].function}" if stack[0].function else ""
            lines.append(f"look at {paths.display(stack[0].file)}:{stack[0].line}{function}")
    elif failure.file and not failure.allocations:
        verb = "at" if failure.function or failure.symptom.kind.endswith("san") else "checked at"
        lines.append(f"{verb} {paths.display(failure.file)}:{failure.line}")
    return [wording.printable(line) for line in lines]


def _own_code(case: Case) -> list[str]:
    """What tells it from another fault with the same symptom."""
    places = sorted(b.place for b in case.evidence if b.place.line) if case.shares_symptom else []
    return [wording.printable(f"it needs the code in {_at(place)}") for place in places[:1]]


def _without_abort(output: str, kind: str) -> str:
    return output.partition(_ABORT)[0] if kind in blaming.CHECKED_AFTERWARDS else output


def _inputs(count: int, case: Case) -> str:
    """The input's runs count as their calls, since shrinking may have written them out."""
    steps = wording.counted(case.shrunk.outcome.steps, "operation")
    return f"{wording.counted(count, 'input')}, shrunk from {case.original_calls:,} to {steps}"


def _frames(stderr: str) -> list[str]:
    """The first stack, without the harness's own frames."""
    frames = stacks.first_outside_harness(stderr)
    # A rule's body is a function named after it, which another one calls with its arguments.
    return [
        str(stacks.Frame(name.removeprefix("hf_rule_"), place))
        for (name, place), callee in zip(frames, ["", *(each.function for each in frames)])
        if not (name.startswith("hf_run_") and callee.startswith("hf_rule_"))
    ][:_FRAMES_SHOWN]


def _abridged(lines: list[str]) -> list[str]:
    """Settings come first and the failing operation last, so both ends stay."""
    head, tail = 4, _LINES_SHOWN - 4
    if len(lines) <= _LINES_SHOWN + 1:
        return lines
    return [*lines[:head], f"... {len(lines) - head - tail} more in trace.ops", *lines[-tail:]]


def _trace_file(case: Case) -> str:
    """A kept trace says what it once showed."""
    return f"{case.shrunk.settings}# {title(case.failure)}\n{case.shrunk.operations}"


def describe(finding: Finding, evidence: Sequence[str] = ()) -> list[str]:
    """For the console and report.txt. `evidence` follows its details."""
    return [
        f"{finding.target}: {finding.title}",
        *(f"  {line}" for line in [*finding.details, *evidence]),
        *(f"  also seen as: {other}" for other in finding.also),
        f"  harm: {finding.harm.replace('_', ' ')}",
        f"  repeat: {finding.repeat}",
    ]


def _describe(finding: Finding, frames: list[str], trace: list[str], inputs: str) -> list[str]:
    steps = (f"  {line}" for line in trace or ["(no operations)"])
    return describe(finding, [*frames, f"{inputs}:", *steps])


def _identity(subject: Subject, case: Case, mark: str) -> str:
    symptom = case.failure.symptom
    check = f"{symptom.check} {mark}" if mark else symptom.check
    return identity(subject.stem, symptom.place, symptom.kind, check, subject.qualifier)


def _harm(family: list[Case]) -> str:
    failures = ((group.failure, case.was_refused) for case in family for group in case.groups)
    return harm.worst(
        harm.level(each.symptom.kind, each.symptom.check, each.message, was_refused)
        for each, was_refused in failures
    )


def _write(
    subject: Subject,
    built: Programs,
    fault: Fault,
    more_details: Callable[[str], list[str]],
    out: Path,
) -> Written:
    family, ids = fault.cases, fault.ids(subject)
    case, failure = family[0], family[0].failure
    groups = [group for each in family for group in each.groups]
    first = min((arrival for group in groups for arrival in group.arrivals), default=None)
    place = Frame(failure.file, failure.line, function=failure.function)
    place = failure.symptom.site if failure.allocations else place
    traces = {name: _trace_file(each) for name, each in zip(ids, family)}
    folder, *absorbed = (out / "findings" / f"{name}{subject.finding_suffix}" for name in ids)
    heading = f"{subject.name}: {title(failure)}."
    program = choosing.file_name(subject)
    repro = choosing.write(subject, built.heap_flags, case.shrunk, heading, folder / program)
    output = replaying.failure_output(built.replay, case.shrunk.text, failure.symptom.kind)
    stack = blaming.stack(subject, case, output)
    finding = Finding(
        id=ids[0],
        target=wording.printable(subject.name),
        kind=failure.symptom.kind,
        check=failure.symptom.check,
        title=fault.titles[0],
        details=[*details(failure, stack), *_own_code(case), *more_details(output)],
        operation=failure.operation,
        function=place.function,
        file=place.file,
        line=place.line,
        inputs=sum(group.count for group in groups),
        trace=case.shrunk.text,
        folder=f"findings/{folder.name}",
        repeat=wording.command(subject.command("replay", folder / "trace.ops", "--show")),
        also=list(dict.fromkeys(fault.titles))[1:],
        harm=fault.harm,
        stage=first.stage if first else "",
        seconds=round(first.seconds, 3) if first else 0,
        executions=first.executions if first else 0,
        stack=stack,
        reproducer=program,
        aliases=fault.aliases(subject),
    )

    frames, lines = _frames(output), case.shrunk.text.splitlines()[1:]
    inputs = _inputs(finding.inputs, case)
    remarks = [f"  {program}: {repro.remark}"] if repro.remark else []
    report = [
        *_describe(finding, frames, lines, inputs),
        f"  or: {repro.command}",
        *remarks,
        f"  in the folder: {Path.cwd()}",
        f"  input.bin was: {wording.printable(paths.display(case.source))}",
        "",
        _without_abort(output, finding.kind),
    ]
    contents: dict[str, str | bytes] = {
        "input.bin": case.original,
        "trace.ops": traces[ids[0]],
        "report.txt": wording.printable_lines("\n".join(report)),
        program: repro.source,
    }
    for name, other in zip(ids[1:], family[1:]):
        contents |= {f"also/{name}.ops": traces[name], f"also/{name}.bin": other.original}
    files.write_together(folder, contents)
    for other_folder in absorbed:
        shutil.rmtree(other_folder, ignore_errors=True)

    summary = [*_describe(finding, frames, _abridged(lines), inputs), *remarks]
    summary.append(f"  files: {paths.display(folder)}")
    regressions = {
        f"{name}.ops": trace.encode(errors="surrogateescape") for name, trace in traces.items()
    }
    return Written(finding, "\n".join(map(wording.printable, summary)), regressions)


def faults_in(subject: Subject, groups: CrashGroups, jobs: int, progress: Progress) -> list[Fault]:
    """Shrinks each symptom, and groups them by cause."""
    if not (symptoms := groups.symptoms()):
        return []
    name = wording.printable(subject.name)
    with progress.task(f"{name}: shrinking {wording.counted(len(symptoms), 'failure')}"):
        shrunk = processes.in_parallel(
            lambda symptom: cases.of_symptom(groups, symptom), symptoms, jobs
        )
        every = [case for some in shrunk for case in some]
        if len(every) > 1:
            processes.in_parallel(lambda case: case.survey, every, jobs)
        families = causes.families(groups.program, every)
    names = naming.of_families(families)
    return [Fault(each, [names[case] for case in each], _harm(each)) for each in families]


def write_faults(
    subject: Subject,
    built: Programs,
    faults: Sequence[Fault],
    out: Path,
    jobs: int,
    progress: Progress,
    more_details: Callable[[str], list[str]] = lambda _: [],
) -> list[Written]:
    """Writes a folder for each. The worst is first. `more_details` reads a sanitizer's report."""
    if not faults:
        return []
    name = wording.printable(subject.name)
    with progress.task(f"{name}: writing up {wording.counted(len(faults), 'finding')}"):
        written = processes.in_parallel(
            lambda fault: _write(subject, built, fault, more_details, out), faults, jobs
        )
    return sorted(written, key=lambda each: harm.rank(each.finding))


def write_all(
    subject: Subject, built: Programs, groups: CrashGroups, out: Path, jobs: int, progress: Progress
) -> list[Written]:
    faults = faults_in(subject, groups, jobs, progress)
    return write_faults(subject, built, faults, out, jobs, progress)


def keep(subject: Subject, written: Written) -> Written:
    """Files its inputs as regressions. One that is there already is never replaced."""
    if written.finding.kind == "not_reproduced":
        return written
    lines = []
    for name, content in written.regressions.items():
        path = first = subject.regressions / name
        copies = 1
        while path.exists() and files.read_bytes(path) != content:
            copies += 1
            path = first.with_stem(f"{first.stem}-{copies}")
        files.write_atomically(path, content)
        lines.append(wording.printable(f"  kept: {paths.display(path)}"))
    return replace(written, kept=tuple(lines))
