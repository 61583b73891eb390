"""Writing up the findings of both builds, with where each unset value was made."""

import re
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ... import files, paths, wording
from ...progress import Progress
from ...triage import findings
from ...triage.crash_groups import CrashGroups
from ...triage.findings import Written
from .. import harness
from ..programs import Programs
from ..subjects import Subject
from . import rivalry

_ORIGIN = re.compile(r"Uninitialized value was created by (.*)\n((?: +#.*\n)*)")
_VARIABLE = re.compile(r"an allocation of '(.*)' in the stack frame")
_FRAME = re.compile(r"^ +#\d+ 0x[0-9a-f]+ in (.*?) (/.*?:\d+)(?::\d+)?$", re.MULTILINE)


@dataclass(frozen=True)
class Side:
    """One build of a subject, and how its inputs failed."""

    subject: Subject
    programs: Programs
    groups: CrashGroups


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


def _amended(written: Written, explained: Mapping[str, list[str]], out: Path) -> Written:
    finding = written.finding
    report = out / finding.folder / "report.txt"
    details = _origin(text := files.read_text(report))
    titles = {finding.title, *finding.also}
    also = [each for title, others in explained.items() if title in titles for each in others]
    files.write_atomically(report, _with_lines(text, details, also))
    finding = replace(finding, details=[*finding.details, *details], also=[*finding.also, *also])
    return replace(written, finding=finding, summary=_with_lines(written.summary, details, also))


def write_all(
    usual: Side, memory: Side, out: Path, jobs: int, progress: Progress
) -> tuple[list[Written], bool]:
    """Gives the findings, and whether it took the build under MemorySanitizer to make any."""

    def write(side: Side) -> list[Written]:
        return findings.write_all(side.subject, side.programs, side.groups, out, jobs, progress)

    handed_over = rivalry.hand_over(memory.groups, usual.groups)
    with tempfile.TemporaryDirectory(prefix="holdfast-") as work:
        staying, explained = rivalry.take_over(
            write(usual), usual.programs.triage, memory.groups, out, Path(work)
        )
        unset = [_amended(each, explained, out) for each in write(memory)]
    return staying + unset, bool(unset or handed_over)
