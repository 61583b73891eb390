"""Writing up the findings of the build under MemorySanitizer, with where each value was made."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ... import files, paths, wording
from ...progress import Progress
from ...triage import findings
from ...triage.crash_groups import CrashGroups
from ...triage.findings import Written
from .. import harness
from .building import Build
from .rivalry import Settled

_ORIGIN = re.compile(r"Uninitialized value was created by (.*)\n((?: +#.*\n)*)")
_VARIABLE = re.compile(r"an allocation of '(.*)' in the stack frame")
_FRAME = re.compile(r"^ +#\d+ 0x[0-9a-f]+ in (.*?) (/.*?:\d+)(?::\d+)?$", re.MULTILINE)


def _origin(report: str) -> list[str]:
    if not (found := _ORIGIN.search(report)):
        return []
    variable = _VARIABLE.match(found[1])
    block = "a block that was freed" if "deallocation" in found[1] else "a block that was allocated"
    what = f"the variable `{variable[1]}`" if variable else block
    own = tuple(map(str, (*harness.FOLDERS, paths.FUZZ / "targets")))
    frames = _FRAME.findall(found[2])
    frames = [each for each in frames if not each[1].startswith(own)] or frames
    where = "".join(f" in {name} at {paths.display(place)}" for name, place in frames[:1])
    return [wording.printable(f"the value comes from {what}{where}")]


def _with_lines(text: str, details: Sequence[str], also: Sequence[str]) -> str:
    """A description counts the inputs after its details, and gives the command after the trace."""
    for lines, anchor in (
        ([f"  {each}\n" for each in details], r"^  [\d,]+ inputs?, "),
        ([f"  also seen as: {each}\n" for each in also], r"^  repeat: "),
    ):
        at = found.start() if (found := re.search(anchor, text, re.MULTILINE)) else len(text)
        text = text[:at] + "".join(lines) + text[at:]
    return text


def _explained(settled: Settled, written: Written, out: Path) -> Written:
    finding = written.finding
    report = out / finding.folder / "report.txt"
    details = _origin(text := files.read_text(report))
    titles = {finding.title, *finding.also}
    also = [each for title, others in settled.also.items() if title in titles for each in others]
    files.write_atomically(report, _with_lines(text, details, also))
    finding = replace(finding, details=[*finding.details, *details], also=[*finding.also, *also])
    return replace(written, finding=finding, summary=_with_lines(written.summary, details, also))


def write_all(
    build: Build, groups: CrashGroups, settled: Settled, out: Path, jobs: int, progress: Progress
) -> list[Written]:
    written = findings.write_all(build.subject, build.programs, groups, out, jobs, progress)
    return [_explained(settled, each, out) for each in written]
