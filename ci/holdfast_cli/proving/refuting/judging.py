"""Adds to a file's verdict what its runs have shown."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from ... import wording
from ...contracts import clauses, findings
from ...contracts.cases import Case
from ..results import Evidence, Goal, Kind, Location, Problem, Verdict
from . import causes, matching
from .trial import Pending, Trial

_BEYOND_PROOF = ("leak", "msan")


def _as_written(problem: Problem, goal: Goal, trial: Trial) -> str:
    """A goal that is no clause of the user's is shown as its line of code."""
    where = problem.location
    if own := matching.clause_of(goal, trial.tally):
        return own[1].text
    is_users = goal.file == where.file and not problem.function.startswith("HF_")
    if is_users and goal.kind in clauses.KINDS and goal.kind != "other":
        return clauses.Written().at(goal.kind, goal.file, goal.line)
    return clauses.line_of(where.file, where.line)


def _told(case: Case, written: str) -> list[str]:
    calls = wording.counted(len(case.calls), "call")
    details = (each for each in case.details if each != written)
    return [f"refuted by {calls}:", *(f"  {each}" for each in findings.shown_calls(case)), *details]


def _reached_by(case: Case, trial: Trial) -> set[str]:
    """The functions that its calls may run."""
    called = re.findall(r"^(?:\$\d+:)?(\w+)\(", case.script, re.M)
    reached, pending = set(), [case.function, *called]
    while pending:
        if (each := pending.pop()) not in reached:
            reached.add(each)
            pending += own[0].callees if (own := trial.tally.of(each)) else []
    return reached


def _blame(case: Case, verdict: Verdict, unproved: Collection[Problem], trial: Trial) -> str:
    """For a failure that is no unproved goal."""
    if case.kind in _BEYOND_PROOF or case.check == "stack-overflow":
        return "a proof does not cover this, so it was looked for by running"
    functions = {each.name for each, _ in trial.tally.functions}
    reached = _reached_by(case, trial)
    if any(each.function in reached or each.function not in functions for each in unproved):
        return "the proof of this rests on what is reported above, so mend that first"
    kinds = (*verdict.own_assumptions, "libc function")
    if taken := [each for each in verdict.assumed if each.startswith(kinds)]:
        assumed = f"what the file assumes ({', '.join(taken)})"
        return f"this was proved, so the fault is in {assumed}, or else in the gate"
    return "this was proved, and the file assumes nothing of its own, so the fault is in the gate"


def _is_deliberate(case: Case) -> bool:
    """A proof lets a function call abort, though not fail an assert or a check of the library's."""
    return case.kind == "failed_check" and not (case.callee or "Assertion" in case.message)


def _summary(trial: Trial, chosen: Collection[str]) -> Iterator[str]:
    if trial.obstacle:
        yield f"not run: {trial.obstacle}"
        return
    tally = trial.tally
    ran = sum(record.held > 0 and not each.is_lemma for each, record in tally.functions)
    yield f"run: {wording.counted(ran, 'function')}, in {wording.counted(tally.calls, 'call')}"
    for function, why, was_called in tally.functions_not_run(chosen):
        yield f"{'run only by its callers' if was_called else 'not run'}: {function.name}: {why}"
    aborts = {each.function: each.calls[-1] for each in trial.cases if _is_deliberate(each)}
    yield from (f"{name} may call abort, as in {call[:200]}" for name, call in aborts.items())
    sound = {*chosen} - {name for case in trial.cases for _, _, name in case.stack}
    yield from (*tally.function_notes(sound), *tally.clause_notes(sound), *trial.notes)


def _unchecked(trial: Trial, chosen: Collection[str]) -> str:
    unwritten = "reads of heap memory that was never written"
    not_run = trial.tally.functions_not_run(chosen)
    left = ", ".join(f.name for f, _, was_called in not_run if not (was_called or f.is_lemma))
    if trial.obstacle:
        return f"leaks, and {unwritten}"
    if not trial.has_msan:
        return unwritten + f"; leaks, in {left}" * bool(left)
    return f"leaks, and {unwritten}, in {left}" if left else ""


def _as_problem(case: Case, file: Path) -> Problem:
    where = Location(Path(case.stack[0][0]), case.stack[0][1]) if case.stack else Location(file)
    title = case.title.replace(f" in {case.function}", "")
    return Problem(Kind.REFUTED, where, title if case.clause is None else case.check, case.function)


def _explain_goals(verdict: Verdict, pending: Pending, trial: Trial) -> None:
    failing = {case.function for case in trial.cases}
    for problem in verdict.problems:
        if not problem.goal or problem.kind is not Kind.UNPROVED:
            continue
        written = _as_written(problem, problem.goal, trial)
        if case := matching.refutation(problem, trial.cases, trial.tally):
            verdict.evidence[problem] = Evidence(pending.subject, case, trial.build)
            told = _told(case, written)
        else:
            told = [causes.explained(problem, problem.goal, trial, problem.function in failing)]
        verdict.remarks[problem] = [*[written] * bool(written), *told]


def _add_other_failures(verdict: Verdict, pending: Pending, trial: Trial) -> None:
    """One that may only follow from a refuted goal waits until that is mended."""
    [unit], unproved = verdict.units, verdict.problems
    shown = {each.case.id for each in verdict.evidence.values()}
    refuted = {each.case.function for each in verdict.evidence.values()}
    for case in sorted(trial.cases, key=lambda each: (each.stack[:1], len(each.script))):
        follows = case.kind not in _BEYOND_PROOF and bool(refuted & _reached_by(case, trial))
        if case.is_first and not (follows or case.id in shown or _is_deliberate(case)):
            shown.add(case.id)
            unit.problems.append(problem := _as_problem(case, unit.file))
            verdict.evidence[problem] = Evidence(pending.subject, case, trial.build)
            verdict.remarks[problem] = [*_told(case, ""), _blame(case, verdict, unproved, trial)]


def judge(verdict: Verdict, pending: Pending, jobs: Collection[str]) -> None:
    """`jobs` are the functions and the lemmas that this run was to prove."""
    troubled = {causes.function_of(each) for each in verdict.problems}
    chosen = {*jobs, *troubled}
    trial = pending.finish(chosen, troubled)
    _explain_goals(verdict, pending, trial)
    _add_other_failures(verdict, pending, trial)
    verdict.running = list(_summary(trial, chosen))
    verdict.unchecked = _unchecked(trial, chosen)
    verdict.units[0].calls = trial.tally.calls
