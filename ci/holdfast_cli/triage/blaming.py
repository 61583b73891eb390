"""The lines of the user's code that a finding points at, even if only the model saw it go wrong."""

import re
from collections.abc import Iterator
from pathlib import Path

from .. import c_scanner, files
from ..fuzzing import harness, stacks
from ..fuzzing.subjects import Subject
from ..reports.model import Place
from .cases import Case

_MOST_FRAMES = 16
# These are checked once the call has returned, so the stack has only the engine's frames.
CHECKED_AFTERWARDS = ("mismatch", "invariant", "leak")


def _line_of(code: str, found: re.Match[str]) -> int:
    return code.count("\n", 0, found.start()) + 1


def declaration_of(subject: Subject, pattern: str) -> list[Place]:
    """The last line of its file that has `pattern`, or else the first of the file."""
    if not subject.adapter or subject.ordinary and subject.ordinary.program == subject.adapter:
        return []
    code = c_scanner.code_only(files.read_text(subject.adapter))
    lines = [_line_of(code, found) for found in re.finditer(pattern, code)]
    return [Place(str(subject.adapter), max(lines, default=1))]


def _definition(subject: Subject, name: str) -> tuple[Place, str] | None:
    """With its body. Only C is read."""
    for source in subject.sources:
        if name in (text := files.read_text(source)):
            for each in (each for each in c_scanner.definitions(text) if each.name == name):
                lines = c_scanner.code_only(text).split("\n")
                body = (lines[number - 1] for number in each.body)
                return Place(str(source), each.lines.start, name), "\n".join(body)
    return None


def _operation(subject: Subject, case: Case) -> Iterator[Place]:
    """The adapter's function, and then the first of the library's that it ran."""
    assert subject.adapter
    code = c_scanner.code_only(files.read_text(subject.adapter))
    name = re.escape(case.failure.operation.removesuffix("_run"))
    if rule := re.search(rf"HF_FUZZ_(?:RULE|OPERATION)\w*\([^;{{]*?\b{name}\b", code):
        yield Place(str(subject.adapter), _line_of(code, rule), case.failure.operation)
    elif field := re.search(rf"\.{name}\s*=\s*(?:\([^=;]*?\)\s*)?&?(\w+)", code):
        if not (wrapper := _definition(subject, field[1])):
            yield Place(str(subject.adapter), _line_of(code, field))
            return
        yield wrapper[0]
        ran = case.shrunk.functions - {field[1]}
        called = (_definition(subject, w) for w in c_scanner.WORD.findall(wrapper[1]) if w in ran)
        yield from [each[0] for each in called if each][:1]


def _of_mismatch(subject: Subject, case: Case) -> list[Place]:
    """Code that never runs without failing comes first, if the failing call ran any."""
    guilty = sorted(each.place for each in case.survey.guilty if each.place.line)
    own = [Place(f.file, f.line, f.function) for f in guilty if f.function in case.shrunk.functions]
    calls = list(_operation(subject, case))[::-1]
    return own[:1] + [each for each in calls if not own or each.function != own[0].function]


def stack(subject: Subject, case: Case, output: str) -> list[Place]:
    """Innermost first. `output` is what its trace prints. Holdfast's own targets need none."""
    failure = case.failure
    if not subject.adapter:
        return []
    if failure.allocations:
        places = [Place(each.file, each.line, each.function) for each in failure.allocations[0]]
    elif failure.symptom.kind in CHECKED_AFTERWARDS:
        places = []
    else:
        places = [each.as_place() for each in stacks.first_outside_harness(output)]
    site = failure.symptom.site
    if site.line:
        start = next(
            (n for n, p in enumerate(places) if (p.file, p.line) == (site.file, site.line)), None
        )
        places = [Place(site.file, site.line, site.function)] if start is None else places[start:]
    elif failure.file and not harness.holds(Path(failure.file)):
        places = places or [Place(failure.file, failure.line, failure.function)]
    places = places or _of_mismatch(subject, case)
    return places[:_MOST_FRAMES] or declaration_of(
        subject, r"\bHF_FUZZ_[A-Z_]+\(\w+[^;{]*\)\s*[=;]"
    )
