"""A campaign's last stage: the corpus again, and a little more fuzzing, under MemorySanitizer."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ... import files
from ...progress import Progress
from ...reports.model import Run
from ...triage.findings import Written
from ...triage.trials import Outcome, Symptom
from ..builds import Label, Side
from ..budgets import Budget
from ..programs import Engine
from ..subject_campaign import SubjectCampaign
from . import sampling, writing
from .building import TITLE, Build

# The engines have reached the code already, so the replay does most of the work. An execution takes
# several times as long as it does for them.
_PARTS_OF_TIME, _PARTS_OF_RUNS = 3, 10
_LEAST_RUNS = 100
_LABEL = Label(TITLE, "+msan", TITLE)
_CRASH = "crash-"
# libFuzzer runs every seed before it looks at the clock.
_MOST_SEEDS = 64
_MOST_FAILING_ALIKE = 8


def brief(budget: Budget) -> Budget:
    seconds = budget.seconds and max(1, budget.seconds // _PARTS_OF_TIME)
    runs = budget.runs and max(_LEAST_RUNS, budget.runs // _PARTS_OF_RUNS)
    return replace(budget, seconds=seconds, runs=runs)


class Stage:
    """It is a further campaign. Its corpus keeps only what has failed, and is otherwise chosen
    afresh from that of `usual`, the campaign under AddressSanitizer that got furthest."""

    def __init__(self, usual: SubjectCampaign, build: Build, out: Path, progress: Progress) -> None:
        self._usual, self._build, self._out, self._progress = usual, build, out, progress
        self.campaign = SubjectCampaign(build.subject, build.programs, out, progress, _LABEL)
        self.notes: list[str] = []
        self._corpus = self.campaign.corpus
        self._runs: list[Run] = []

    def _usual_traces(self, seconds: int | None, jobs: int) -> list[Path]:
        """Crashes wait until they pass, since this build would only meet their faults again."""
        traces = sorted(self._usual.corpus.stored(), key=lambda each: each.stat().st_size)
        if self._usual.groups.symptoms():
            traces = [each for each in traces if not each.name.startswith(_CRASH)]
        fuzzer = self._usual.built.fuzzers.get(Engine.LIBFUZZER)
        if seconds and fuzzer:
            return sampling.quickest_first(fuzzer, traces, seconds, jobs)
        return traces

    def _choose_corpus(self, outcomes: Sequence[Outcome]) -> None:
        for path in self._corpus.folder.glob("*"):
            if path.is_file() and not path.name.startswith(_CRASH):
                path.unlink()
        seen: Counter[Symptom | None] = Counter()
        for outcome in (each for each in outcomes if not each.refusal):
            symptom = outcome.failure.symptom if outcome.failure else None
            seen[symptom] += 1
            if seen[symptom] <= (_MOST_FAILING_ALIKE if symptom else _MOST_SEEDS):
                content = files.read_bytes(Path(outcome.path))
                (self._corpus.add_crash if symptom else self._corpus.store)(content)

    def replay(self, seconds: int | None, jobs: int) -> None:
        """`seconds` limits what it takes of the usual corpus. Stored traces are all replayed."""
        start = time.monotonic()
        with self._progress.task(f"{self.campaign.title}: replaying the engines' corpus"):
            traces = self._usual_traces(seconds, jobs)
            outcomes = sampling.replay(self._build.programs.triage, traces, seconds, jobs)
        if len(outcomes) < len(traces):
            self.notes.append(
                f"{TITLE} had time for the quickest {len(outcomes):,} of {len(traces):,} traces: "
                "--engine msan replays them all"
            )
        self._choose_corpus(outcomes)
        counts = {"executions": len(outcomes), "operations": sum(each.steps for each in outcomes)}
        self._runs.append(Run(self._usual.name, TITLE, True, counts, time.monotonic() - start))
        self._runs.append(self.campaign.replay(jobs))

    def fuzz(self, budget: Budget) -> None:
        if self.campaign.can_fuzz:
            self._runs.append(self.campaign.fuzz(Engine.LIBFUZZER, budget))

    def conclude(self, others: Sequence[Side], jobs: int) -> tuple[list[Run], list[Written]]:
        """Writes the other builds' findings too, since two builds may have met one fault."""
        self.campaign.collect_crashes()
        own = self.campaign.side
        written, has_found = writing.write_all(others, own, self._out, jobs, self._progress)
        if not self._runs:
            return [], written
        counts = dict(self._runs[-1].counts)
        for name in ("executions", "operations"):
            counts[name] = sum(run.counts[name] for run in self._runs)
        seconds = sum(run.seconds or 0 for run in self._runs)
        whole = Run(self._usual.name, TITLE, not has_found, counts, seconds, self._runs[-1].history)
        return [whole], written
