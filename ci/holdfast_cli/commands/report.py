"""Merge the reports of other runs into one.

Takes the folders that --out named, or folders that hold those. With nothing named, takes the
default ones. It fails if a run did not finish, or if a shard of a proof is missing.
"""

import argparse
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .. import arguments, files, outputs, paths, wording
from ..errors import Exit, UsageError
from ..project import known
from ..reports import locating, merging, reading, writing
from ..reports.model import Report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", nargs="*", type=Path, metavar="DIR")
    arguments.add_out(parser, "report", "the merged reports")


def reads_out(operands: Sequence[Path], out: Path) -> bool:
    own = out.resolve() / writing.JSON
    return own.exists() and own in locating.report_files(operands, out)


def _read(path: Path) -> Report:
    """A run that did nothing has only its folder to be known by."""
    report = reading.read(path)
    if report.runs or report.command == "report":
        return report
    errors = report.errors or ["it has no run, so there is no verdict"] * (not report.findings)
    return replace(report, errors=[f"{paths.display(path.parent)}: {each}" for each in errors])


def _with_files(merged: Report, reports: dict[Path, Report], out: Path) -> Report:
    """Copies each finding's folder. Two findings whose folders have one name get one each."""
    findings, used = [], set()
    for finding in (*merged.findings, *merged.known):
        source = next(
            p.parent for p, each in reports.items() if finding in each.findings + each.known
        )
        if re.fullmatch(r"findings/\w[\w-]*", finding.folder):
            folder, name, copies = source / finding.folder, finding.folder, 1
            while name in used:
                copies += 1
                name = f"{finding.folder}-{copies}"
            used.add(name)
            found = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
            contents = {str(path.relative_to(folder)): files.read_bytes(path) for path in found}
            if contents:
                files.write_together(out / name, contents)
            finding = replace(finding, folder=name)
        findings.append(finding)
    count = len(merged.findings)
    return replace(merged, findings=findings[:count], known=findings[count:])


def run(args: argparse.Namespace) -> Exit:
    out: Path = args.out.resolve()
    reports, errors = {}, []
    for path in locating.report_files(args.folders, out):
        try:
            reports[path] = _read(path)
        except UsageError as error:
            errors.append(wording.printable(str(error)))
    merged = merging.merge(list(reports.values()), errors)
    if out / writing.JSON not in reports:
        with outputs.claimed(out, "report"):
            writing.rewrite(_with_files(merged, reports, out), out)
    elif len(reports) + len(errors) > 1:
        raise UsageError(
            f"the merge would replace the report in {paths.display(out)}: give another --out"
        )
    else:
        with outputs.locked(out):
            writing.rewrite(reading.read(out / writing.JSON), out)

    for finding in merged.findings:
        print(wording.printable(f"{finding.target}: {finding.title}"))
    for finding in merged.known:
        print(known.line(finding))
    for note in (*merged.notes, *(each.sentence for each in merged.absent)):
        print(wording.printable(note))
    for message in merged.errors:
        print(wording.printable(f"holdfast: {message}"), file=sys.stderr)
    goals = merged.total("proved")
    count = len(merged.findings)
    verdict = wording.counted(count, "finding") if count else merged.verdict
    print(
        f"report: {verdict}, from {wording.counted(len(reports), 'report')}"
        f"{f' with {goals:,} goals proved' if goals else ''}: {paths.display(out)}"
    )
    return writing.exit_code(merged)
