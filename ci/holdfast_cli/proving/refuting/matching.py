"""Which unproved goal a failing run refutes."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...contracts.cases import Case
from ...contracts.plans import Clause
from ...contracts.tally import Record, Tally
from ..results import Goal, Problem

_OVERFLOW = re.compile(r"overflow: (-?\d+) ([-+*]) (-?\d+)")
_BELOW_RANGE = re.compile(r"negation of|index -|shift of negative|-\S+ is outside the range")
_MEMORY = r"asan .*|ubsan (null-pointer|misaligned|insufficient|out-of-bounds|invalid-null).*"
# The failures that show each kind of goal to be false, as a kind and a check.
_SHOWN_BY = {
    "signed_overflow": r"ubsan signed-integer-overflow|ubsan invalid-shift-base",
    "division_by_zero": r"ubsan integer-divide-by-zero|crash SIGFPE",
    "shift": r"ubsan invalid-shift.*",
    "float_to_int": r"ubsan float-cast-overflow",
    "bool_value": r"ubsan invalid-bool-load",
    "mem_access": _MEMORY,
    "index_bound": _MEMORY,
    "initialization": r"msan .*",
    "requires": r"(asan|ubsan|failed_check|crash) .*",
}
# The same for the goals that the plug-in adds, by a part of their message.
_INSERTED = {
    "moved or freed": r"asan (heap-use-after-free|double-free)",
    "has removed": r"asan use-after-poison",
    "has a value": r"msan .*",
    "least number by -1": r"ubsan signed-integer-overflow",
}


def clause_of(goal: Goal, tally: Tally) -> tuple[int, Clause, Record] | None:
    """Gives its number too."""
    alike = [
        (number, clause, record)
        for number, (clause, record) in enumerate(tally.clauses)
        if (clause.kind, Path(clause.file), clause.line) == (goal.kind, goal.file, goal.line)
    ]
    exact = [each for each in alike if each[1].column == goal.column]
    return next(iter(exact or alike * (len(alike) == 1)), None)


def _half_broken(case: Case) -> str:
    """Of UBSan's report. A negation's goal bounds its operand, and so from below."""
    if not (found := _OVERFLOW.search(case.message)):
        return "lower" if _BELOW_RANGE.search(case.message) else "upper"
    a, b = int(found[1]), int(found[3])
    return "lower" if {"+": a + b, "-": a - b, "*": a * b}[found[2]] < 0 else "upper"


def _is_at(case: Case, problem: Problem, goal: Goal) -> bool:
    if not case.stack:
        return False
    file, line, _ = case.stack[0]
    where = problem.location
    return Path(file).resolve() == where.file and where.line <= line <= max(goal.end, where.line)


def _is_shown(case: Case, problem: Problem, goal: Goal) -> bool:
    """For a goal that is no clause of the user's."""
    if goal.kind == "terminates":
        return case.kind == "hang" and case.function == problem.function
    inserted = (shown for words, shown in _INSERTED.items() if words in problem.message)
    pattern = next(inserted, None) if goal.kind == "inserted" else _SHOWN_BY.get(goal.kind)
    if not (pattern and re.fullmatch(pattern, f"{case.kind} {case.check}")):
        return False
    if case.kind == "ubsan" and goal.half in ("lower", "upper") and goal.half != _half_broken(case):
        return False
    if problem.function.startswith("HF_"):  # A hook's code lies in the library.
        return bool(case.callee)
    if goal.kind == "requires" and case.callee and f"of {case.callee} " not in problem.message:
        return False
    if case.kind == "msan":  # It fails where the value is used, which may be later.
        return case.function == problem.function
    return _is_at(case, problem, goal) and (
        goal.kind in ("requires", "inserted") or not case.callee
    )


def _refutes(case: Case, problem: Problem, goal: Goal, tally: Tally) -> bool:
    is_hook = problem.function.startswith("HF_") and bool(case.callee)
    if own := clause_of(goal, tally):
        is_here = goal.kind != "requires" or is_hook or _is_at(case, problem, goal)
        return case.clause == own[0] and is_here
    if case.clause is None:
        return _is_shown(case, problem, goal)
    clause = tally.clauses[case.clause][0]  # The library may have called a predicate.
    is_named = f"the precondition of {clause.function} " in problem.message
    return clause.kind == "requires" and is_named and _is_at(case, problem, goal)


def refutation(problem: Problem, cases: Sequence[Case], tally: Tally) -> Case | None:
    """The plainest that there is."""
    found = [e for e in cases if problem.goal and _refutes(e, problem, problem.goal, tally)]
    return min(found, key=lambda case: (not case.is_first, len(case.script))) if found else None
