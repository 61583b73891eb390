"""Writing every form of a report into the folder that --out names."""

import dataclasses
import json
from collections.abc import Callable
from pathlib import Path

from .. import files
from ..errors import Exit
from . import harm, junit, markdown, page, placing, sarif
from .model import Report

FORMAT, VERSION = "holdfast-report", 1
JSON = "report.json"


def _json(report: Report) -> str:
    heading = {"format": FORMAT, "version": VERSION, "verdict": report.verdict}
    return json.dumps({**heading, **dataclasses.asdict(report)}, indent=2) + "\n"


def _forms(out: Path) -> dict[str, Callable[[Report], str]]:
    return {
        JSON: _json,
        "junit.xml": junit.render,
        "findings.sarif": sarif.render,
        "summary.md": markdown.render,
        "index.html": lambda report: page.render(report, out),
    }


def replace(report: Report, out: Path) -> None:
    """For a report that is not clean. No form of the old one stays, even on a full disk."""
    for name in _forms(out):
        if (out / name).is_file():
            (out / name).unlink()
    for name, render in _forms(out).items():
        files.write_atomically(out / name, render(report))


def rewrite(report: Report, out: Path) -> None:
    """report.json comes last, so that its verdict stands only once every form is there."""
    findings, known = (sorted(each, key=harm.rank) for each in (report.findings, report.known))
    report = dataclasses.replace(report, findings=findings, known=known)
    for name, render in reversed(_forms(out).items()):
        files.write_atomically(out / name, render(report))


def write(report: Report, out: Path) -> None:
    """For a report that this run made. One that was read is given to `rewrite`."""
    findings, known = (list(map(placing.placed, each)) for each in (report.findings, report.known))
    rewrite(dataclasses.replace(report, findings=findings, known=known), out)


def exit_code(report: Report) -> Exit:
    return {"findings": Exit.FINDING, "incomplete": Exit.ERROR, "clean": Exit.CLEAN}[report.verdict]
