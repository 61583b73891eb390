"""Run stored traces, and say which fail.

Takes text traces, raw inputs, and folders of them.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from .. import arguments, paths, progress, wording
from ..errors import Exit, UsageError
from ..fuzzing import gaps, programs, replaying, subjects
from ..fuzzing.msan import traces as msan
from ..fuzzing.tally import Tally
from ..triage import findings, inputs, trials

TAKES_FLAGS = True


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_subject_and_traces(parser)
    parser.add_argument(
        "--show", action="store_true", help="print each operation, its result and the state"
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


def run(args: argparse.Namespace) -> Exit:
    (subject,) = subjects.resolve([args.subject], args.flags)
    inputs.require_any_exists(args.traces)
    if not (traces := inputs.gather(args.traces, with_queues=True)):
        raise UsageError("there are no inputs in what was named")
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
    verdict = f"{len(outcomes) - failed - refused:,} passed, {failed:,} failed"
    print(
        f"replay: {verdict}{f', {refused:,} could not be used' if refused else ''} ({operations})"
    )
    return Exit.FINDING if failed else Exit.ERROR if refused else Exit.CLEAN
