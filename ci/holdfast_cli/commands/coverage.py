"""Say what the fuzzers' inputs do not reach.

For your own subjects, or those of holdfast.toml, it lists the functions of your sources that are
never called, the lines never run, and the branches never taken. It replays their seeds and
regressions, and what `holdfast check` and `fuzz` have left. A subject with none is fuzzed first.

For Holdfast's targets it replays the committed corpus, and fails below 100% of functions, 99% of
lines or 97% of branches. With targets named, it measures only the files of their ledgers.
"""

import argparse
from collections.abc import Sequence

from .. import arguments, console, outputs, paths, progress, wording
from ..covering import containers, corpora, profiles, users
from ..errors import Exit
from ..fuzzing import selection
from ..fuzzing.subjects import Subject
from ..proving import completeness, ledger
from ..reports import writing

TAKES_FLAGS = True


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subjects", nargs="*", metavar="TARGET|FILE.c")
    arguments.add_corpus_to_judge_by(parser)
    arguments.add_jobs(parser)
    results = profiles.RESULTS
    arguments.add_out(parser, "coverage", f"{', '.join(results)} and the reports", results)


def _of_users(chosen: Sequence[Subject], args: argparse.Namespace) -> Exit:
    out = args.out.absolute()
    with outputs.claimed(out, "coverage"), progress.shown() as shown:
        inputs = {e: corpora.stored_or_new(e, args.corpus, out, args.jobs, shown) for e in chosen}
        measured = users.measure(inputs, args.jobs, shown)
        measured.require_any()
        measured.summary.write(out)
        writing.write(report := measured.report(), out)
    for line in measured.summary.missed():
        print(line)
    console.notes_and_errors(report)
    count = wording.counted(sum(map(len, measured.passing.values())), "input")
    print(f"coverage: {measured.summary}, by {count}")
    return writing.exit_code(report)


def _of_containers(chosen: Sequence[Subject], args: argparse.Namespace) -> Exit:
    measured = completeness.library_files()
    if args.subjects:
        entries = ledger.read_all().entries.values()
        measured = sorted({entry.file for entry in entries if entry.target in args.subjects})
    with outputs.claimed(args.out, "coverage"), progress.shown() as shown:
        summary = containers.measure(chosen, measured, args.jobs, shown)
        summary.write(args.out)
        flags = ["--", *args.flags] if args.flags else []
        repeat = wording.command([paths.COMMAND, "coverage", *args.subjects, *flags])
        report = summary.report("containers", containers.shortfalls(summary, repeat), [])
        writing.write(report, args.out)
    for line in [*summary.missed(), *(finding.title for finding in report.findings)]:
        print(line)
    print(
        f"not compiled in any target: {wording.counted(containers.not_compiled(summary), 'line')}"
    )
    print(f"coverage: {'TOO LOW' if report.findings else 'enough'}, {summary}")
    return writing.exit_code(report)


def run(args: argparse.Namespace) -> Exit:
    chosen = selection.with_corpora(selection.resolve(args.subjects, args.flags))
    are_users = selection.are_users(chosen, args.corpus)
    profiles.require_tools()
    return (_of_users if are_users else _of_containers)(chosen, args)
