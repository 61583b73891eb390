"""Showing how far an engine has come, and keeping its coverage over time."""

import time
from collections.abc import Sized

from .. import wording
from ..progress import Task
from ..reports.model import Sample
from .budgets import Budget
from .engines import Outcome


class Meter:
    def __init__(self, task: Task, budget: Budget, findings: Sized) -> None:
        self._task, self._budget, self._findings = task, budget, findings
        self._start = time.monotonic()
        self.history: list[Sample] = []

    def show(self, done: Outcome) -> None:
        if done.edges > (self.history[-1].edges if self.history else 0):
            self.history.append(Sample(round(done.seconds, 1), done.edges))
        budget, elapsed = self._budget, time.monotonic() - self._start
        by_time = elapsed / budget.seconds if budget.seconds else 0
        share = max(by_time, done.counts.executions / budget.runs if budget.runs else 0)
        left = max(elapsed / share - elapsed, 0) if share else 0
        rates = {name: count / done.seconds for name, count in vars(done.counts).items() if count}
        figures = (
            f"{int(left) // 60}:{int(left) % 60:02} left",
            *(f"{rate:,.0f} {name}/s" for name, rate in rates.items()),
            f"{done.edges:,} edges",
            wording.counted(len(self._findings), "finding"),
        )
        self._task.update(share, ", ".join(figures))
