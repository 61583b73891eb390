"""Plant small faults in the containers, and see whether the fuzzer and the proof notice.

Works in a scratch copy. With nothing named, samples every target. It resumes where it was stopped.
It fails on a mutant that nothing notices, unless proofs/TARGET/mutants.toml says why that is right.
"""

import argparse

from .. import arguments, outputs, paths, progress, wording
from ..errors import Exit
from ..fuzzing import selection
from ..fuzzing.budgets import Budget
from ..mutating import judging, study
from ..reports import writing

TAKES_FLAGS = True


def _percent(text: str) -> int:
    if (value := arguments.positive_integer(text)) > 100:
        raise argparse.ArgumentTypeError(f"expected at most 100, not {text}")
    return value


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    for flag, kind, default, about in [
        ("--count", arguments.positive_integer, 30, "mutants for each target"),
        ("--seed", arguments.seed, 1, "chooses the sample, and seeds the fuzzer"),
        ("--runs", arguments.amount, 2000, "executions for a mutant that the corpus misses"),
        ("--least-killed", _percent, 0, "fail if the fuzzer kills a lower percentage"),
    ]:
        about += f" (default: {default})"
        parser.add_argument(flag, type=kind, default=default, metavar="N", help=about)
    parser.add_argument(
        "--function",
        action="append",
        default=[],
        metavar="NAME",
        help="mutate only this function; may be repeated",
    )
    arguments.add_jobs(parser)
    arguments.add_out(parser, "mutate", "the reports, and the inputs that killed mutants")


def run(args: argparse.Namespace) -> Exit:
    options = [f"--count={args.count}", f"--seed={args.seed}", f"--runs={args.runs}"]
    options += [f"--function={name}" for name in args.function]
    options += [f"--least-killed={args.least_killed}"] if args.least_killed else []
    options += ["--", *args.flags] if args.flags else []
    request = study.Request(
        targets=[each.name for each in selection.resolve_targets(args.targets, args.flags)],
        functions=args.function,
        count=args.count,
        budget=Budget(None, args.runs, args.seed),
        least_killed=args.least_killed,
        flags=args.flags,
        jobs=args.jobs,
        out=args.out.absolute(),
        repeat=wording.command([paths.COMMAND, "mutate", *args.targets, *options]),
    )
    with outputs.claimed(request.out, "mutate"), progress.shown() as shown:
        report = study.run(request, shown)
        writing.write(report, request.out)

    for finding in report.findings:
        where = f"{paths.display(finding.file)}:{finding.line}: " if finding.file else ""
        print("\n    ".join([f"{where}{finding.title}", *finding.details]))
    for each in report.runs:
        print(judging.line(each.target, each.counts))
    verdict = wording.counted(len(report.findings), "finding") if report.findings else "clean"
    print(judging.line(f"mutate: {verdict} (seed {args.seed})", judging.counts(report.mutants)))
    return writing.exit_code(report)
