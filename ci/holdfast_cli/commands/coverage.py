"""Measure what the committed corpus reaches in the containers.

Replays every target's corpus under llvm-cov, and merges all instances of each template. It fails
below 100% of functions, 99% of lines or 97% of branches. With targets named, it runs only those,
and measures only the files of their ledgers.
"""

import argparse

from .. import arguments, files, outputs, paths, processes, progress, tools, wording
from ..covering import measuring
from ..covering.counts import Counts
from ..covering.summary import Summary
from ..errors import Exit
from ..fuzzing import selection
from ..proving import completeness, ledger
from ..reports import writing

TAKES_FLAGS = True


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    arguments.add_jobs(parser)
    results = ("lcov.info", "missed.txt")
    arguments.add_out(parser, "coverage", f"{', '.join(results)} and the reports", results)


def run(args: argparse.Namespace) -> Exit:
    chosen = selection.resolve_targets(args.targets, args.flags)
    measured = completeness.library_files()
    if args.targets:
        entries = ledger.read_all().entries.values()
        measured = sorted({entry.file for entry in entries if entry.target in args.targets})
    for tool in (tools.PROFDATA, tools.COV):
        tool.path()
    counts = Counts()
    with outputs.claimed(args.out, "coverage"), progress.shown() as shown:
        built = [(each, measuring.build(each, args.jobs, shown)) for each in chosen]
        with shown.task("replaying the corpus"):
            exports = processes.in_parallel(lambda pair: measuring.export(*pair), built, args.jobs)
            for export in exports:
                counts.add(export)
        summary = Summary(counts, measured)
        missed = "".join(f"{line}\n" for line in summary.missed())
        files.write_atomically(args.out / "missed.txt", missed)
        files.write_atomically(args.out / "lcov.info", "\n".join([*summary.lcov(), ""]))
        flags = ["--", *args.flags] if args.flags else []
        report = summary.report(wording.command([paths.COMMAND, "coverage", *args.targets, *flags]))
        writing.write(report, args.out)

    print(missed, end="")
    for finding in report.findings:
        print(finding.title)
    print(f"not compiled in any target: {wording.counted(summary.not_compiled, 'line')}")
    verdict = "TOO LOW" if report.findings else "enough"
    print(f"coverage: {verdict}, {', '.join(map(str, summary.figures))}")
    return writing.exit_code(report)
