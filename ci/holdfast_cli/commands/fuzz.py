"""Fuzz containers against their models.

Replays the corpus, then runs libFuzzer and AFL++ under ASan and UBSan, on each target or adapter.
With nothing named, fuzzes every target.
"""

import argparse
import secrets
from pathlib import Path

from .. import arguments, paths, progress
from ..errors import Exit
from ..fuzzing import campaign, engines, subjects
from ..fuzzing.programs import Engine

TAKES_FLAGS = True
_DEFAULT_SECONDS = 10
_LARGEST = 2**31 - 1


def _amount(text: str) -> int:
    """The engines keep their limits in a C int."""
    if (value := arguments.positive_integer(text)) > _LARGEST:
        raise argparse.ArgumentTypeError(f"expected at most {_LARGEST}, not {text}")
    return value


def _seed(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(f"expected a whole number, not '{text}'")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subjects", nargs="*", metavar="TARGET|ADAPTER.c")
    parser.add_argument(
        "--engine", choices=["libfuzzer", "afl", "both"], default="both", help="default: both"
    )
    parser.add_argument(
        "--time",
        type=_amount,
        metavar="SECONDS",
        help=f"for each target and engine (default: {_DEFAULT_SECONDS}, unless --runs is given)",
    )
    parser.add_argument(
        "--runs", type=_amount, metavar="N", help="executions for each target and engine"
    )
    arguments.add_jobs(parser)
    parser.add_argument("--seed", type=_seed, metavar="N", help="default: a new one each time")
    parser.add_argument(
        "--out",
        type=Path,
        default=paths.BUILD / "fuzz",
        metavar="DIR",
        help="keep findings in DIR/findings, and logs in DIR/work (default: build/fuzz)",
    )


def _line(stage: campaign.Stage) -> str:
    counts = f"{stage.counts.executions:,} executions, {stage.counts.operations:,} operations"
    time = "" if stage.seconds is None else f" in {stage.seconds:.1f} s"
    verdict = "FAILED" if stage.found else "clean"
    return f"{stage.subject}: {stage.title}: {verdict}, {counts}{time}"


def run(args: argparse.Namespace) -> Exit:
    seed = secrets.randbelow(_LARGEST) if args.seed is None else args.seed
    seconds = _DEFAULT_SECONDS if args.time is None and args.runs is None else args.time
    request = campaign.Request(
        subjects=subjects.resolve(args.subjects, args.flags),
        engines=list(Engine) if args.engine == "both" else [Engine(args.engine)],
        budget=engines.Budget(seconds, args.runs, seed),
        jobs=args.jobs,
        out=args.out.absolute(),
    )
    with progress.shown() as shown:
        stages = campaign.run(request, shown)

    found = {finding.folder: finding for stage in stages for finding in stage.found}
    for finding in found.values():
        print(finding.summary, end="\n\n")
    for stage in stages:
        print(_line(stage))
    total = {0: "no findings", 1: "1 finding"}.get(len(found), f"{len(found)} findings")
    print(f"fuzz: {total} (seed {seed})")
    return Exit.FINDING if found else Exit.CLEAN
