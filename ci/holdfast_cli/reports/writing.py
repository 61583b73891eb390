"""Writing every form of a report into the folder that --out names."""

import dataclasses
import json
from collections.abc import Callable
from pathlib import Path

from .. import files, paths, wording
from ..errors import Exit
from . import harm, junit, markdown, page, sarif
from .model import Finding, Report

FORMAT, VERSION = "holdfast-report", 1
JSON = "report.json"


def _json(report: Report) -> str:
    heading = {"format": FORMAT, "version": VERSION, "verdict": report.verdict}
    return json.dumps({**heading, **dataclasses.asdict(report)}, indent=2) + "\n"


def _portable(finding: Finding) -> Finding:
    file = wording.printable(paths.display(finding.file)) if finding.file else ""
    return dataclasses.replace(finding, file=file)


_FORMS: dict[str, Callable[[Report], str]] = {
    JSON: _json,
    "junit.xml": junit.render,
    "findings.sarif": sarif.render,
    "summary.md": markdown.render,
    "index.html": page.render,
}


def replace(report: Report, out: Path) -> None:
    """For a report that is not clean. No form of the old one stays, even on a full disk."""
    for name in _FORMS:
        if (out / name).is_file():
            (out / name).unlink()
    for name, render in _FORMS.items():
        files.write_atomically(out / name, render(report))


def write(report: Report, out: Path) -> None:
    """report.json comes last, so that its verdict stands only once every form is there."""
    findings = sorted(map(_portable, report.findings), key=harm.rank)
    report = dataclasses.replace(report, findings=findings)
    for name, render in reversed(_FORMS.items()):
        files.write_atomically(out / name, render(report))


def exit_code(report: Report) -> Exit:
    return {"findings": Exit.FINDING, "incomplete": Exit.ERROR, "clean": Exit.CLEAN}[report.verdict]
