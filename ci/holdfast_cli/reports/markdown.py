"""A summary for a CI job's page."""

import re
from collections.abc import Sequence

from .. import wording
from .model import Finding, Report, Run

# GitHub refuses a summary over 1 MiB.
_MOST_ITEMS = 50
_MOST_LINES = 60


def _text(text: str) -> str:
    """Entities, since not every renderer honours a backslash before every mark."""
    marks = r"[\\`*\[\]<>&|~#!$@:]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[-+=]"
    return re.sub(marks, lambda mark: f"&#{ord(mark[0])};", wording.printable(text))


def _block(lines: Sequence[str]) -> str:
    shown = [*lines[:_MOST_LINES], *(["..."] if len(lines) > _MOST_LINES else [])]
    text = "\n".join(map(wording.printable, shown))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def _row(run: Run, report: Report) -> str:
    counts = ", ".join(f"{count:,} {name}" for name, count in run.counts.items())
    result = "passed" if run.passed else "known findings" if report.excuses(run) else "FAILED"
    cells = (run.target, run.stage, result, counts)
    seconds = "" if run.seconds is None else f"{run.seconds:.1f}"
    return f"| {' | '.join(map(_text, cells))} | {seconds} |"


def _section(finding: Finding) -> list[str]:
    also = (f"also seen as: {other}" for other in finding.also)
    harm = [f"harm: {finding.harm.replace('_', ' ')}"] if finding.harm else []
    return [
        f"## {_text(finding.target)}: {_text(finding.title)}",
        _block([*finding.details, *also, *harm]),
        *([_block(finding.trace.splitlines())] if finding.trace else []),
        f"To repeat {_text(finding.id)}:",
        _block([finding.repeat]),
    ]


def render(report: Report) -> str:
    verdict = (
        wording.counted(len(report.findings), "finding") if report.findings else report.verdict
    )
    known = f", and {len(report.known):,} known" if report.known else ""
    parts = [f"# holdfast {report.command}: {verdict}{known}"]
    if report.runs:
        heading = ["| Target | Stage | Result | Work | Seconds |", "| --- " * 5 + "|"]
        parts.append("\n".join([*heading, *(_row(run, report) for run in report.runs)]))
    if report.notes:
        parts += ["## Not covered", _block(report.notes)]
    for finding in report.findings[:_MOST_ITEMS]:
        parts += _section(finding)
    if len(report.findings) > _MOST_ITEMS:
        parts.append(f"The other {len(report.findings) - _MOST_ITEMS} are in report.json.")
    if report.known:
        lines = [f"{each.id}: {each.title} ({each.why})" for each in report.known]
        parts += ["## Known findings", _block(lines)]
    if report.absent:
        parts += ["## Known, and gone", _block([each.sentence for each in report.absent])]
    if report.errors:
        parts += ["## Errors", _block(report.errors)]
    return "\n\n".join(parts) + "\n"
