"""What becomes of the inputs that an ordinary target's engines save."""

import os
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from .. import files
from ..fuzzing.corpus import Corpus
from ..triage.crash_groups import Arrival
from . import findings, launching
from .failures import NOT_REPRODUCED, as_not_reproduced
from .groups import Groups
from .running import Outcome, Runner

_MOST_SLOW = 16


class Sorter:
    """The engines' threads may call `take` and `try_failed` at once."""

    def __init__(self, runner: Runner, corpus: Corpus, announce: Callable[[str], None]) -> None:
        self._runner, self._corpus, self._announce = runner, corpus, announce
        self.groups = Groups()
        self.titles: set[str] = set()
        self.reports: list[str] = []
        """Those that the sanitizers left in the engines."""
        self._tried: set[str] = set()
        self._failed: dict[str, Arrival] = {}
        self._slow: dict[str, Arrival] = {}
        self._not_reproduced: dict[str, Arrival] = {}
        self._lock = threading.Lock()

    def enter(self, outcomes: Sequence[Outcome], arrivals: Mapping[str, Arrival]) -> None:
        self.groups.add(outcomes, arrivals)
        self._tried.update(each.path for each in outcomes)
        for title in (findings.title(failure) for each in outcomes for failure in each.failures):
            if title not in self.titles:
                self.titles.add(title)
                self._announce(title)

    def take(self, saved: Mapping[Path, Arrival]) -> int:
        """Moves an engine's saved inputs into the corpus, and counts those seen to fail."""
        with self._lock:
            for path, arrival in saved.items():
                waiting = self._slow if launching.may_pass(path) else self._failed
                waiting.setdefault(str(self._corpus.add_crash(files.read_bytes(path))), arrival)
                path.unlink()
        return sum(not launching.may_pass(path) for path in saved)

    def try_failed(self, jobs: int) -> None:
        """Those that may be only slow wait for the end, since each may take the whole timeout."""
        with self._lock:
            outcomes = self._runner.each_alone(list(self._failed), jobs)
            self.enter(outcomes, self._failed)
            passed = (each.path for each in outcomes if each.has_passed)
            self._not_reproduced |= {path: self._failed[path] for path in passed}
            self._failed.clear()

    def _try_slow(self, jobs: int) -> None:
        slow = sorted(self._slow.keys() - self._tried, key=os.path.getsize)
        ran = self._runner.each_alone(slow[:_MOST_SLOW], jobs)
        self.enter(ran, self._slow)
        for path in [*slow[_MOST_SLOW:], *(each.path for each in ran if each.has_passed)]:
            os.unlink(path)  # It would slow each later campaign.

    def _enter_not_reproduced(self) -> None:
        """No input shows what went wrong, so the reports that the engines left must."""
        shown = {group.failure.symptom.site for group in self.groups.all}
        seen = (each for each in self._runner.read(self.reports) if each.symptom.site not in shown)
        failures = tuple(map(as_not_reproduced, seen)) or (NOT_REPRODUCED,)
        self.enter([Outcome(path, failures) for path in self._not_reproduced], self._not_reproduced)

    def finish(self, arrival: Arrival, jobs: int) -> None:
        """Also runs what the engines took for good, since AFL++ sees no leak and no exit."""
        self.try_failed(jobs)
        self._try_slow(jobs)
        new = [str(path) for path in self._corpus.stored() if str(path) not in self._tried]
        self.enter(self._runner.in_batches(new, jobs), dict.fromkeys(new, arrival))
        if self._not_reproduced:
            self._enter_not_reproduced()

    def prune(self, shrunk: Iterable[bytes]) -> None:
        """The corpus keeps one input for each way of failing, and those that only leak."""
        kept = set(map(self._corpus.add_crash, shrunk))
        for group in self.groups.all:
            is_leak = group.failure.symptom.kind == "leak"
            for path in map(Path, group.inputs):
                is_seed = is_leak and not path.name.startswith("crash-")
                if path.parent == self._corpus.folder and path not in kept and not is_seed:
                    path.unlink(missing_ok=True)
