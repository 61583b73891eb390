"""One subject's part in a campaign: replaying what is stored, and fuzzing on past each finding."""

import shutil
import time
from dataclasses import replace
from pathlib import Path

from .. import files, paths, processes, tools, wording
from ..errors import UsageError
from ..progress import Progress, Task
from ..reports.model import Run, Sample
from ..triage import findings, inputs, trials
from ..triage.crash_groups import CrashGroups
from ..triage.trials import Failure, Symptom
from . import corpus, engines, gaps
from .corpus import Corpus
from .engines import Budget, Outcome
from .programs import Engine, Programs
from .steering import Steering
from .subjects import Subject
from .tally import Counts

# An engine stops early after this many failures in a row that it cannot be steered round.
_FRUITLESS_RESTARTS = 3
_MINIMISE_ABOVE = 1000
_LEAST_RUNS = 100


def _sum(a: Outcome, b: Outcome) -> Outcome:
    counts = Counts(
        a.counts.executions + b.counts.executions, a.counts.operations + b.counts.operations
    )
    return Outcome(counts, a.seconds + b.seconds, max(a.edges, b.edges))


def _rest(budget: Budget, executions: int, seconds: float) -> Budget | None:
    """Nothing if too little is left to be worth a restart."""
    rest = Budget(
        None if budget.seconds is None else round(budget.seconds - seconds),
        None if budget.runs is None else budget.runs - executions,
        budget.seed + 1,
    )
    has_time = rest.seconds is None or rest.seconds >= 1
    return rest if has_time and (rest.runs is None or rest.runs >= _LEAST_RUNS) else None


class SubjectCampaign:
    def __init__(self, subject: Subject, built: Programs, out: Path, progress: Progress) -> None:
        self.subject, self.built = subject, built
        self.name = wording.printable(subject.name)
        self.groups = CrashGroups(built.triage)
        self._corpus = Corpus(out / "corpus" / subject.out_name)
        self._work = out / "work" / subject.out_name
        self._steering = Steering()
        self._progress = progress
        self._announced: set[Symptom] = set()
        self._clear_work()

    def _clear_work(self) -> None:
        """Saves what an earlier run's engines had found, and removes their folders.

        A folder of the user's that has the same name is never touched.
        """
        if (self._work / "starter").exists():
            self.take_crashes()
            for run in filter(Path.is_dir, list(self._work.iterdir())):
                for content in engines.uncollected_inputs(run):
                    self._corpus.store(content)
                shutil.rmtree(run)
        elif any(path.suffix != ".tmp" for path in self._work.glob("*")):
            raise UsageError(f"{paths.display(self._work)} holds other files: give another --out")
        files.write_atomically(self._work / "starter", corpus.STARTER)

    def take_crashes(self, pattern: str = "*") -> list[Path]:
        """Moves into the corpus what the engines have saved, even in a run that was killed."""
        saved = [each for run in self._work.glob(pattern) for each in engines.saved_inputs(run)]
        kept = [self._corpus.add_crash(files.read_bytes(each)) for each in saved]
        for each in saved:
            each.unlink()
        return kept

    def _minimise(self, stored: list[str]) -> set[str]:
        """Removes from the campaign's own corpus those that add nothing, and says which."""
        fuzzer = self.built.fuzzers.get(Engine.LIBFUZZER)
        if fuzzer is None or len(stored) <= _MINIMISE_ABOVE:
            return set()
        contents = {trace: files.read_bytes(Path(trace)) for trace in stored}
        kept = corpus.minimised(fuzzer, contents.values(), by_counts=True)
        needless = {
            trace
            for trace, content in contents.items()
            if content not in kept and Path(trace).name == corpus.name_of(content)
        }
        for trace in needless:
            Path(trace).unlink()
        return needless

    def replay(self, jobs: int) -> Run:
        """Runs the regressions, the seeds and what earlier campaigns left."""
        start = time.monotonic()
        folders = [self.subject.regressions, self.subject.seeds, self._corpus.folder]
        traces = inputs.gather([each for each in folders if each.is_dir()], with_queues=True)
        traces.insert(0, str(self._work / "starter"))
        with self._progress.task(f"{self.name}: replaying {wording.counted(len(traces), 'trace')}"):
            outcomes = trials.classify_all(self.built.triage, traces, jobs)
            self.groups.add(outcomes)
            passed = [each.path for each in outcomes if not (each.failure or each.refusal)]
            needless = self._minimise([p for p in passed if Path(p).parent == self._corpus.folder])
            for content in corpus.binary_forms(
                self.built.triage, [p for p in passed if p not in needless]
            ):
                self._corpus.offer(content)
            for case in processes.in_parallel(self.groups.case, self.groups.symptoms(), jobs):
                self._announce(case.failure)
                if not self._steering.rules_out(case.shrunk.operations):
                    self._steering.avoid(case.shrunk.operations)
        counts = {"executions": len(outcomes), "operations": sum(each.steps for each in outcomes)}
        return Run(
            self.name, "corpus", len(passed) == len(outcomes), counts, time.monotonic() - start
        )

    @property
    def can_fuzz(self) -> bool:
        """Not if even an empty trace fails."""
        return bool(self._corpus.passing())

    def find_gaps(self) -> gaps.Gaps:
        """Call when the engines have ended. It may add to the groups."""
        if not (tallies := list(self._work.glob("*/tally"))):
            return gaps.Gaps([], [])
        return gaps.of_campaign(self.built, tallies, self.groups, self._work / "probes")

    def _announce(self, failure: Failure) -> None:
        if failure.symptom not in self._announced:
            self._announced.add(failure.symptom)
            self._progress.note(f"{self.name}: found {findings.title(failure)}")

    def _steer_round(self, crashes: dict[str, Failure], bounds: dict[str, str]) -> bool:
        """Takes crashes that happened under `bounds`. Says whether a restart may get further."""
        for failure in crashes.values():
            self._announce(failure)
        path, first = next(iter(crashes.items()))
        case = self.groups.case(first.symptom)
        if not self._steering.rules_out(case.shrunk.operations):
            return self._steering.avoid(case.shrunk.operations)
        if bounds != self._steering.environment:
            return True
        # The engine has found another way to the same symptom.
        if first.operation != case.failure.operation:
            return self._steering.avoid(first.operation)
        return self._steering.avoid(trials.shrink(self.built.triage, path).operations)

    def _show(self, task: Task, budget: Budget, done: Outcome, elapsed: float) -> None:
        by_time = elapsed / budget.seconds if budget.seconds else 0
        share = max(by_time, done.counts.executions / budget.runs if budget.runs else 0)
        left = max(elapsed / share - elapsed, 0) if share else 0
        figures = (
            f"{int(left) // 60}:{int(left) % 60:02} left",
            f"{done.counts.executions / done.seconds:,.0f} executions/s",
            f"{done.counts.operations / done.seconds:,.0f} operations/s",
            f"{done.edges:,} edges",
            wording.counted(len(self._announced), "finding"),
        )
        task.update(share, ", ".join(figures))

    def fuzz(self, engine: Engine, budget: Budget) -> Run:
        start, done = time.monotonic(), Outcome(Counts(0, 0), 0, 0)
        rest: Budget | None = budget
        rounds = crashes = fruitless = 0
        history: list[Sample] = []
        with self._progress.task(f"{self.name}: fuzzing with {engine.title}", 1) as task:

            def watch(now: Outcome) -> None:
                total = _sum(done, now)
                if total.edges > (history[-1].edges if history else 0):
                    history.append(Sample(round(total.seconds, 1), total.edges))
                self._show(task, budget, total, time.monotonic() - start)

            while rest and fruitless < _FRUITLESS_RESTARTS:
                rounds += 1
                folder, bounds = self._work / f"{engine.value}-{rounds}", self._steering.environment
                job = engines.Job(engine, self.built, self._corpus, rest, folder, bounds)
                done = _sum(done, engines.run(job, watch))
                saved = self.take_crashes(folder.name)
                crashes += len(saved)
                if not (saved and (failures := self.groups.add_crashes(saved))):
                    break
                fruitless = 0 if self._steer_round(failures, bounds) else fruitless + 1
                spent = (done.counts.executions, time.monotonic() - start)
                rest = _rest(replace(budget, seed=rest.seed), *spent)
        if fruitless == _FRUITLESS_RESTARTS:
            self._progress.note(
                f"{self.name}: {engine.title} stops, as it cannot get past a finding"
            )
        if done.counts.operations == 0 and not (self._announced or crashes):
            tool = tools.AFL_FUZZ if engine is Engine.AFL else corpus.LIBFUZZER
            raise engines.ran_nothing(tool, folder / "log.txt")
        counts = {**vars(done.counts), "edges": done.edges}
        return Run(self.name, engine.title, crashes == 0, counts, done.seconds, history)
