"""Dealing a run's jobs among the machines of a CI matrix. Each machine works out the same deal."""

from collections.abc import Sequence

from .. import wording
from ..errors import UsageError
from ..reports.model import Shard
from . import cache, jobs
from .jobs import Job, Pass
from .program import Function
from .scope import Scope
from .units import Unit


def require_enough(functions: int, count: int) -> None:
    if functions < count:
        raise UsageError(
            f"{count} shards cannot share {wording.counted(functions, 'function')}: use fewer"
        )


def plan(scopes: Sequence[Scope], count: int) -> list[Job]:
    """The usual batches, unless there are too few to give each shard one."""
    functions = sum(len(each.chosen) for each in scopes)
    require_enough(functions, count)
    size = min(jobs.FUNCTIONS_PER_BATCH, functions // count)
    return [job for each in scopes for job in jobs.plan(each, size)]


def share(planned: Sequence[Job], index: int, count: int) -> list[Job]:
    """Each job, heaviest first, goes to the shard that has least. `index` counts from 1."""
    loads, own = [0] * count, []
    for job in sorted(planned, key=lambda job: (job.kind is not Pass.FUNCTIONS, -job.weight)):
        lightest = loads.index(min(loads))
        loads[lightest] += job.weight + 1
        own += [job] * (lightest == index - 1)
    return own


def holds(shard: tuple[int, int] | None, unit: Unit, function: Function) -> bool:
    """Deals by name, for smoke tests: all instances of a function are judged together."""
    index, count = shard or (1, 1)
    return int(cache.key(unit.source_name(function.name)), 16) % count == index - 1


def fingerprint(scopes: Sequence[Scope], planned: Sequence[Job]) -> str:
    """The same for every shard of one run, wherever its checkout lies."""
    batches = (" ".join([job.scope.label, job.name, *job.names]) for job in planned)
    return cache.key(*(each.unit.printed for each in scopes), *batches)[:16]


def joined(before: Shard | None, shard: tuple[int, int], keys: Sequence[str]) -> Shard:
    """The shard of a run that also has the jobs of a user's file."""
    return Shard(*shard, cache.key(before.plan if before else "", *keys)[:16])
