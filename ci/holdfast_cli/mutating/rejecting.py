"""Whether the proof of a mutated function fails, at the gate's own limits."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from .. import paths, processes, tools, wording
from ..errors import ToolError, UsageError
from ..proving import cache, goals, jobs, scope
from ..proving.framac import FramaC
from ..proving.ledger import Ledgers
from ..proving.program import Function
from ..proving.results import Location
from ..proving.scope import Scope
from ..proving.units import Unit
from . import scratch
from .sampling import Pick


class Rejecter:
    def __init__(
        self, targets: Sequence[str], ledgers: Ledgers, frama_c: FramaC, out: Path, job_count: int
    ) -> None:
        self._frama_c, self._ledgers, self._logs = frama_c, ledgers, out / "logs"
        self._scopes: dict[str, list[Scope]] = {}
        for subject in scope.subjects(targets):
            sources = (subject.main, *subject.options)
            units = processes.in_parallel(lambda each: Unit(each, frama_c), sources, job_count)
            self._scopes[subject.name] = scope.of_units(subject, units, ledgers)

    def _instances(self, pick: Pick) -> Iterator[tuple[Scope, Function]]:
        """Those that the gate proves, and that hold the mutated line."""
        where = Location(pick.edit.file, pick.edit.line)
        for each in self._scopes[pick.proved_in]:
            for function in each.chosen:
                is_it = each.unit.entry(function, self._ledgers) == pick.entry
                if is_it and where in each.unit.lines_of(function):
                    yield each, function

    def _require_proved(self, each: Scope, function: Function) -> None:
        """If the function does not prove as it is, a failure says nothing of a mutant."""
        alone = jobs.Job(each, jobs.Pass.FUNCTIONS, function.name, [function], 0)
        usual = [j for j in jobs.plan(each) if j.kind is alone.kind and function.name in j.names]
        is_known = any(map(jobs.remembered, [*usual, alone]))
        if not is_known and jobs.run(alone, self._frama_c, self._logs).problems:
            words = ["prove", each.subject.name, "--all-options", f"--function={function.name}"]
            raise UsageError(
                f"{function.name} does not prove with no mutant, so there is no verdict: "
                f"{wording.command([paths.COMMAND, *words])}"
            )

    def _failed_goal(self, pick: Pick, unit: Unit, function: Function) -> str:
        with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
            copy = scratch.with_one(pick.edit, Path(folder, "containers"))
            text = self._frama_c.preprocess(unit.file, expand=True, containers=copy)
            arguments = [*self._frama_c.arguments_for(text), *jobs.selection(unit, [function.name])]
            log = self._frama_c.wp_until(arguments, lambda line: bool(goals.first_unproved(line)))
        if goal := goals.first_unproved(log):
            goals.require_answers([goal])
        elif "Proved goals" not in log:
            raise ToolError(f"frama-c made no goal for {function.name}: {tools.FRAMA_C.remedy}")
        return goal.name if goal else ""

    def verdict(self, pick: Pick) -> tuple[str, str]:
        """As `Mutant.proof` and `Mutant.goal` have it."""
        verdict = "unread"
        for each, function in self._instances(pick):
            unit = each.unit
            read = [text or "" for text in unit.fingerprint(function)] + unit.program.logic
            key = cache.key(self._frama_c.identity, "mutant", *pick.name, *read)
            if (known := cache.load(key)) is None:
                cache.store(key, known := [self._failed_goal(pick, unit, function)])
            if known[0]:
                self._require_proved(each, function)
                return "rejected", known[0]
            verdict = "accepted"
        return verdict, ""
