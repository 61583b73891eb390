"""One subject's part in a campaign: replaying what is stored, and fuzzing on past each finding."""

import shutil
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from .. import files, paths, tools, wording
from ..errors import UsageError
from ..progress import Progress, Task
from ..reports.model import Run, Sample
from ..triage import findings, inputs, trials
from ..triage.crash_groups import Arrival, CrashGroups, as_seen_failing
from . import corpus, engines, gaps, passing_over
from .builds import Label, Side
from .corpus import Corpus
from .engines import Budget, Outcome
from .programs import Engine, Programs
from .subjects import Subject
from .tally import Counts

# An engine's first failure ends it, and it then passes over the rest. It stops for good if it is
# ended this often.
_MOST_ROUNDS = 4
_SECONDS_BETWEEN_SORTINGS = 5
_MINIMISE_ABOVE = 1000
_LEAST_RUNS = 100
_USUAL = Label()


def _sum(a: Outcome, b: Outcome) -> Outcome:
    counts = Counts(
        a.counts.executions + b.counts.executions, a.counts.operations + b.counts.operations
    )
    stuck = a.stuck_seconds + b.stuck_seconds
    return Outcome(counts, a.seconds + b.seconds, max(a.edges, b.edges), stuck)


def _rest(budget: Budget, executions: int, seconds: float) -> Budget | None:
    """Nothing if too little is left to be worth a restart."""
    rest = Budget(
        None if budget.seconds is None else round(budget.seconds - seconds),
        None if budget.runs is None else budget.runs - executions,
        budget.seed + 1,
    )
    has_time = rest.seconds is None or rest.seconds >= 1
    return rest if has_time and (rest.runs is None or rest.runs >= _LEAST_RUNS) else None


def _fails_only_in_destroy(outcome: trials.Outcome) -> bool:
    """Every step passed, so an engine can build on it."""
    return outcome.failure is not None and outcome.failure.operation == "destroy"


class SubjectCampaign:
    """Of one build. A further build's has a `label`, and folders beside those of the usual one."""

    def __init__(
        self,
        subject: Subject,
        built: Programs,
        out: Path,
        progress: Progress,
        label: Label = _USUAL,
    ) -> None:
        self.subject, self.built = subject, built
        self.name = wording.printable(subject.name)
        self.groups = CrashGroups(built.triage)
        self.title = f"{self.name} ({label.title})" if label.title else self.name
        self.corpus = Corpus(out / "corpus" / (subject.out_name + label.suffix))
        self._work = out / "work" / (subject.out_name + label.suffix)
        self._stage = label.stage.format
        self._progress = progress
        self._announced: set[str] = set()
        self._limits_met: set[str] = set()
        self._stopped: list[str] = []
        self._sorting = threading.Lock()
        self._clear_work()

    def _clear_work(self) -> None:
        """Saves what an earlier run's engines had found, and removes their folders.

        A folder of the user's that has the same name is never touched.
        """
        if (self._work / "starter").exists():
            self._take_crashes()
            for run in filter(Path.is_dir, list(self._work.iterdir())):
                for content in engines.uncollected_inputs(run):
                    self.corpus.store(content)
                shutil.rmtree(run)
        elif any(path.suffix != ".tmp" for path in self._work.glob("*")):
            raise UsageError(f"{paths.display(self._work)} holds other files: give another --out")
        files.write_atomically(self._work / "starter", corpus.STARTER)

    def _take_crashes(self) -> list[Path]:
        """Moves into the corpus what the engines have saved, even in a run that was killed.

        Gives those that were seen to fail.
        """
        saved = [each for run in self._work.glob("*") for each in engines.saved_inputs(run)]
        kept = [self.corpus.add_crash(files.read_bytes(each)) for each in saved]
        for each in saved:
            each.unlink()
        return [path for path, each in zip(kept, saved) if not engines.is_only_slow(each)]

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
        folders = [self.subject.regressions, self.subject.seeds, self.corpus.folder]
        traces = inputs.gather([each for each in folders if each.is_dir()], with_queues=True)
        traces.insert(0, str(self._work / "starter"))
        stage, count = self._stage("corpus"), wording.counted(len(traces), "trace")
        with self._progress.task(f"{self.title}: replaying {count}"):
            outcomes = trials.classify_all(self.built.triage, traces, jobs)
            each_took = (time.monotonic() - start) / len(traces)
            arrivals = {
                trace: Arrival(False, number * each_took, number, stage)
                for number, trace in enumerate(traces, 1)
            }
            self.groups.add(outcomes, arrivals)
            passed = [each.path for each in outcomes if not (each.failure or each.refusal)]
            needless = self._minimise([p for p in passed if Path(p).parent == self.corpus.folder])
            usable = [p for p in passed if p not in needless]
            usable += [each.path for each in outcomes if _fails_only_in_destroy(each)]
            for content in corpus.binary_forms(self.built.triage, usable):
                self.corpus.offer(content)
            self._announce(outcomes)
        counts = {"executions": len(outcomes), "operations": sum(each.steps for each in outcomes)}
        return Run(self.name, stage, len(passed) == len(outcomes), counts, time.monotonic() - start)

    @property
    def side(self) -> Side:
        return Side(self.subject, self.built, self.groups, self.corpus.stored())

    @property
    def can_fuzz(self) -> bool:
        """Not if even an empty trace fails, other than in `destroy`."""
        return bool(self.corpus.passing())

    def blocked_by_ubsan(self) -> set[str]:
        """The operations that it has all but kept from being tested. Call when the engines end."""
        return passing_over.blocked_by_ubsan(self._work.glob("*")) if self.can_fuzz else {"create"}

    def collect_crashes(self) -> None:
        """Adds to the groups what an engine that was interrupted had saved."""
        if crashes := self._take_crashes():
            self.groups.add_crashes(crashes)

    def find_gaps(self) -> gaps.Gaps:
        """Call when the engines have ended. It may add to the groups."""
        given_up = [*self._stopped, *passing_over.notes(self._work.glob("*"))]
        if not self.can_fuzz:
            given_up.append("no engine ran, since even an empty trace fails")
        if not (tallies := list(self._work.glob("*/tally"))):
            return gaps.Gaps([], given_up)
        untested = gaps.of_campaign(self.built, tallies, self.groups, self._work / "probes")
        return gaps.Gaps(untested.errors, [*given_up, *untested.notes])

    def _announce(self, outcomes: list[trials.Outcome]) -> None:
        for title in (findings.title(each.failure) for each in outcomes if each.failure):
            if title not in self._announced:
                self._announced.add(title)
                self._progress.note(f"{self.title}: found {title}")

    def _is_news(self, outcome: trials.Outcome) -> bool:
        """An engine meets a limit of the harness again and again, and once says it all."""
        cause = outcome.refusal.partition(Path(outcome.path).name)[2]
        is_repeat = cause in self._limits_met
        self._limits_met.add(cause)
        return not (outcome.refusal and is_repeat)

    def _sort(self, saved: Mapping[Path, Arrival]) -> int:
        """Moves an engine's saved inputs into the groups, and returns how many fail.

        The corpus keeps only those that differ in how they do.
        """
        if not saved:
            return 0
        with self._sorting:
            kept = {path: self.corpus.add_crash(files.read_bytes(path)) for path in saved}
            hangs = trials.known_hangs(self.groups.symptoms())
            ran = trials.classify(self.built.triage, list(map(str, kept.values())), hangs)
            outcomes = [
                as_seen_failing(outcome)
                for outcome, path in zip(ran, saved)
                if (outcome.failure or not engines.is_only_slow(path)) and self._is_news(outcome)
            ]
            self.groups.add(outcomes, {str(kept[path]): saved[path] for path in saved})
            needed = self.groups.needed_paths() | {each.path for each in outcomes if each.refusal}
            for path in [*saved, *(each for each in kept.values() if str(each) not in needed)]:
                path.unlink(missing_ok=True)
            self._announce(outcomes)
        return len(outcomes)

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

    def _round(
        self, job: engines.Job, before: Outcome, watch: Callable[[Outcome], None]
    ) -> tuple[Outcome, int, bool]:
        """Runs an engine once. Gives the total, its failures, and whether one of them ended it."""
        started, sorted_at, failures = time.time(), 0.0, 0

        def sort(paths_saved: list[Path], executions: int) -> int:
            arrivals = {}
            for path in paths_saved:
                seconds = before.seconds + max(path.stat().st_mtime - started, 0)
                own = min(engines.execution_of(path) or executions, executions)
                count = before.counts.executions + own
                arrivals[path] = Arrival(True, seconds, count, self._stage(job.engine.title))
            return self._sort(arrivals)

        def watch_and_sort(now: Outcome) -> None:
            nonlocal sorted_at, failures
            watch(_sum(before, now))
            if now.seconds - sorted_at >= _SECONDS_BETWEEN_SORTINGS:
                sorted_at = now.seconds
                failures += sort(engines.passed_over_inputs(job.folder), now.counts.executions)

        outcome = engines.run(job, watch_and_sort)
        fatal = engines.fatal_inputs(job.folder)
        failures += sort(engines.saved_inputs(job.folder), outcome.counts.executions)
        return _sum(before, outcome), failures, bool(fatal)

    def fuzz(self, engine: Engine, budget: Budget) -> Run:
        start, done = time.monotonic(), Outcome(Counts(0, 0), 0, 0)
        rest: Budget | None = budget
        rounds = failures = 0
        history: list[Sample] = []
        with self._progress.task(f"{self.title}: fuzzing with {engine.title}", 1) as task:

            def watch(total: Outcome) -> None:
                if total.edges > (history[-1].edges if history else 0):
                    history.append(Sample(round(total.seconds, 1), total.edges))
                self._show(task, budget, total, time.monotonic() - start)

            while rest and rounds < _MOST_ROUNDS:
                rounds += 1
                folder = self._work / f"{engine.value}-{rounds}"
                passes_over = rounds > 1 or bool(self.groups.symptoms())
                job = engines.Job(engine, self.built, self.corpus, rest, folder, {}, passes_over)
                done, failed, was_ended = self._round(job, done, watch)
                failures += failed
                # Waiting for a hang would otherwise take much of a short campaign.
                spent = (done.counts.executions, done.seconds - done.stuck_seconds)
                rest = _rest(replace(budget, seed=rest.seed), *spent) if was_ended else None
        if rest:
            self._stopped.append(f"{engine.title} stopped early, as it cannot get past a finding")
        if done.counts.operations == 0 and not (self._announced or failures):
            tool = tools.AFL_FUZZ if engine is Engine.AFL else corpus.LIBFUZZER
            raise engines.ran_nothing(tool, folder / "log.txt")
        counts = {**vars(done.counts), "edges": done.edges}
        stage = self._stage(engine.title)
        return Run(self.name, stage, failures == 0, counts, done.seconds, history)
