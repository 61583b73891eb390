"""One run of `holdfast mutate`: sample, try each mutant both ways, and judge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths, processes
from ..errors import UsageError
from ..fuzzing import selection, subjects
from ..fuzzing.budgets import Budget
from ..progress import Progress
from ..proving import cache, framac, ledger
from ..reports.model import Finding, Mutant, Report
from . import judging, killing, listing
from .listing import Excuse
from .rejecting import Rejecter
from .sampling import Pick, Sampler


@dataclass(frozen=True)
class Request:
    targets: Sequence[str]
    functions: Sequence[str]
    count: int
    budget: Budget
    least_killed: int
    """In percent."""
    flags: Sequence[str]
    jobs: int
    out: Path
    repeat: str


def _kills(request: Request, picks: Sequence[Pick], progress: Progress) -> list[str]:
    identity = killing.identity(request.budget, request.flags)
    keys = {pick.name: cache.key(identity, *pick.name) for pick in picks}
    known = {name: cache.load(key) for name, key in keys.items()}
    if waiting := [pick for pick in picks if not known[pick.name]]:
        killer = killing.Killer(picks, request.out, request.jobs, progress)
        with progress.task("fuzzing mutants", len(waiting)) as task:

            def attempt(pick: Pick) -> None:
                known[pick.name] = killer.verdict(pick, request.budget)
                cache.store(keys[pick.name], known[pick.name])
                progress.note(f"  {pick.edit.function}: {pick.edit.change}: {known[pick.name]}")
                task.advance()

            processes.in_parallel(attempt, waiting, request.jobs)
    return [known[pick.name] for pick in picks]


def _rejections(
    request: Request, picks: Sequence[Pick], ledgers: ledger.Ledgers, progress: Progress
) -> list[tuple[str, str]]:
    with framac.started(request.flags) as frama_c:
        targets = [pick.proved_in for pick in picks]
        rejecter = Rejecter(targets, ledgers, frama_c, request.out, request.jobs)
        with progress.task("proving mutants", len(picks)) as task:

            def attempt(pick: Pick) -> tuple[str, str]:
                verdict = rejecter.verdict(pick)
                progress.note(f"  {pick.edit.function}: {pick.edit.change}: {verdict[0]}")
                task.advance()
                return verdict

            return processes.in_parallel(attempt, picks, request.jobs)


def _stale(request: Request, sampler: Sampler) -> Iterator[Finding]:
    for target in request.targets:
        names = {pick.name for pick in sampler.candidates(target)}
        for _, function, change in sorted(listing.read(target).keys() - names):
            text = f"{paths.stored(listing.file_of(target))} lists no such mutant: {change}"
            yield judging.finding(target, function, "stale", text, request.repeat)


def _record(pick: Pick, fuzzer: str, proof: tuple[str, str], excuse: Excuse | None) -> Mutant:
    file, function, change = pick.name
    listed = (excuse.kind, excuse.reason) if excuse else ("", "")
    line, level = pick.edit.line, pick.entry.level.value
    return Mutant(pick.target, file, function, line, change, level, fuzzer, *proof, *listed)


def run(request: Request, progress: Progress) -> Report:
    ledgers, seed = ledger.read_all(), request.budget.seed
    excuses = {name: each for t in request.targets for name, each in listing.read(t).items()}
    with progress.task("choosing mutants"):
        sampler = Sampler(
            selection.resolve(subjects.targets(), request.flags), ledgers, request.jobs
        )
        samples = processes.in_parallel(
            lambda each: sampler.sample(each, request.count, seed, request.functions),
            request.targets,
            request.jobs,
        )
    picks = [pick for sample in samples for pick in sample]
    for name in set(request.functions) - {pick.edit.function for pick in picks}:
        raise UsageError(f"no function named '{name}' has a mutant in {', '.join(request.targets)}")
    if not picks:
        raise UsageError("there is no mutant, so there is no verdict")
    sources = files.digests(pick.name[0] for pick in picks)
    kills = _kills(request, picks, progress)
    proofs = _rejections(request, picks, ledgers, progress)
    mutants = [_record(p, k, r, excuses.get(p.name)) for p, k, r in zip(picks, kills, proofs)]
    found = [*judging.findings(mutants, request.repeat), *_stale(request, sampler)]
    found += judging.too_few_killed("containers", mutants, request.least_killed, request.repeat)
    runs = [judging.run_of(target, mutants, found) for target in request.targets]
    return Report("mutate", runs, found, seed=seed, mutants=mutants, sources=sources)
