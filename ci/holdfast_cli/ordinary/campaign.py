"""An ordinary target's part in a campaign: replaying, and fuzzing on past each finding."""

import itertools
import os
import shutil
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from .. import files, wording
from ..fuzzing import corpus, engines
from ..fuzzing.budgets import Budget
from ..fuzzing.meter import Meter
from ..fuzzing.programs import Engine
from ..fuzzing.subjects import Ordinary, Subject
from ..fuzzing.tally import Counts
from ..fuzzing.unchecked import checks
from ..fuzzing.workspace import Workspace
from ..progress import Progress
from ..reports.model import Run
from ..triage import inputs
from ..triage.crash_groups import Arrival
from ..triage.findings import Written
from . import dictionaries, findings, launching
from .building import Built
from .failures import NOT_REPRODUCED, as_not_reproduced
from .groups import Groups
from .launching import Known
from .running import Outcome, Runner

# The last is what AFL++'s driver tries before it starts.
_STARTERS = {"empty": b"", "newline": b"\n", "warm-up": b"##SI"}
_SECONDS_BETWEEN_SORTINGS = 5
_MOST_SLOW = 16
# Only time bounds a campaign whose every round ends after a few executions.
_MOST_ROUNDS_BY_RUNS = 100


class OrdinaryCampaign:
    def __init__(self, subject: Subject, built: Built, out: Path, progress: Progress) -> None:
        assert subject.ordinary
        self.subject, self.name = subject, wording.printable(subject.name)
        self._target, self._built, self._out = subject.ordinary, built, out
        self._progress = progress
        self._words = dictionaries.words(self._target.dictionary) if self._target.dictionary else []
        self._workspace = Workspace(out, subject.out_name, launching.may_pass)
        self.corpus = self._workspace.corpus
        self._runner, self._groups = Runner(subject, built.replay), Groups()
        self._known = Known()
        self._tried: set[str] = set()
        self._failed: dict[str, Arrival] = {}
        self._passed: dict[str, Arrival] = {}
        self._reports: list[str] = []
        self._last: Arrival | None = None
        self._slow: dict[str, Arrival] = {}
        self._announced: set[str] = set()
        self._tallies: list[Sequence[int]] = []
        self._notes = list(built.notes)
        self._sorting = threading.Lock()

    def _enter(self, outcomes: Sequence[Outcome], arrivals: Mapping[str, Arrival]) -> None:
        groups = self._groups
        groups.add(outcomes, arrivals)
        self._tried.update(each.path for each in outcomes)
        self._known = replace(
            self._known, fails=bool(groups.all), leaks=groups.has("leak"), hangs=groups.has("hang")
        )
        for title in (findings.title(failure) for each in outcomes for failure in each.failures):
            if title not in self._announced:
                self._announced.add(title)
                self._progress.note(f"{self.name}: found {title}")

    def replay(self, jobs: int) -> Run:
        """Runs the regressions, the seeds and what earlier campaigns left."""
        start, folder = time.monotonic(), self._workspace.folder
        for name, content in _STARTERS.items():
            files.write_atomically(folder / name, content)
        stored = inputs.gather(self.subject.stored, with_queues=True, are_traces=False)
        stored += map(str, self.corpus.stored())
        suspects = [str(folder / name) for name in _STARTERS] + [
            path
            for path in stored
            if Path(path).name.startswith("crash-") or Path(path).parent == self.subject.regressions
        ]
        count = wording.counted(len(stored) + len(_STARTERS), "input")
        with self._progress.task(f"{self.name}: replaying {count}"):
            outcomes = self._runner.each_alone(suspects, jobs)
            outcomes += self._runner.in_batches(sorted({*stored} - {*suspects}), jobs)
            each_took = (time.monotonic() - start) / len(outcomes)
            numbered = enumerate(outcomes, 1)
            self._enter(
                outcomes, {e.path: Arrival(False, n * each_took, n, "corpus") for n, e in numbered}
            )
            usable = [each.path for each in outcomes if each.has_passed or each.only_leaks]
            needless = self._workspace.minimise(self._built.replay, usable)
        for path in (each for each in usable if each not in needless):
            if os.path.getsize(path) <= Ordinary.MOST_BYTES:
                self.corpus.offer(files.read_bytes(Path(path)))
        for content, outcome in zip(_STARTERS.values(), outcomes):
            if outcome.has_passed:  # The engines will keep nothing else for what it reaches.
                self.corpus.store(content)
                self._tried.add(str(self.corpus.folder / corpus.name_of(content)))
        empty = outcomes[0]
        self._known = replace(
            self._known,
            slowest_ms=max(each.milliseconds for each in outcomes),
            fails_when_empty=not (empty.has_passed or empty.only_leaks),
        )
        has_passed = all(each.has_passed for each in outcomes)
        return Run(
            self.name, "corpus", has_passed, {"executions": len(outcomes)}, time.monotonic() - start
        )

    def can_use(self, engine: Engine) -> bool:
        if engine is Engine.AFL and not self.corpus.passing():
            self._notes.append("AFL++ did not run, since it needs a seed that passes")
            return False
        return True

    def _take(self, saved: Mapping[Path, Arrival]) -> int:
        """Moves an engine's saved inputs into the corpus, and counts those seen to fail."""
        with self._sorting:
            for path, arrival in saved.items():
                waiting = self._slow if launching.may_pass(path) else self._failed
                waiting.setdefault(str(self.corpus.add_crash(files.read_bytes(path))), arrival)
                path.unlink()
        return sum(not launching.may_pass(path) for path in saved)

    def _sort_failed(self, jobs: int) -> None:
        """Those that may be only slow wait for the end, since each may take the whole timeout."""
        with self._sorting:
            outcomes = self._runner.each_alone(list(self._failed), jobs)
            self._enter(outcomes, self._failed)
            self._passed |= {
                each.path: self._failed[each.path] for each in outcomes if each.has_passed
            }
            self._failed.clear()

    def _round(
        self, engine: Engine, budget: Budget, before: engines.Outcome, meter: Meter
    ) -> tuple[engines.Outcome, int]:
        """Runs an engine once. Gives the total, and its failures."""
        folder = self._workspace.folder / engine.value
        shutil.rmtree(folder, ignore_errors=True)
        launch = launching.launch(engine, self._target, self._words, self._known, budget, folder)
        job = engines.Job(engine, self._built.fuzzers[engine], self.corpus, budget, folder, launch)
        started, sorted_at, failures = time.time(), 0.0, 0

        def take(saved: list[Path]) -> int:
            return self._take({path: engines.arrival(path, job, started, before) for path in saved})

        def watch(now: engines.Outcome) -> None:
            nonlocal sorted_at, failures
            meter.show(before + now)
            if now.seconds - sorted_at >= _SECONDS_BETWEEN_SORTINGS:
                sorted_at = now.seconds
                failures += take(engines.passed_over_inputs(folder))
                self._sort_failed(1)

        outcome = engines.run(job, watch)
        meter.show(total := before + outcome)
        self._reports += launching.reports_in(folder)
        if engine is Engine.AFL or not self._last:
            self._last = Arrival(True, total.seconds, total.counts.executions, engine.title)
        if engine is Engine.LIBFUZZER:
            self._tallies.append(launching.tally_in(folder))
        return total, failures + take(engines.saved_inputs(folder))

    def fuzz(self, engine: Engine, budget: Budget) -> Run:
        """libFuzzer starts again after a leak, a lack of memory or a failure among threads."""
        start, done, failures = time.monotonic(), engines.Outcome(Counts(0, 0), 0, 0), 0
        rest = budget
        with self._progress.task(f"{self.name}: fuzzing with {engine.title}", 1) as task:
            meter = Meter(task, budget, self._announced)
            for number in itertools.count(1):
                done, failed = self._round(engine, rest, done, meter)
                failures += failed
                spent = (done.counts.executions, time.monotonic() - start)
                left = replace(budget, seed=rest.seed).rest(*spent)
                if engine is Engine.AFL or left is None:
                    break
                if budget.seconds is None and number == _MOST_ROUNDS_BY_RUNS:
                    self._notes.append("libFuzzer stopped early, as it cannot get past a finding")
                    break
                self._sort_failed(1)  # The next round must know of a leak.
                rest = left
        counts = {"executions": done.counts.executions, "edges": done.edges}
        return Run(self.name, engine.title, failures == 0, counts, done.seconds, meter.history)

    def _review(self, jobs: int) -> None:
        """Runs what the engines added, since AFL++ sees no leak and no exit; and what was slow."""
        unknown = Arrival(True, 0, 0, "")  # An engine that was interrupted has left these.
        self._failed |= dict.fromkeys(map(str, self._workspace.take_crashes()), unknown)
        self._sort_failed(jobs)
        slow = sorted(self._slow.keys() - self._tried, key=os.path.getsize)
        ran = self._runner.each_alone(slow[:_MOST_SLOW], jobs)
        self._enter(ran, self._slow)
        for path in [*slow[_MOST_SLOW:], *(each.path for each in ran if each.has_passed)]:
            os.unlink(path)  # It would slow each later campaign.
        new = [str(path) for path in self.corpus.stored() if str(path) not in self._tried]
        self._enter(self._runner.in_batches(new, jobs), dict.fromkeys(new, self._last or unknown))

    def _enter_not_reproduced(self) -> None:
        """No input shows what went wrong, so the reports that the engines left must."""
        if not self._passed:
            return
        shown = {group.failure.symptom.site for group in self._groups.all}
        seen = (each for each in self._runner.read(self._reports) if each.symptom.site not in shown)
        failures = tuple(map(as_not_reproduced, seen)) or (NOT_REPRODUCED,)
        self._enter([Outcome(path, failures) for path in self._passed], self._passed)

    def has_failed_in(self, stage: str) -> bool:
        """Call last. A stage may learn only then that an input was a hang or a leak."""
        return any(stage in group.stages for group in self._groups.all)

    def _prune(self, written: Sequence[Written]) -> None:
        """The corpus keeps one input for each way of failing, and those that only leak."""
        shrunk = {self.corpus.add_crash(c) for each in written for c in each.regressions.values()}
        for group in self._groups.all:
            is_leak = group.failure.symptom.kind == "leak"
            for path in map(Path, group.inputs):
                is_seed = is_leak and not path.name.startswith("crash-")
                if path.parent == self.corpus.folder and path not in shrunk and not is_seed:
                    path.unlink(missing_ok=True)

    def conclude(self, jobs: int) -> tuple[list[Written], list[str], list[str]]:
        """Gives its findings, its notes and its errors."""
        with self._progress.task(f"{self.name}: checking what the engines kept"):
            self._review(jobs)
            self._enter_not_reproduced()
        runner, groups = self._runner, self._groups
        written = findings.write_all(self.subject, runner, groups, self._out, jobs, self._progress)
        self._prune(written)
        switches = {checks.switch(each.finding.kind, each.finding.check) for each in written}
        notes = launching.notes(self._tallies, sorted(filter(None, switches)))
        return written, [*self._notes, *notes], groups.refusals
