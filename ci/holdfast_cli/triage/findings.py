"""Writing a fault's folder, and saying in a few lines what is wrong."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .. import files, paths, processes, wording
from ..fuzzing import harness, replaying
from ..fuzzing.programs import Programs
from ..fuzzing.subjects import Subject
from ..progress import Progress
from ..reports.model import Finding, identity
from ..reproducers import choosing
from . import causes
from .causes import Case
from .crash_groups import CrashGroups
from .trials import Failure

_LINES_SHOWN = 20
_FRAMES_SHOWN = 5
_FRAME = re.compile(r"^ +#\d+ 0x[0-9a-f]+ in (.*?) (/.*?:\d+)(?::\d+)?$", re.MULTILINE)
_KINDS = {
    "asan": "AddressSanitizer",
    "msan": "MemorySanitizer",
    "ubsan": "undefined behaviour",
    "invariant": "broken invariant",
    "not_reproduced": "does not reproduce",
}


@dataclass(frozen=True)
class Written:
    finding: Finding
    summary: str
    traces: dict[str, str]
    """The shrunk trace of each of its symptoms, by id."""


def title(failure: Failure) -> str:
    symptom = failure.symptom
    kind = _KINDS.get(symptom.kind, symptom.kind.replace("_", " "))
    if symptom.kind == "not_reproduced":
        return kind
    return wording.printable(f"{kind} ({symptom.check}) in {symptom.place}")


def details(failure: Failure) -> list[str]:
    lines = [failure.message]
    if failure.file:
        verb = (
            "at" if failure.function or failure.symptom.kind.endswith("san") else "checked at"
        )
        lines.append(f"{verb} {paths.display(failure.file)}:{failure.line}")
    return [wording.printable(line) for line in lines]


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
        f"  repeat: {finding.repeat}",
    ]


def _write(
    subject: Subject, built: Programs, groups: CrashGroups, family: list[Case], out: Path
) -> Written:
    case, failure = family[0], family[0].failure
    symptoms = [each.failure.symptom for each in family]
    ids = [identity(subject.stem, s.place, s.kind, s.check, subject.qualifier) for s in symptoms]
    traces = {name: _trace_file(each) for name, each in zip(ids, family)}
    folder, *absorbed = (out / "findings" / f"{name}{subject.finding_suffix}" for name in ids)
    heading = f"{subject.name}: {title(failure)}."
    repro = choosing.write(subject, built.heap_flags, case.shrunk, heading, folder / "repro.c")
    finding = Finding(
        id=ids[0],
        target=wording.printable(subject.name),
        kind=failure.symptom.kind,
        check=failure.symptom.check,
        title=title(failure),
        details=details(failure),
        operation=failure.operation,
        function=failure.function,
        file=failure.file,
        line=failure.line,
        inputs=sum(groups.counts[each] for each in symptoms),
        trace=case.shrunk.text,
        folder=f"findings/{folder.name}",
        repeat=wording.command(subject.command("replay", folder / "trace.ops", "--show")),
        also=[title(each.failure) for each in family[1:]],
    )

    output = replaying.failure_output(built.replay, case.shrunk.text, failure.symptom.kind)
    frames, lines = _frames(output), case.shrunk.text.splitlines()[1:]
    steps = wording.counted(case.shrunk.outcome.steps, "operation")
    inputs = (
        f"{wording.counted(finding.inputs, 'input')}, shrunk from {case.original_steps} to {steps}"
    )
    remarks = [f"  repro.c: {repro.remark}"] if repro.remark else []
    report = [
        *_describe(finding, frames, lines, inputs),
        f"  or: {repro.command}",
        *remarks,
        f"  in the folder: {Path.cwd()}",
        f"  input.bin was: {wording.printable(paths.display(case.source))}",
        "",
        output,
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
    """Shrinks each symptom, groups them, and writes a folder for each fault."""
    if not (symptoms := groups.symptoms()):
        return []
    name = wording.printable(subject.name)
    with progress.task(f"{name}: shrinking {wording.counted(len(symptoms), 'failure')}"):
        cases: Sequence[Case] = processes.in_parallel(groups.case, symptoms, jobs)
        families = causes.families(groups.program, cases)
        return processes.in_parallel(
            lambda family: _write(subject, built, groups, family, out), families, jobs
        )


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
