"""Adds to a file's verdict what its runs have shown."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from ... import wording
from ...contracts import clauses, findings
from ...contracts.cases import Case
from ..results import Evidence, Kind, Location, Problem, Verdict
from . import causes, matching
from .trial import Pending, Trial

_BEYOND_PROOF = ("leak", "msan")
_WRITTEN = (
    "requires",
    "ensures",
    "assigns",
    "loop assigns",
    "assert",
    "invariant",
    "variant",
    "decreases",
    "complete",
    "disjoint",
    "lemma",
)


def _as_written(problem: Problem, trial: Trial) -> str:
    """A goal that is no clause of the user's is shown as its line of code."""
    goal, where = problem.goal, problem.location
    if goal and (own := matching.clause_of(goal, trial.tally)):
        return own[1].text
    if (
        goal
        and goal.kind in _WRITTEN
        and goal.file == where.file
        and not problem.function.startswith("HF_")
    ):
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
    if own := [
        each for each in verdict.assumed if each.rpartition(" ")[0] in verdict.own_assumptions
    ]:
        assumed = f"what the file assumes ({', '.join(own)})"
        return f"this was proved, so the fault is in {assumed}, or else in the gate"
    return "this was proved, and the file assumes nothing of its own, so the fault is in the gate"


def _summary(trial: Trial, chosen: Collection[str]) -> Iterator[str]:
    if trial.obstacle:
        yield f"not run: {trial.obstacle}"
        return
    tally = trial.tally
    ran = sum(record.held > 0 and not each.is_lemma for each, record in tally.functions)
    yield f"run: {wording.counted(ran, 'function')}, in {wording.counted(tally.calls, 'call')}"
    for function, why, was_called in tally.functions_not_run(chosen):
        yield f"{'run only by its callers' if was_called else 'not run'}: {function.name}: {why}"
    sound = {*chosen} - {name for case in trial.cases for _, _, name in case.stack}
    yield from (*tally.function_notes(sound), *tally.clause_notes(sound), *trial.notes)


def _unchecked(trial: Trial, chosen: Collection[str]) -> str:
    both = "leaks, and reads of heap memory that was never written"
    if trial.obstacle:
        return both
    left = [f.name for f, _, was_called in trial.tally.functions_not_run(chosen) if not was_called]
    if not trial.has_msan:
        return (
            "reads of heap memory that was never written"
            + f"; leaks, in {', '.join(left)}" * bool(left)
        )
    return f"{both}, in {', '.join(left)}" if left else ""


def judge(verdict: Verdict, pending: Pending, jobs: Collection[str]) -> None:
    """`jobs` are the functions and the lemmas that this run was to prove."""
    [unit] = verdict.units
    unproved = verdict.problems
    troubled = {causes.function_of(each) for each in unproved}
    chosen = {*jobs, *troubled}
    trial = pending.finish(chosen, troubled)
    failing = {case.function for case in trial.cases}
    for problem in (each for each in unproved if each.goal and each.kind is Kind.UNPROVED):
        written = _as_written(problem, trial)
        if case := matching.refutation(problem, trial.cases, trial.tally):
            verdict.evidence[problem] = Evidence(pending.subject, case, trial.build)
            told = _told(case, written)
        elif problem.goal:
            told = [causes.explained(problem, problem.goal, trial, problem.function in failing)]
        verdict.remarks[problem] = [*[written] * bool(written), *told]
    shown = {each.case.id for each in verdict.evidence.values()}
    refuted = {each.case.function for each in verdict.evidence.values()}
    for case in sorted(trial.cases, key=lambda each: (each.stack[:1], len(each.script))):
        follows = case.kind not in _BEYOND_PROOF and bool(refuted & _reached_by(case, trial))
        if case.is_first and not (follows or case.id in shown):
            shown.add(case.id)
            where = (
                Location(Path(case.stack[0][0]), case.stack[0][1])
                if case.stack
                else Location(unit.file)
            )
            message = (
                case.check
                if case.clause is not None
                else case.title.replace(f" in {case.function}", "")
            )
            unit.problems.append(problem := Problem(Kind.REFUTED, where, message, case.function))
            verdict.evidence[problem] = Evidence(pending.subject, case, trial.build)
            verdict.remarks[problem] = [*_told(case, ""), _blame(case, verdict, unproved, trial)]
    verdict.running = list(_summary(trial, chosen))
    verdict.unchecked = _unchecked(trial, chosen)
    unit.calls = trial.tally.calls
