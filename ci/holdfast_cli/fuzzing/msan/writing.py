"""Writing up the findings of every build, with where each unset value was made."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ... import wording
from ...progress import Progress
from ...triage import findings
from ...triage.findings import Written
from .. import stacks
from ..builds import Side
from ..unchecked import repeats
from . import rivalry

_ORIGIN = re.compile(r"Uninitialized value was created by (.*)\n((?: +#.*\n)*)")
_VARIABLE = re.compile(r"an allocation of '(.*)' in the stack frame")


def _origin(report: str) -> list[str]:
    if not (found := _ORIGIN.search(report)):
        return []
    variable = _VARIABLE.match(found[1])
    block = "a block that was freed" if "deallocation" in found[1] else "a block that was allocated"
    what = f"the variable `{variable[1]}`" if variable else block
    frames = stacks.outside_harness(found[2]) or stacks.frames(found[2])
    where = "".join(f" {frame}" for frame in frames[:1])
    return [wording.printable(f"the value comes from {what}{where}")]


def write_all(
    address: Sequence[Side], memory: Side, out: Path, jobs: int, progress: Progress
) -> tuple[list[Written], bool]:
    """`address` has the usual build, and then any with fewer checks.

    Gives the findings, and whether it took the build under MemorySanitizer to make any.
    """
    handed_over = rivalry.hand_over(memory.groups, address[-1].groups)
    staying: list[Written] = []
    explained: list[tuple[str, str]] = []
    with tempfile.TemporaryDirectory(prefix="holdfast-") as work:
        for side, written in zip(address, repeats.write_all(address, out, jobs, progress)):
            own, others = rivalry.take_over(
                written, side.programs.triage, memory.groups, out, Path(work)
            )
            staying += own
            explained += others
        faults = findings.faults_in(memory.subject, memory.groups, jobs, progress)
        for fault in faults:
            fault.seen_elsewhere = [title for cause, title in explained if cause in fault.titles]
        faults = [
            each
            for each in faults
            if each.seen_elsewhere
            or not rivalry.is_known_overrun(each, address[-1].groups, Path(work))
        ]
        unset = findings.write_faults(
            memory.subject, memory.programs, faults, out, jobs, progress, _origin
        )
    return staying + unset, bool(unset or handed_over)
