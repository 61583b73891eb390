"""Splits a unit's proof into runs of Frama-C, and makes each unless it has succeeded before."""

import dataclasses
import enum
import math
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths
from ..errors import ToolError
from . import cache, framac, goals, probes
from .framac import FramaC
from .program import Function
from .results import Problem, Tally
from .scope import Scope

# Batches do not depend on the number of cores, because a goal's steps depend a little on its
# batch, and the verdict must be the same on every machine.
FUNCTIONS_PER_BATCH = 10


class Pass(enum.Enum):
    FUNCTIONS = "functions"
    LEMMAS = "lemmas"
    """Selecting functions makes WP assume the lemmas, so they need a pass of their own."""
    PROBES = "probes"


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

    @property
    def summary(self) -> str:
        counted = f", {self.tally.proved} of {self.tally.goals} goals" if self.tally.goals else ""
        return ("failed" if self.problems else "ok") + counted


Done = tuple[Job, Outcome]


def _weight(scope: Scope, function: Function) -> int:
    return sum(len(text or "") for text in scope.unit.fingerprint(function))


def plan(scope: Scope, batch_size: int = FUNCTIONS_PER_BATCH) -> list[Job]:
    count = math.ceil(len(scope.chosen) / batch_size)
    by_weight = sorted(scope.chosen, key=lambda function: -_weight(scope, function))
    jobs = []
    for number in range(count):
        batch = by_weight[number::count]
        weight = sum(_weight(scope, function) for function in batch)
        jobs.append(Job(scope, Pass.FUNCTIONS, f"batch-{number + 1}", batch, weight))
    program = scope.unit.program
    if program.has_lemmas:
        jobs.append(Job(scope, Pass.LEMMAS, "lemmas", [], sum(map(len, program.logic))))
    assumed = [f for f in scope.assumed_by(scope.chosen) if probes.can_be_called(f) and not f.libc]
    if assumed or program.axioms:
        jobs.append(Job(scope, Pass.PROBES, "probes", assumed, 0))
    return jobs


def _prove(job: Job, frama_c: FramaC, log: Path) -> Outcome:
    unit = job.scope.unit
    arguments = unit.load_arguments()
    if job.kind is Pass.LEMMAS:
        arguments.append("-wp-prop=@lemma")
    else:
        arguments += ["-wp-rte", f"-wp-fct={','.join(job.names)}"]
    if unit.program.variables:  # Else WP assumes, unchecked, that no pointer reaches them.
        arguments.append(f"-wp-alias-vars={','.join(sorted(unit.program.variables))}")
    run = frama_c.wp(arguments, framac.STEP_LIMIT)
    files.write_atomically(log, run.log)
    found = goals.read(run)
    return Outcome(goals.tally(found), goals.problems(unit, run, found, job.names))


def _probe(job: Job, frama_c: FramaC, log: Path) -> Outcome:
    unit = job.scope.unit
    arguments = unit.followed_by(probes.source(job.functions, unit.program.axioms))
    arguments.append(f"-wp-prop={probes.NAME}")
    run = frama_c.wp(arguments, probes.STEP_LIMIT)
    files.write_atomically(log, run.log)
    found = goals.read(run)
    if len(found) < len(job.functions) + bool(unit.program.axioms):
        raise ToolError(f"frama-c skipped a search for contradictions: see {paths.display(log)}")
    problems = goals.prover_failures(unit, found)
    return Outcome(Tally(), problems + list(probes.problems(unit, job.functions, found)))


def remembered(job: Job) -> Outcome | None:
    tally = cache.load(job.key)
    return Outcome(Tally(**tally), [], cached=True) if tally else None


def run(job: Job, frama_c: FramaC, logs: Path) -> Outcome:
    log = logs / f"{job.scope.label}.{job.name}.log".replace("/", "-")
    outcome = (_probe if job.kind is Pass.PROBES else _prove)(job, frama_c, log)
    if not outcome.problems:
        cache.store(job.key, dataclasses.asdict(outcome.tally))
    return outcome
