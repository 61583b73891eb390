"""Fuzz containers against their models.

Replays the corpus, then runs libFuzzer and AFL++ under ASan and UBSan, on each target or adapter.
An adapter that is all C source is then run under MemorySanitizer too. With nothing named, fuzzes
every target. It resumes from the last campaign with the same --out, goes on after a finding, and
triages what it finds. If undefined behaviour blocks an operation, it goes on without that check.
"""

import argparse
import secrets
import sys

from .. import arguments, outputs, progress, wording
from ..errors import Exit
from ..fuzzing import campaign, engines, subjects
from ..fuzzing.programs import Engine
from ..reports import writing
from ..reports.model import Run

TAKES_FLAGS = True
_DEFAULT_SECONDS = 10
_ENGINES: dict[str, list[Engine]] = {
    **{engine.value: [engine] for engine in Engine},
    "both": list(Engine),
    "msan": [],
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subjects", nargs="*", metavar="TARGET|ADAPTER.c")
    parser.add_argument(
        "--engine",
        choices=list(_ENGINES),
        default="both",
        help="default: both, and then briefly MemorySanitizer, which msan runs alone",
    )
    parser.add_argument(
        "--time",
        type=arguments.amount,
        metavar="SECONDS",
        help=f"for each target and engine (default: {_DEFAULT_SECONDS}, unless --runs is given)",
    )
    parser.add_argument(
        "--runs", type=arguments.amount, metavar="N", help="executions for each target and engine"
    )
    arguments.add_jobs(parser)
    parser.add_argument(
        "--seed", type=arguments.seed, metavar="N", help="default: a new one each time"
    )
    arguments.add_out_and_keep(parser, "fuzz")


def _line(stage: Run) -> str:
    counts = ", ".join(wording.counted(count, name[:-1]) for name, count in stage.counts.items())
    verdict = "clean" if stage.passed else "FAILED"
    return f"{stage.target}: {stage.stage}: {verdict}, {counts} in {stage.seconds:.1f} s"


def run(args: argparse.Namespace) -> Exit:
    seed = secrets.randbelow(arguments.LARGEST) if args.seed is None else args.seed
    seconds = _DEFAULT_SECONDS if args.time is None and args.runs is None else args.time
    request = campaign.Request(
        subjects=subjects.resolve(args.subjects, args.flags),
        engines=_ENGINES[args.engine],
        budget=engines.Budget(seconds, args.runs, seed),
        jobs=args.jobs,
        out=args.out.absolute(),
        keep=args.keep,
        with_msan=args.engine in ("both", "msan"),
    )
    if args.keep:
        subjects.require_own_corpus(request.subjects)
    with outputs.claimed(request.out, "fuzz"), progress.shown() as shown:
        report, summaries = campaign.run(request, shown)

    for summary in summaries:
        print(summary, end="\n\n")
    for stage in report.runs:
        print(_line(stage))
    for note in report.notes:
        print(note)
    for error in report.errors:
        print(f"holdfast: {error}", file=sys.stderr)
    total = wording.counted(len(summaries), "finding") if summaries else "no findings"
    if report.verdict == "incomplete":
        total += ", but incomplete"
    print(f"fuzz: {total} (seed {seed})")
    return writing.exit_code(report)
