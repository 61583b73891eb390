"""Turn failing inputs into a few findings.

Runs each input in a child, shrinks one for each way of failing, groups them by cause, and writes a
reproducer and a report for each. Takes files, folders, and the engines' output folders. The subject
may also be a libFuzzer program that is already built.
"""

import argparse
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import arguments, console, outputs, processes, progress, wording
from ..contracts import building
from ..errors import Exit
from ..fuzzing import namesakes, programs, selection, subjects
from ..fuzzing.msan import traces as msan
from ..fuzzing.subjects import Subject
from ..ordinary.groups import Groups
from ..progress import Progress
from ..project import known
from ..reports import writing
from ..reports.model import Report, Run
from ..triage import findings, inputs, trials
from ..triage.crash_groups import CrashGroups
from ..triage.findings import Written

TAKES_FLAGS = True


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_subject_and_traces(parser)
    arguments.add_jobs(parser)
    arguments.add_out_and_keep(parser, "triage")


def _title(subject: Subject, named: Sequence[str]) -> str:
    return f"{wording.printable(subject.name)}: running {wording.counted(len(named), 'input')}"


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


@dataclass(frozen=True)
class _Sorted:
    written: list[Written]
    passed: int
    refusals: list[str]
    notes: Sequence[str]
    seconds: float


def _of_traces(
    subject: Subject, traces: Sequence[str], out: Path, jobs: int, shown: Progress
) -> _Sorted:
    built = programs.build(subject, [], jobs, shown)
    start, groups = time.monotonic(), CrashGroups(built.triage)
    with shown.task(_title(subject, traces), len(traces)) as task:
        outcomes = _sort(groups, traces, jobs, task)
    both = msan.triage(subject, built, groups, outcomes, out, jobs, shown)
    passed, notes = groups.passed - both.failed, (*built.notes, *both.notes)
    return _Sorted(both.written, passed, groups.refusals, notes, time.monotonic() - start)


def _of_bytes(
    subject: Subject, named: Sequence[str], out: Path, jobs: int, shown: Progress
) -> _Sorted:
    built = building.build(subject, jobs, shown)
    start, runner, groups = time.monotonic(), built.runner(subject), Groups()
    with shown.task(_title(subject, named)):
        groups.add(outcomes := runner.each_alone(named, jobs))
    written = built.write_findings(subject, groups, out, jobs, shown)
    passed = sum(each.has_passed for each in outcomes)
    return _Sorted(written, passed, groups.refusals, built.notes, time.monotonic() - start)


def run(args: argparse.Namespace) -> Exit:
    subject = selection.for_inputs(args.subject, args.flags, args.traces)
    name = wording.printable(subject.name)
    if args.keep:
        subjects.require_own_corpus([subject])
    inputs.require_any_exists(args.traces)
    named = inputs.gather(args.traces, with_queues=False, are_traces=not subject.ordinary)
    out: Path = args.out.absolute()
    with outputs.claimed(out, "triage"), progress.shown() as shown:
        (subject,) = namesakes.settle([subject], out)
        done = (_of_bytes if subject.ordinary else _of_traces)(
            subject, named, out, args.jobs, shown
        )
        errors = sorted(done.refusals) if named else ["there are no inputs in what was named"]
        failed = len(named) - done.passed - len(done.refusals)
        counts = {"inputs": len(named), "failed": failed, "passed": done.passed}
        stage = Run(name, "triage", not (done.written or errors), counts, done.seconds)
        notes = [f"{name}: {each}" for each in done.notes]
        report = Report("triage", [stage], [e.finding for e in done.written], errors, notes=notes)
        report = known.set_apart(report, known.listed_for([subject.adapter]))
        writing.write(report, out)

    console.findings(report, [findings.keep(subject, e) if args.keep else e for e in done.written])
    console.notes_and_errors(report)
    found = wording.counted(len(done.written), "finding")
    verdict = [f"{found} from {wording.counted(len(named), 'input')}"]
    verdict += [f"{len(report.known):,} known"] if report.known else []
    verdict += [f"{done.passed:,} did not reproduce"] if done.passed else []
    verdict += [f"{len(done.refusals):,} could not be used"] if done.refusals else []
    print(f"triage: {'; '.join(verdict)}")
    return writing.exit_code(report)
