"""Run all that holdfast.toml lists, and write one set of reports.

Replays each subject's regressions, fuzzes them all within one time, measures what their inputs
reach, and proves each file. A finding that [[known]] lists is shown, and does not fail the run.
"""

import argparse

from .. import arguments, console, outputs, paths, progress, wording
from ..covering import profiles
from ..errors import Exit, UsageError
from ..fuzzing.budgets import Budget
from ..project import checking, known, manifest
from ..reports import writing

TAKES_FLAGS = True
_DEFAULT_SECONDS = 60


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--time",
        type=arguments.amount,
        metavar="SECONDS",
        help="for all of the fuzzing together; building, shrinking and proving come on top "
        f"(default: {_DEFAULT_SECONDS}, unless --runs is given)",
    )
    arguments.add_runs_and_seed(parser)
    arguments.add_jobs(parser)
    arguments.add_out_and_keep(parser, "check", profiles.RESULTS)


def run(args: argparse.Namespace) -> Exit:
    if not (project := manifest.current()):
        init = wording.command([paths.COMMAND, "init"])
        raise UsageError(f"there is no {paths.MANIFEST} here or above: write one with {init}")
    request = checking.Request(
        project=project,
        flags=args.flags,
        budget=Budget(None, args.runs, args.seed),
        seconds=_DEFAULT_SECONDS if args.time is None and args.runs is None else args.time,
        jobs=args.jobs,
        out=args.out.absolute(),
        keep=args.keep,
    )
    with outputs.claimed(request.out, "check"), progress.shown() as shown:
        checked = checking.run(request, shown)
        writing.write(report := checked.report, request.out)

    console.findings(report, checked.written)
    console.stages(report)
    for line in checked.lines:
        print(line)
    console.notes_and_errors(report)
    for finding in report.known:
        if not finding.folder:
            print(known.line(finding))
    for finding in report.findings:
        print(wording.printable(f"new: {finding.id}: {finding.title}"))
    if report.findings:
        file = wording.printable(paths.display(project.file))
        print(f"To accept one for now, give its id and why under [[known]] in {file}.")
    incomplete = ", but incomplete" if report.errors else ""
    page = wording.printable(paths.display(request.out / "index.html"))
    print(f"check: {known.verdict(report)}{incomplete} (seed {args.seed}): {page}")
    return writing.exit_code(report)
