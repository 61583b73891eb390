"""What the commands that have findings print of a report."""

import sys
from collections.abc import Sequence

from . import wording
from .project import known
from .reports.model import Report, Run
from .triage.findings import Written


def findings(report: Report, written: Sequence[Written]) -> None:
    """A known one gets a line, and any that say where it was kept."""
    by_folder = {each.folder: each for each in report.known}
    for each in written:
        if accepted := by_folder.get(each.finding.folder):
            print(known.line(accepted), *each.kept, sep="\n", end="\n\n")
        else:
            print(each.summary, *each.kept, sep="\n", end="\n\n")


def _line(stage: Run, report: Report) -> str:
    counts = ", ".join(wording.counted(count, name[:-1]) for name, count in stage.counts.items())
    verdict = "clean" if stage.passed else "known findings" if report.excuses(stage) else "FAILED"
    return f"{stage.target}: {stage.stage}: {verdict}, {counts} in {stage.seconds:.1f} s"


def stages(report: Report) -> None:
    """Those that fuzz."""
    for stage in report.runs:
        if "executions" in stage.counts:
            print(_line(stage, report))


def notes_and_errors(report: Report) -> None:
    for note in [*report.notes, *(each.sentence for each in report.absent)]:
        print(note)
    for error in report.errors:
        print(f"holdfast: {error}", file=sys.stderr)
