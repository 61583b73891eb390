"""Plant small faults, and see whether they are noticed.

For your own subjects, or those of holdfast.toml, it changes a copy of your sources, and lists the
mutants that survive their inputs and a little fuzzing. A survivor fails the run, unless [[known]]
has its id, or --least-killed is given and met.

For Holdfast's targets it also runs the proof, and resumes where it was stopped. It fails on a
mutant that nothing notices, unless proofs/TARGET/mutants.toml says why that is right.
"""

import argparse
from collections.abc import Sequence

from .. import arguments, console, outputs, paths, progress, wording
from ..covering import corpora, profiles
from ..errors import Exit
from ..fuzzing import selection
from ..fuzzing.budgets import Budget
from ..fuzzing.subjects import Subject
from ..mutating import judging, study
from ..mutating.user import study as user_study
from ..project import known
from ..reports import writing
from ..reports.model import Finding, Report

TAKES_FLAGS = True


def _percent(text: str) -> int:
    if (value := arguments.positive_integer(text)) > 100:
        raise argparse.ArgumentTypeError(f"expected at most 100, not {text}")
    return value


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subjects", nargs="*", metavar="TARGET|FILE.c")
    for flag, kind, default, about in [
        ("--count", arguments.positive_integer, 30, "mutants of your sources, or for each target"),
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
    arguments.add_corpus_to_judge_by(parser)
    arguments.add_jobs(parser)
    arguments.add_out(parser, "mutate", "the reports, and the inputs that killed mutants")


def _repeat(args: argparse.Namespace) -> str:
    options = [f"--count={args.count}", f"--seed={args.seed}", f"--runs={args.runs}"]
    options += [f"--function={name}" for name in args.function]
    options += [f"--corpus={folder}" for folder in args.corpus]
    options += [f"--least-killed={args.least_killed}"] if args.least_killed else []
    options += ["--", *args.flags] if args.flags else []
    return wording.command([paths.COMMAND, "mutate", *args.subjects, *options])


def _tell(findings: Sequence[Finding], with_ids: bool) -> None:
    for finding in findings:
        where = f"{paths.display(finding.file)}:{finding.line}: " if finding.file else ""
        lines = [f"{where}{finding.title}", *finding.details, *[f"id: {finding.id}"] * with_ids]
        print("\n    ".join(map(wording.printable, lines)))


def _of_users(
    request: study.Request, chosen: Sequence[Subject], args: argparse.Namespace
) -> Report:
    profiles.require_tools()
    out, jobs = request.out, request.jobs
    with outputs.claimed(out, "mutate"), progress.shown() as shown:
        inputs = {
            each: corpora.stored_or_new(each, args.corpus, out, jobs, shown) for each in chosen
        }
        report, survivors = user_study.run(request, inputs, shown)
        writing.write(report, out)
    _tell(survivors, with_ids=True)
    _tell([each for each in report.findings if each not in survivors], with_ids=False)
    for finding in report.known:
        print(known.line(finding))
    console.notes_and_errors(report)
    return report


def _of_containers(request: study.Request) -> Report:
    with outputs.claimed(request.out, "mutate"), progress.shown() as shown:
        report = study.run(request, shown)
        writing.write(report, request.out)
    _tell(report.findings, with_ids=False)
    for each in report.runs:
        print(judging.line(each.target, each.counts))
    return report


def run(args: argparse.Namespace) -> Exit:
    chosen = selection.with_corpora(selection.resolve(args.subjects, args.flags))
    are_users = selection.are_users(chosen, args.corpus)
    request = study.Request(
        targets=[each.name for each in chosen],
        functions=args.function,
        count=args.count,
        budget=Budget(None, args.runs, args.seed),
        least_killed=args.least_killed,
        flags=args.flags,
        jobs=args.jobs,
        out=args.out.absolute(),
        repeat=_repeat(args),
    )
    report = _of_users(request, chosen, args) if are_users else _of_containers(request)
    verdict = wording.counted(len(report.findings), "finding") if report.findings else "clean"
    title = f"mutate: {verdict} (seed {args.seed})"
    print(judging.line(title, judging.counts(report.mutants), with_proof=not are_users))
    return writing.exit_code(report)
