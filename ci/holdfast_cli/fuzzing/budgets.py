"""How long an engine may run."""

import math
import threading
import time
from dataclasses import dataclass, replace

_LEAST_RUNS = 100


@dataclass(frozen=True)
class Budget:
    seconds: int | None
    runs: int | None
    seed: int

    @property
    def engine_seed(self) -> int:
        """libFuzzer takes 0 to mean a seed from the clock."""
        return self.seed % (2**31 - 1) + 1

    @property
    def shares_live(self) -> bool:
        """A run that is bounded by executions must not depend on when another's inputs arrive."""
        return self.runs is None

    def rest(self, executions: int, seconds: float) -> "Budget | None":
        """With the next seed. Nothing if too little is left to be worth a restart."""
        rest = Budget(
            None if self.seconds is None else round(self.seconds - seconds),
            None if self.runs is None else self.runs - executions,
            self.seed + 1,
        )
        has_time = rest.seconds is None or rest.seconds >= 1
        return rest if has_time and (rest.runs is None or rest.runs >= _LEAST_RUNS) else None


class Sharing:
    """Shares out a time among `count` runs, `jobs` at once. An overrun costs the later ones."""

    def __init__(self, budget: Budget, seconds: float | None, count: int, jobs: int) -> None:
        """Without `seconds`, each gets the whole `budget`."""
        self._budget, self._count, self._jobs = budget, count, jobs
        self._end = None if seconds is None else time.monotonic() + seconds
        self._started = 0
        self._lock = threading.Lock()

    def take(self) -> Budget:
        """Call as each run starts."""
        if self._end is None:
            return self._budget
        with self._lock:
            turns = math.ceil(self._count / self._jobs) - self._started // self._jobs
            self._started += 1
        share = max(round((self._end - time.monotonic()) / turns), 1)
        return replace(self._budget, seconds=min(share, self._budget.seconds or share))
