"""Words the gate's results for a person."""

from collections.abc import Iterator

from .. import paths, wording
from .framac import STEP_LIMIT
from .ledger import Level
from .results import Problem, Results, UnitResult, Verdict


def _problem(problem: Problem, is_refuted: bool = False) -> str:
    where = paths.display(problem.location.file)
    if problem.location.line:
        where += f":{problem.location.line}"
    message = problem.message
    if is_refuted and problem.goal:
        message = f"{message.rpartition(' (')[0]} (the run below refutes it)"
    parts = (where, problem.kind.value, problem.function, message)
    return ": ".join(part for part in parts if part)


def _unit(unit: UnitResult) -> str:
    cached = f" ({wording.counted(unit.reused, 'function')} cached)" if unit.reused else ""
    return (
        f"  {paths.display(unit.file)}: {wording.counted(len(unit.functions), 'function')}, "
        f"{unit.tally.proved:,} of {wording.counted(unit.tally.goals, 'goal')}"
        f"{' (cached)' if unit.cached and unit.tally.goals else cached}"
    )


def _verdict(verdict: Verdict, part: str) -> Iterator[str]:
    for problem in verdict.problems:
        units = [unit.file.name for unit in verdict.units if problem in unit.problems]
        line = _problem(problem, problem in verdict.evidence)
        yield line + (f" [{', '.join(units)}]" if len(verdict.units) > 1 else "")
        yield from (f"  {wording.printable(each)}" for each in verdict.remarks.get(problem, []))
    yield from (f"note: {text}" for text in verdict.advice)
    tally = verdict.tally
    own = (wording.counted(count, kind) for kind, count in verdict.own_assumptions.items())
    assuming = f", assuming {', '.join(own)}" if verdict.own_assumptions else ""
    outcome = f"NOT PROVED, {wording.counted(len(verdict.problems), 'problem')}"
    yield (
        f"{verdict.name}{part}: {outcome if verdict.problems else 'proved'}, "
        f"{tally.proved:,} of {wording.counted(tally.goals, 'goal')}{assuming}"
    )
    yield from map(_unit, verdict.units)
    if verdict.levels:
        levels = (f"{verdict.levels[level.value]} {level.value}" for level in Level)
        yield f"  functions: {', '.join(levels)}"
    if tally.most_steps:
        yield f"  most steps: {tally.most_steps:,} of {STEP_LIMIT:,}, by {tally.hardest_goal}"
    if verdict.smoke_tests:
        yield f"  smoke tests: {verdict.smoke_tests:,}"
    if verdict.levels and verdict.assumed:
        yield f"  assumed: {len(verdict.assumed)} in all, each with its reason in the ledger"
    else:
        yield from (f"  assumed: {each}" for each in verdict.assumed)
    yield from (f"  {wording.printable(each)}" for each in verdict.running)
    if verdict.unchecked:
        yield f"  not checked: {verdict.unchecked}"


def lines(results: Results) -> Iterator[str]:
    part = f", shard {results.shard.index}/{results.shard.count}" if results.shard else ""
    for verdict in results.verdicts:
        if verdict.tally.goals or verdict.problems:
            yield from _verdict(verdict, part)
    if results.ledger_problems:
        yield from map(_problem, results.ledger_problems)
        yield f"ledger: NOT COMPLETE, {wording.counted(len(results.ledger_problems), 'problem')}"
