"""Writing a fault's folder, and saying in a few lines what is wrong."""

import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from .. import files, paths, processes, wording
from ..fuzzing import harness, replaying
from ..fuzzing.programs import Programs
from ..fuzzing.subjects import Subject
from ..progress import Progress
from ..reports import harm
from ..reports.model import Finding, identity
from ..reproducers import choosing
from . import cases, causes, naming
from .cases import Case
from .crash_groups import CrashGroups
from .naming import Name, title
from .trials import Failure, Frame

__all__ = ["Written", "details", "keep", "title", "write_all"]

_LINES_SHOWN = 20
_FRAMES_SHOWN = 5
_FRAME = re.compile(r"^ +#\d+ 0x[0-9a-f]+ in (.*?) (/.*?:\d+)(?::\d+)?$", re.MULTILINE)
_ABORT = "AddressSanitizer:DEADLYSIGNAL"


@dataclass(frozen=True)
class Written:
    finding: Finding
    summary: str
    traces: dict[str, str]
    """The shrunk trace of each of its symptoms, by id."""


def _at(frame: Frame) -> str:
    return f"{frame.function} at {paths.display(frame.file)}:{frame.line}"


def details(failure: Failure) -> list[str]:
    lines = [failure.message]
    for number, stack in enumerate(failure.allocations):
        lines.append(f"{'also ' if number else ''}allocated in {_at(stack[0])}")
        lines += [f"  called from {_at(frame)}" for frame in stack[1:_FRAMES_SHOWN]]
    if failure.file and not failure.allocations:
        verb = "at" if failure.function or failure.symptom.kind.endswith("san") else "checked at"
        lines.append(f"{verb} {paths.display(failure.file)}:{failure.line}")
    return [wording.printable(line) for line in lines]


def _own_code(case: Case) -> list[str]:
    """What tells it from another fault with the same symptom."""
    places = sorted(b.place for b in case.evidence if b.place.line) if case.shares_symptom else []
    return [wording.printable(f"it needs the code in {_at(place)}") for place in places[:1]]


def _without_abort(output: str, kind: str) -> str:
    """These are checked once the call has returned, so the stack has only the engine's frames."""
    return output.partition(_ABORT)[0] if kind in ("mismatch", "invariant", "leak") else output


def _inputs(count: int, case: Case) -> str:
    """The input's runs count as their calls, since shrinking may have written them out."""
    steps = wording.counted(case.shrunk.outcome.steps, "operation")
    return f"{wording.counted(count, 'input')}, shrunk from {case.original_calls:,} to {steps}"


def _frames(stderr: str) -> list[str]:
    """The first stack, without the harness's own frames."""
    stack = stderr[max(stderr.find("    #0 "), 0):].partition("\n\n")[0]
    own = tuple(map(str, (*harness.FOLDERS, paths.FUZZ / "targets")))
    frames = [frame for frame in _FRAME.findall(stack) if not frame[1].startswith(own)]
    # A rule's body is a function named after it, which another one calls with its arguments.
    frames = [
        (name.removeprefix("hf_rule_"), place)
        for (name, place), (callee, _) in zip(frames, [("", ""), *frames])
        if not (name.startswith("hf_run_") and callee.startswith("hf_rule_"))
    ]
    return [f"in {name} at {paths.display(place)}" for name, place in frames[:_FRAMES_SHOWN]]


def _abridged(lines: list[str]) -> list[str]:
    """Settings come first and the failing operation last, so both ends stay."""
    head, tail = 4, _LINES_SHOWN - 4
    if len(lines) <= _LINES_SHOWN + 1:
        return lines
    return [*lines[:head], f"... {len(lines) - head - tail} more in trace.ops", *lines[-tail:]]


def _trace_file(case: Case) -> str:
    """A kept trace says what it once showed."""
    return f"{case.shrunk.settings}# {title(case.failure)}\n{case.shrunk.operations}"


def _describe(finding: Finding, frames: list[str], trace: list[str], inputs: str) -> list[str]:
    return [
        f"{finding.target}: {finding.title}",
        *(f"  {line}" for line in [*finding.details, *frames]),
        f"  {inputs}:",
        *(f"    {line}" for line in trace or ["(no operations)"]),
        *(f"  also seen as: {other}" for other in finding.also),
        f"  harm: {finding.harm.replace('_', ' ')}",
        f"  repeat: {finding.repeat}",
    ]


def _identity(subject: Subject, case: Case, name: Name) -> str:
    symptom = case.failure.symptom
    check = f"{symptom.check} {name.mark}" if name.mark else symptom.check
    return identity(subject.stem, symptom.place, symptom.kind, check, subject.qualifier)


def _harm(family: list[Case]) -> str:
    failures = (group.failure for case in family for group in case.groups)
    return harm.worst(harm.level(f.symptom.kind, f.symptom.check, f.message) for f in failures)


def _write(
    subject: Subject, built: Programs, family: list[Case], names: Mapping[Case, Name], out: Path
) -> Written:
    case, failure = family[0], family[0].failure
    groups = [group for each in family for group in each.groups]
    first = min((arrival for group in groups for arrival in group.arrivals), default=None)
    place = Frame(failure.file, failure.line, function=failure.function)
    place = failure.symptom.site if failure.allocations else place
    ids = [_identity(subject, each, names[each]) for each in family]
    traces = {name: _trace_file(each) for name, each in zip(ids, family)}
    folder, *absorbed = (out / "findings" / f"{name}{subject.finding_suffix}" for name in ids)
    heading = f"{subject.name}: {title(failure)}."
    repro = choosing.write(subject, built.heap_flags, case.shrunk, heading, folder / "repro.c")
    finding = Finding(
        id=ids[0],
        target=wording.printable(subject.name),
        kind=failure.symptom.kind,
        check=failure.symptom.check,
        title=names[case].title,
        details=[*details(failure), *_own_code(case)],
        operation=failure.operation,
        function=place.function,
        file=place.file,
        line=place.line,
        inputs=sum(group.count for group in groups),
        trace=case.shrunk.text,
        folder=f"findings/{folder.name}",
        repeat=wording.command(subject.command("replay", folder / "trace.ops", "--show")),
        also=[names[each].title for each in family[1:]],
        harm=_harm(family),
        stage=first.stage if first else "",
        seconds=round(first.seconds, 3) if first else 0,
        executions=first.executions if first else 0,
    )

    output = replaying.failure_output(built.replay, case.shrunk.text, failure.symptom.kind)
    frames, lines = _frames(output), case.shrunk.text.splitlines()[1:]
    inputs = _inputs(finding.inputs, case)
    remarks = [f"  repro.c: {repro.remark}"] if repro.remark else []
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
        "repro.c": repro.source,
    }
    for name, other in zip(ids[1:], family[1:]):
        contents |= {f"also/{name}.ops": traces[name], f"also/{name}.bin": other.original}
    files.write_together(folder, contents)
    for other_folder in absorbed:
        shutil.rmtree(other_folder, ignore_errors=True)

    summary = [*_describe(finding, frames, _abridged(lines), inputs), *remarks]
    summary.append(f"  files: {paths.display(folder)}")
    return Written(finding, "\n".join(map(wording.printable, summary)), traces)


def write_all(
    subject: Subject, built: Programs, groups: CrashGroups, out: Path, jobs: int, progress: Progress
) -> list[Written]:
    """Shrinks each symptom, groups them, and writes a folder for each fault. The worst is first."""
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
        written = processes.in_parallel(
            lambda family: _write(subject, built, family, names, out), families, jobs
        )
    return sorted(written, key=lambda each: harm.rank(each.finding))


def keep(subject: Subject, written: Written) -> Written:
    """Files its traces as regressions. One that is there already is never replaced."""
    if written.finding.kind == "not_reproduced":
        return written
    lines = [written.summary]
    for name, trace in written.traces.items():
        path, copies = subject.regressions / f"{name}.ops", 1
        while path.exists() and files.read_text(path) != trace:
            copies += 1
            path = subject.regressions / f"{name}-{copies}.ops"
        files.write_atomically(path, trace)
        lines.append(wording.printable(f"  kept: {paths.display(path)}"))
    return replace(written, summary="\n".join(lines))
