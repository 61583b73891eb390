"""Setting apart the findings that holdfast.toml accepts."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from .. import wording
from ..reports.model import Finding, Report
from . import manifest

MUTANT = "mutant"
"""Starts the id of a mutant that survives, which only `holdfast mutate` can meet."""


def listed_for(subjects: Iterable[Path | None]) -> dict[str, str]:
    """By the projects of these files. Gives the reason for each id."""
    projects = (manifest.holding(file) for file in subjects if file)
    return {name: why for each in projects if each for name, why in each.known.items()}


def set_apart(report: Report, listed: Mapping[str, str]) -> Report:
    """One entry accepts one finding: that which has its id, before one that may have."""
    spare = listed.keys() - {each.id for each in report.findings}
    new, known = [], list(report.known)
    for finding in report.findings:
        aliases = (each for each in finding.aliases if each in spare)
        if name := finding.id if finding.id in listed else next(aliases, ""):
            spare.discard(name)
            known.append(replace(finding, why=listed[name]))
        else:
            new.append(finding)
    return replace(report, findings=new, known=known)


def line(finding: Finding) -> str:
    return wording.printable(f"known: {finding.id}: {finding.title} ({finding.why})")


def verdict(report: Report) -> str:
    """Its count of findings, for a command's last line."""
    noun = "new finding" if report.known else "finding"
    found = wording.counted(len(report.findings), noun) if report.findings else f"no {noun}s"
    return f"{found}, {len(report.known):,} known" if report.known else found
