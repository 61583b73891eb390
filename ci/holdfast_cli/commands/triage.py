"""Turn failing inputs into a few findings.

Runs each input in a child, shrinks one for each way of failing, groups them by cause, and writes a
trace, a C program and a report for each. Takes files, folders, and the engines' output folders.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from .. import arguments, outputs, processes, progress, wording
from ..errors import Exit
from ..fuzzing import namesakes, programs, subjects
from ..fuzzing.msan import traces as msan
from ..reports import writing
from ..reports.model import Report, Run
from ..triage import findings, inputs, trials
from ..triage.crash_groups import CrashGroups

TAKES_FLAGS = True


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_subject_and_traces(parser)
    arguments.add_jobs(parser)
    arguments.add_out_and_keep(parser, "triage")


def _sort(
    groups: CrashGroups, traces: Sequence[str], jobs: int, task: progress.Task
) -> list[trials.Outcome]:
    def classify(batch: Sequence[str]) -> list[trials.Outcome]:
        groups.add(outcomes := trials.classify(groups.program, batch))
        done = groups.passed + len(groups.refusals) + groups.counts.total()
        task.update(done, f"{done:,} done, {wording.counted(len(groups.counts), 'way')} of failing")
        return outcomes

    batches = processes.in_parallel(classify, trials.batches(traces, jobs), jobs)
    return [outcome for batch in batches for outcome in batch]


def run(args: argparse.Namespace) -> Exit:
    (subject,) = subjects.resolve([args.subject], args.flags)
    name = wording.printable(subject.name)
    if args.keep:
        subjects.require_own_corpus([subject])
    inputs.require_any_exists(args.traces)
    traces = inputs.gather(args.traces, with_queues=False)
    out: Path = args.out.absolute()
    with outputs.claimed(out, "triage"), progress.shown() as shown:
        (subject,) = namesakes.settle([subject], out)
        built = programs.build(subject, [], args.jobs, shown)
        start = time.monotonic()
        groups = CrashGroups(built.triage)
        title = f"{name}: running {wording.counted(len(traces), 'input')}"
        with shown.task(title, len(traces)) as task:
            outcomes = _sort(groups, traces, args.jobs, task)
        both = msan.triage(subject, built, groups, outcomes, out, args.jobs, shown)
        written = both.written
        groups.passed -= both.failed
        errors = sorted(groups.refusals) if traces else ["there are no inputs in what was named"]
        failed = len(traces) - groups.passed - len(groups.refusals)
        counts = {"inputs": len(traces), "failed": failed, "passed": groups.passed}
        stage = Run(name, "triage", not (written or errors), counts, time.monotonic() - start)
        notes = [f"{name}: {each}" for each in (*built.notes, *both.notes)]
        report = Report("triage", [stage], [each.finding for each in written], errors, notes=notes)
        writing.write(report, out)

    for each in written:
        print((findings.keep(subject, each) if args.keep else each).summary, end="\n\n")
    for note in notes:
        print(note)
    for error in errors:
        print(f"holdfast: {error}", file=sys.stderr)
    verdict = [
        f"{wording.counted(len(written), 'finding')} from {wording.counted(len(traces), 'input')}"
    ]
    verdict += [f"{groups.passed:,} did not reproduce"] if groups.passed else []
    verdict += [f"{len(groups.refusals):,} could not be used"] if groups.refusals else []
    print(f"triage: {'; '.join(verdict)}")
    return writing.exit_code(report)
