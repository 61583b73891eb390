"""Run stored inputs, and say which fail.

Takes text traces, raw inputs, and folders of them. A known finding fails here like any other.
"""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .. import arguments, paths, progress, wording
from ..contracts import building
from ..errors import Exit, UsageError
from ..fuzzing import gaps, programs, replaying, selection
from ..fuzzing.msan import traces as msan
from ..fuzzing.subjects import Subject
from ..fuzzing.tally import Tally
from ..ordinary import findings as ordinary_findings
from ..triage import findings, inputs, trials

TAKES_FLAGS = True


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_subject_and_traces(parser)
    parser.add_argument(
        "--show",
        action="store_true",
        help="print each operation, its result and the state; or what an ordinary target prints",
    )
    arguments.add_jobs(parser)


def _tell(outcome: trials.Outcome, shown_by: Path | None) -> None:
    name = wording.printable(paths.display(outcome.path))
    failure = outcome.failure
    if shown_by and not (failure and failure.symptom.kind == "out_of_memory"):
        result = replaying.show(shown_by, outcome.path)
        said = result.stderr if failure and not result.stderr.startswith("holdfast: ") else ""
        print(f"{name}:\n{wording.printable_lines(result.stdout + said)}", end="")
    if failure:
        print(f"{name}: {findings.title(failure)}, step {outcome.steps}")
        print(*(f"  {line}" for line in findings.details(failure)), sep="\n")


def _verdict(count: int, failed: int, refused: int, ending: str = "") -> Exit:
    unusable = f", {refused:,} could not be used" if refused else ""
    print(f"replay: {count - failed - refused:,} passed, {failed:,} failed{unusable}{ending}")
    return Exit.FINDING if failed else Exit.ERROR if refused else Exit.CLEAN


def _of_bytes(subject: Subject, named: Sequence[str], args: argparse.Namespace) -> Exit:
    with progress.shown() as shown:
        built = building.build(subject, args.jobs, shown)
        runner = built.runner(subject)
        with shown.task(f"running {wording.counted(len(named), 'input')}"):
            outcomes = runner.each_alone(named, args.jobs)
    for outcome in outcomes:
        name = wording.printable(paths.display(outcome.path))
        if outcome.refusal:
            print(f"holdfast: {outcome.refusal}", file=sys.stderr)
        elif args.show:
            is_hang = any(each.symptom.kind == "hang" for each in outcome.failures)
            said = runner.symbolised(Path(outcome.path), is_hasty=is_hang)
            print(f"{name}:\n{wording.printable_lines(said)}", end="")
        if outcome.remark:
            print(f"{name}: it stopped early: {wording.printable(outcome.remark)}")
        for failure in outcome.failures:
            print(f"{name}: {ordinary_findings.title(failure)}")
            print(*(f"  {line}" for line in ordinary_findings.details(failure)), sep="\n")
    for note in built.notes:
        print(f"{wording.printable(subject.name)}: {note}")
    failed = sum(bool(each.failures) for each in outcomes)
    return _verdict(len(outcomes), failed, sum(bool(each.refusal) for each in outcomes))


def _of_traces(subject: Subject, traces: Sequence[str], args: argparse.Namespace) -> Exit:
    with progress.shown() as shown, tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
        built = programs.build(subject, [], args.jobs, shown)
        tally = Tally(Path(folder, "tally"))
        with shown.task(f"running {wording.counted(len(traces), 'trace')}"):
            outcomes = trials.classify_all(built.triage, traces, args.jobs, tally.environment)
        again = msan.replay(subject, built, outcomes, args.jobs, shown)
        outcomes = again.outcomes
        notes = [*built.notes, *gaps.of_replay(built, tally), *again.notes]
    for outcome in outcomes:
        if outcome.refusal:
            print(f"holdfast: {outcome.refusal}", file=sys.stderr)
        else:
            _tell(outcome, again.shown_by.get(outcome.path, built.replay) if args.show else None)
    for note in notes:
        print(f"{wording.printable(subject.name)}: {note}")
    failed = sum(outcome.failure is not None for outcome in outcomes)
    refused = sum(bool(outcome.refusal) for outcome in outcomes)
    operations = wording.counted(sum(outcome.steps for outcome in outcomes), "operation")
    return _verdict(len(outcomes), failed, refused, f" ({operations})")


def run(args: argparse.Namespace) -> Exit:
    subject = selection.for_inputs(args.subject, args.flags, args.traces)
    inputs.require_any_exists(args.traces)
    if not (named := inputs.gather(args.traces, with_queues=True, are_traces=not subject.ordinary)):
        raise UsageError("there are no inputs in what was named")
    return (_of_bytes if subject.ordinary else _of_traces)(subject, named, args)
