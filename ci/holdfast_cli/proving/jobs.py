"""Splits a unit's proof into runs of Frama-C, and makes each unless it has succeeded before."""

import dataclasses
import enum
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .. import files, paths
from ..errors import ToolError
from . import cache, framac, goals, probes, smoke
from .framac import FramaC
from .program import Function
from .results import Problem, Tally
from .scope import Scope
from .units import Unit

# Batches do not depend on the number of cores, because a goal's steps depend a little on its
# batch, and the verdict must be the same on every machine.
FUNCTIONS_PER_BATCH = 10


class Pass(enum.Enum):
    FUNCTIONS = "functions"
    LEMMAS = "lemmas"
    """Selecting functions makes WP assume the lemmas, so they need a pass of their own."""
    PROBES = "probes"
    SMOKE = "smoke"


@dataclass(frozen=True)
class Job:
    scope: Scope
    kind: Pass
    name: str
    functions: list[Function]
    weight: int
    """A guess at the cost, by which the longest jobs start first."""

    @property
    def names(self) -> list[str]:
        return [function.name for function in self.functions]

    @property
    def key(self) -> str:
        return cache.key(self.scope.unit.key, self.kind.value, *self.names)


@dataclass(frozen=True)
class Outcome:
    tally: Tally
    problems: list[Problem]
    cached: bool = False
    by_function: dict[str, list[int]] = field(default_factory=dict)
    smoke_tests: list[smoke.Test] = field(default_factory=list)

    @property
    def summary(self) -> str:
        if self.smoke_tests:
            return f"{len(self.smoke_tests)} smoke tests"
        counted = f", {self.tally.proved} of {self.tally.goals} goals" if self.tally.goals else ""
        return ("failed" if self.problems else "ok") + counted


Done = tuple[Job, Outcome]


def _weight(scope: Scope, function: Function) -> int:
    return sum(len(text or "") for text in scope.unit.fingerprint(function))


def batches(scope: Scope, kind: Pass, functions: Sequence[Function], size: int) -> list[Job]:
    count = math.ceil(len(functions) / size)
    by_weight = sorted(functions, key=lambda function: -_weight(scope, function))
    name = "batch" if kind is Pass.FUNCTIONS else kind.value
    dealt = (by_weight[number::count] for number in range(count))
    return [
        Job(scope, kind, f"{name}-{number}", batch, sum(_weight(scope, each) for each in batch))
        for number, batch in enumerate(dealt, 1)
    ]


def plan(scope: Scope, batch_size: int = FUNCTIONS_PER_BATCH) -> list[Job]:
    jobs = batches(scope, Pass.FUNCTIONS, scope.chosen, batch_size)
    program = scope.unit.program
    if program.has_lemmas:
        jobs.append(Job(scope, Pass.LEMMAS, "lemmas", [], sum(map(len, program.logic))))
    assumed = [f for f in scope.assumed_by(scope.chosen) if probes.can_be_called(f) and not f.libc]
    if assumed or program.axioms:
        jobs.append(Job(scope, Pass.PROBES, "probes", assumed, 0))
    return jobs


def selection(unit: Unit, functions: Sequence[str]) -> list[str]:
    """The arguments that choose these functions, or the lemmas if there is none."""
    arguments = ["-wp-rte", f"-wp-fct={','.join(functions)}"] if functions else ["-wp-prop=@lemma"]
    if unit.program.variables:  # Else WP assumes, unchecked, that no pointer reaches them.
        arguments.append(f"-wp-alias-vars={','.join(sorted(unit.program.variables))}")
    return arguments


def _prove(job: Job, frama_c: FramaC, log: Path) -> Outcome:
    unit = job.scope.unit
    run = frama_c.wp([*unit.load_arguments(), *selection(unit, job.names)], framac.STEP_LIMIT)
    files.write_atomically(log, run.log)
    found = goals.read(run)
    problems = goals.problems(unit, run, found, job.names)
    return Outcome(goals.tally(found), problems, by_function=goals.by_function(run))


def _smoke(job: Job, frama_c: FramaC, log: Path) -> Outcome:
    unit = job.scope.unit
    logs = ""
    for names, options in smoke.runs(job.functions):
        arguments = [*unit.load_arguments(), *selection(unit, names), *options]
        logs += frama_c.wp(arguments, smoke.STEP_LIMIT, z3_alone=True).log
    files.write_atomically(log, logs)
    return Outcome(Tally(), [], smoke_tests=smoke.read(logs))


def _probe(job: Job, frama_c: FramaC, log: Path) -> Outcome:
    unit = job.scope.unit
    arguments = unit.followed_by(probes.source(job.functions, unit.program.axioms))
    arguments.append(f"-wp-prop={probes.NAME}")
    run = frama_c.wp(arguments, probes.STEP_LIMIT)
    files.write_atomically(log, run.log)
    found = goals.read(run)
    if len(found) < len(job.functions) + bool(unit.program.axioms):
        raise ToolError(f"frama-c skipped a search for contradictions: see {paths.display(log)}")
    goals.require_answers(found)
    return Outcome(Tally(), list(probes.problems(unit, job.functions, found)))


def remembered(job: Job) -> Outcome | None:
    if not (was := cache.load(job.key)):
        return None
    tests = [smoke.Test(**each) for each in was["smoke_tests"]]
    return Outcome(Tally(**was["tally"]), [], True, was["by_function"], tests)


def run(job: Job, frama_c: FramaC, logs: Path) -> Outcome:
    log = logs / f"{job.scope.label}.{job.name}.log".replace("/", "-")
    work = {Pass.PROBES: _probe, Pass.SMOKE: _smoke}.get(job.kind, _prove)
    outcome = work(job, frama_c, log)
    if not outcome.problems:
        cache.store(job.key, dataclasses.asdict(outcome))
    return outcome
