"""A file with contracts in a campaign: an ordinary target, first searched with no engine."""

import random
import struct
import time
from pathlib import Path

from .. import files, paths
from ..fuzzing.budgets import Budget
from ..fuzzing.subjects import Subject
from ..ordinary.campaign import OrdinaryCampaign
from ..ordinary.running import Outcome
from ..progress import Progress
from ..reports.model import Run
from ..triage.crash_groups import Arrival
from ..triage.findings import Written
from . import searching
from .building import Built
from .running import TALLY, Runner, unrepeated
from .tally import Tally

STAGE = "search"
_EFFORT = 2
# A seed has a function's number, a size, a style of numbers, and other choices:
# see fuzz/contracts/inputs/choices.c. These are the styles, each with a count of the others.
_SEEDS = ((0, 400), (8, 100), (15, 100))


class ContractCampaign(OrdinaryCampaign):
    def __init__(self, subject: Subject, built: Built, out: Path, progress: Progress) -> None:
        super().__init__(subject, built, out, progress)
        self._plan, self._tally = built.programs.plan, self._workspace.folder / "records"
        for stale in (self._tally, self._tally.with_suffix(".msan")):
            stale.write_bytes(b"")
        self._searcher = Runner(subject, built.programs, self._tally)
        self._environment = {TALLY: str(self._tally)}

    def _give_seeds(self, seed: int, jobs: int) -> list[Outcome]:
        """An engine takes long to grow an input that spells out a whole call."""
        draw, folder = random.Random(seed), self._workspace.folder / "seeds"
        runnable = (n for n, e in enumerate(self._plan.functions) if not (e.obstacle or e.is_lemma))
        seeds = {
            f"{number}-{style}": struct.pack("<H2B", number, 7, style) + draw.randbytes(length)
            for number in runnable
            for style, length in _SEEDS
        }
        for name, content in seeds.items():
            files.write_atomically(folder / name, content)
        outcomes = self._runner.in_batches([str(folder / name) for name in seeds], jobs)
        for each in (each for each in outcomes if each.has_passed):
            self.corpus.offer(seeds[Path(each.path).name])
        return outcomes

    def search(self, budget: Budget, jobs: int) -> Run:
        start, weights = time.monotonic(), {each.name: 1 for each in self._plan.functions}
        runs = min(budget.runs or searching.MOST_RUNS, searching.MOST_RUNS)
        with self._progress.task(f"{self.name}: making arguments for each function"):
            found = searching.scripts(
                self._searcher, weights, budget.engine_seed, runs, _EFFORT, jobs
            )
            calls, seconds = Tally.read(self._plan, self._tally).calls, time.monotonic() - start
            outcomes = self._runner.each_alone([str(self.corpus.add_crash(e)) for e in found], jobs)
            self._notes += unrepeated(sum(each.has_passed for each in outcomes))
            outcomes += self._give_seeds(budget.engine_seed, jobs)
        arrival = Arrival(True, seconds, calls, STAGE)
        self._sorter.enter(outcomes, {each.path: arrival for each in outcomes})
        return Run(
            self.name, STAGE, not any(e.failures for e in outcomes), {"executions": calls}, seconds
        )

    def conclude(self, jobs: int) -> tuple[list[Written], list[str], list[str]]:
        written, notes, errors = super().conclude(jobs)
        tally, names = Tally.read(self._plan, self._tally), {e.name for e in self._plan.functions}
        errors = [*errors, *(f"Frama-C cannot read {paths.display(e)}" for e in self._plan.ignored)]
        for function, why, was_called in tally.functions_not_run(names):
            if was_called:
                notes.append(f"{function.name} was tested only through its callers, since {why}")
            elif function.has_contract:
                errors.append(f"{self.name}: {function.name} was not tested, since {why}")
            else:
                notes.append(f"{function.name} was not tested, since {why}")
        if not (tally.calls or errors):
            errors.append(f"{self.name}: it defines no function that has a contract")
        sound = names - {place.function for each in written for place in each.finding.stack}
        return written, [*notes, *tally.function_notes(sound), *tally.clause_notes(sound)], errors
