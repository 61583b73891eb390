"""Merge the reports of other runs into one.

Takes the folders that --out named, or folders that hold those. With nothing named, takes the
default ones. It fails if a shard of a proof is missing.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from .. import arguments, files, outputs, paths, wording
from ..errors import Exit, UsageError
from ..reports import merging, reading, writing
from ..reports.model import Report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", nargs="*", type=Path, metavar="DIR")
    arguments.add_out(parser, "report", "the merged reports")


def _report_files(named: Path, out: Path) -> Iterator[Path]:
    """A folder with no report is given as if it had one, and is then refused with the cause."""
    own = named if named.is_file() else named / "report.json"
    inner = [path for path in sorted(named.glob("*/report.json")) if path.parent.resolve() != out]
    is_earlier_merge = named.resolve() == out and inner
    yield from inner if is_earlier_merge or (inner and not own.exists()) else [own]


def _copy_findings(report: Report, source: Path, out: Path) -> None:
    for finding in report.findings:
        folder = source / finding.folder
        if re.fullmatch(r"findings/\w[\w-]*", finding.folder) and source.resolve() != out:
            found = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
            contents = {str(path.relative_to(folder)): files.read_bytes(path) for path in found}
            if contents:
                files.write_together(out / finding.folder, contents)


def run(args: argparse.Namespace) -> Exit:
    out: Path = args.out.resolve()
    named = args.folders or [paths.OUT]
    reports, errors = {}, []
    for path in dict.fromkeys(p.resolve() for each in named for p in _report_files(each, out)):
        try:
            reports[path] = reading.read(path)
        except UsageError as error:
            errors.append(wording.printable(str(error)))
    if out / "report.json" in reports and len(reports) > 1:
        raise UsageError(
            f"the merge would replace the report in {paths.display(out)}: give another --out"
        )
    merged = merging.merge(list(reports.values()), errors)
    with outputs.claimed(out):
        for path, report in reversed(reports.items()):
            _copy_findings(report, path.parent, out)
        writing.write(reports.get(out / "report.json", merged), out)

    for finding in merged.findings:
        print(wording.printable(f"{finding.target}: {finding.title}"))
    for message in merged.errors:
        print(wording.printable(f"holdfast: {message}"), file=sys.stderr)
    goals = sum(each.counts.get("proved", 0) for each in merged.runs)
    count = len(merged.findings)
    verdict = wording.counted(count, "finding") if count else merged.verdict
    print(
        f"report: {verdict}, from {wording.counted(len(reports), 'report')}"
        f"{f' with {goals:,} goals proved' if goals else ''}: {paths.display(out)}"
    )
    return writing.exit_code(merged)
