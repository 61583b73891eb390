"""Writing the folder of each fault in an ordinary target."""

import functools
import os
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .. import files, paths, processes, wording
from ..fuzzing.subjects import Subject
from ..progress import Progress
from ..reports import harm
from ..reports.model import Finding, Place, identity
from ..triage import blaming, naming, trials
from ..triage.findings import Written, describe
from . import running, shrinking
from .failures import Failure, Symptom
from .groups import Group, Groups
from .recognising import ENTRY
from .running import Runner
from .symbols import Frame

SHRUNK = "shrunk.bin"
_FRAMES_SHOWN = 5
_FRAMES_KEPT = 16
_BYTES_SHOWN = 120
_MOST_LIKE_LINES = 8


@functools.lru_cache(maxsize=16)
def _lines(file: str) -> list[str]:
    text = files.read_text(Path(file)) if os.path.isfile(file) else ""
    return ["".join(line.split()) for line in text.split("\n")]


def _mark(frame: Frame, shift: int = 0) -> str:
    """Tells a line from the others of its function by its text, which outlasts an edit above it."""
    if not frame.line:
        return frame.function
    if frame.line > len(lines := _lines(frame.file)) or not lines[frame.line - 1]:
        return f"{frame.function} +{frame.line - frame.start_line}"
    text = lines[frame.line - 1]
    number = lines[max(frame.start_line - 1, 0):frame.line].count(text)
    return f"{frame.function} {text} {number + shift}"


def identity_of(subject: Subject, symptom: Symptom, shift: int = 0) -> str:
    """`shift` gives the one that it had with so many more like lines above it."""
    site, caller = symptom.site, _mark(symptom.caller) if symptom.caller else ""
    marks = [symptom.check, os.path.basename(site.file), _mark(site, shift), caller]
    return identity(subject.stem, site.function, symptom.kind, "\0".join(marks), subject.qualifier)


def _other_ids(subject: Subject, group: Group) -> list[str]:
    """A regression that is named for an id shows that this is still that fault, though a like line
    has come or gone above it. And other samples may put a hang in a caller or a callee."""
    symptom, named = group.failure.symptom, {Path(each).stem for each in group.inputs}
    shifts = range(-_MOST_LIKE_LINES, _MOST_LIKE_LINES + 1)
    ids = named & {identity_of(subject, symptom, each) for each in shifts}
    ids |= {identity_of(subject, replace(symptom, site=each)) for each in group.failure.sampled}
    return sorted(ids - {identity_of(subject, symptom)})


def title(failure: Failure) -> str:
    symptom = failure.symptom
    if symptom.kind == "refuted":
        return f"refuted: {symptom.site.function}: {symptom.check}"
    heading = naming.heading(failure.seen_as or symptom.kind, symptom.check, symptom.site.function)
    return heading + ", which does not reproduce" * bool(failure.seen_as)


def _full_title(failure: Failure) -> str:
    site, caller = failure.symptom.site, failure.symptom.caller
    parts = [title(failure), f"line {site.line}" * bool(site.line)]
    if caller:
        parts.append(f"from {caller.function}{f' line {caller.line}' * bool(caller.line)}")
    return wording.printable(", ".join(filter(None, parts)))


def _at(frame: Frame) -> str:
    return frame.function + (f" at {paths.display(frame.file)}:{frame.line}" if frame.file else "")


def details(failure: Failure) -> list[str]:
    verb = {"leak": "allocated in", "hang": "stopped in"}.get(failure.symptom.kind, "in")
    verb = "in" if failure.is_placed_at_start else verb
    lines = [*failure.message.split("\n"), *(f"{verb} {_at(frame)}" for frame in failure.stack[:1])]
    lines += [f"  called from {_at(frame)}" for frame in failure.stack[1:_FRAMES_SHOWN]]
    lines += [f"the block was allocated in {_at(frame)}" for frame in failure.allocation[:1]]
    return list(map(wording.printable, lines))


def _spelled(content: bytes) -> str:
    """As a dictionary has it."""
    plain = set(range(ord(" "), ord("~") + 1)) - set(b'"\\')
    shown = "".join(chr(b) if b in plain else f"\\x{b:02x}" for b in content[:_BYTES_SHOWN])
    return f'"{shown}"{"..." * (len(content) > _BYTES_SHOWN)}'


def _harm(family: Sequence[Group]) -> str:
    return harm.worst(
        harm.level(
            each.failure.seen_as or each.failure.symptom.kind, each.failure.symptom.check, text
        )
        for each in family
        for text in each.messages
    )


def _shrunk(runner: Runner, group: Group, crowd: int) -> tuple[bytes, bytes, Failure]:
    """The input, what it shrinks to, and how that fails."""
    original, failure = files.read_bytes(Path(group.path)), group.failure
    shrunk = shrinking.shrink(runner, original, failure, crowd)
    again = (
        () if shrunk == original or running.is_endless(failure) else runner.attempt(shrunk, False)
    )
    return original, shrunk, next((f for f in again if f.symptom == failure.symptom), failure)


def _write(
    subject: Subject,
    runner: Runner,
    family: Sequence[Group],
    name: str,
    cases: Sequence[tuple[bytes, bytes, Failure]],
    out: Path,
) -> Written:
    ids = [identity_of(subject, group.failure.symptom) for group in family]
    folder, *absorbed = (out / "findings" / f"{each}{subject.finding_suffix}" for each in ids)
    original, shrunk, failure = cases[0]
    first = min(filter(None, (group.arrival for group in family)), default=None)
    count = len(set().union(*(group.inputs for group in family)))
    sizes = f"shrunk from {len(original):,} to {wording.counted(len(shrunk), 'byte')}"
    stack = [Place(f.file, f.line, f.function) for f in failure.stack[:_FRAMES_KEPT] if f.file]
    finding = Finding(
        id=ids[0],
        target=wording.printable(subject.name),
        kind=failure.symptom.kind,
        check=failure.symptom.check,
        title=name,
        details=[
            *details(failure),
            f"{wording.counted(count, 'input')}, {sizes}: {_spelled(shrunk)}",
        ],
        function=failure.stack[0].function if failure.stack else "",
        file=stack[0].file if stack else "",
        line=stack[0].line if stack else 0,
        inputs=count,
        folder=f"findings/{folder.name}",
        repeat=wording.command(subject.command("replay", folder / SHRUNK, "--show")),
        also=[_full_title(group.failure) for group in family[1:]],
        harm=_harm(family),
        stage=first.stage if first else "",
        seconds=round(first.seconds, 3) if first else 0,
        executions=first.executions if first else 0,
        stack=stack or blaming.declaration_of(subject, ENTRY),
        reproducer=SHRUNK,
        aliases=[*ids[1:], *(each for group in family for each in _other_ids(subject, group))],
    )
    summary = describe(finding)
    contents: dict[str, str | bytes] = {"input.bin": original, SHRUNK: shrunk}
    contents |= {f"also/{each}.bin": case[1] for each, case in zip(ids[1:], cases[1:])}
    files.write_together(folder, contents)
    output = ""
    if finding.kind != "not_reproduced":
        output = runner.symbolised(folder / SHRUNK, is_hasty=finding.kind == "hang")
    origin = [f"  in the folder: {Path.cwd()}", f"  input.bin was: {paths.display(family[0].path)}"]
    text = "\n".join([*summary, *map(wording.printable, origin), "", output])
    files.write_atomically(folder / "report.txt", wording.printable_lines(text))
    for other in absorbed:
        shutil.rmtree(other, ignore_errors=True)
    summary.append(f"  files: {paths.display(folder)}")
    regressions = {f"{each}.bin": case[1] for each, case in zip(ids, cases)}
    return Written(finding, "\n".join(map(wording.printable, summary)), regressions)


def write_unshrunk(subject: Subject, runner: Runner, family: Sequence[Group], out: Path) -> Written:
    contents = (files.read_bytes(Path(group.path)) for group in family)
    cases = [(content, content, group.failure) for content, group in zip(contents, family)]
    return _write(subject, runner, family, title(family[0].failure), cases, out)


def write_all(
    subject: Subject, runner: Runner, groups: Groups, out: Path, jobs: int, progress: Progress
) -> list[Written]:
    """The worst is first."""
    if not (families := groups.families()):
        return []
    titles = Counter(title(family[0].failure) for family in families)
    crowd = trials.crowd_of(groups.all)

    def write(family: Sequence[Group]) -> Written:
        failure = family[0].failure
        name = title(failure) if titles[title(failure)] == 1 else _full_title(failure)
        cases = [_shrunk(runner, group, crowd) for group in family]
        return _write(subject, runner, family, name, cases, out)

    count = wording.counted(len(families), "finding")
    with progress.task(f"{wording.printable(subject.name)}: shrinking {count}"):
        written = processes.in_parallel(write, families, jobs)
    return sorted(written, key=lambda each: harm.rank(each.finding))
