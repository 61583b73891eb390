"""Writing every form of a report into the folder that --out names."""

import dataclasses
import json
from pathlib import Path

from .. import files, paths, wording
from ..errors import Exit
from . import junit, markdown, page, sarif
from .model import Finding, Report

FORMAT, VERSION = "holdfast-report", 1
_NAMES = ("report.json", "junit.xml", "findings.sarif", "summary.md", "index.html")


def _json(report: Report) -> str:
    heading = {"format": FORMAT, "version": VERSION, "verdict": report.verdict}
    return json.dumps({**heading, **dataclasses.asdict(report)}, indent=2) + "\n"


def _portable(finding: Finding) -> Finding:
    file = wording.printable(paths.display(finding.file)) if finding.file else ""
    return dataclasses.replace(finding, file=file)


def withdraw(out: Path) -> None:
    """Call first: if this run dies, an earlier run's verdict must not pass for its own."""
    for name in _NAMES:
        if (out / name).is_file():
            (out / name).unlink()


def write(report: Report, out: Path) -> None:
    report = dataclasses.replace(report, findings=list(map(_portable, report.findings)))
    forms = (_json, junit.render, sarif.render, markdown.render, page.render)
    for name, render in zip(_NAMES, forms):
        files.write_atomically(out / name, render(report))


def exit_code(report: Report) -> Exit:
    return {"findings": Exit.FINDING, "incomplete": Exit.ERROR, "clean": Exit.CLEAN}[report.verdict]
