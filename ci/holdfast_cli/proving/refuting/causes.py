"""Why a goal may have failed, when no run has shown it to be false."""

from ... import wording
from ...contracts.plans import LEMMA_PREFIX, Function
from ...contracts.tally import Record
from ..results import Goal, Problem
from . import matching
from .trial import Trial

_NOT_CHECKED = {
    "loop assigns": "running does not check what a loop assigns",
    "signed_downcast": "running does not check conversions",
    "is_nan_or_infinite": "running does not check that floats stay finite",
    "other": "running does not check this",
}


def function_of(problem: Problem) -> str:
    is_lemma = problem.goal and problem.goal.kind == "lemma"
    return LEMMA_PREFIX + problem.message.split()[1] if is_lemma else problem.function


def _lines(numbers: list[int]) -> str:
    return f"line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def _lacking(function: Function, goal: Goal, problem: Problem) -> list[str]:
    """What stands between the precondition and the goal, and may say too little."""
    is_at_end = goal.kind in ("ensures", "assigns")
    last = problem.location.line - (goal.half == "established")
    bare, annotated = (
        [n for n in e if is_at_end or n <= last] for e in (function.bare_loops, function.invariants)
    )
    if bare:
        return [f"the loop at {_lines(bare[:1])} has no invariant"]
    found = [f"the invariant of the loop at {_lines(annotated)} holds, and is too weak"] * bool(
        annotated
    )
    callees = [each for each in function.callees if each != function.name]
    return found + [f"the contract of {' or '.join(callees)} says too little"] * bool(callees)


def _likely(function: Function, goal: Goal, problem: Problem) -> str:
    if goal.kind == "terminates":
        return "a variant is missing"
    if goal.kind == "lemma":
        return "it needs an induction, which the prover does not make"
    if goal.half == "preserved":
        return "this invariant holds, and is too weak to prove itself for the next round"
    if lacking := _lacking(function, goal, problem):
        return ", or ".join(lacking)
    if goal.kind == "mem_access":
        return "the precondition does not say that this memory is valid, or that it may be written"
    if "step limit" in problem.message:
        return "it is too hard for the prover, which an assertion before it may help"
    return "it fails only on rare arguments, or the prover needs an assertion to help it"


def _of_clause(record: Record) -> str:
    """Empty if the runs did test it."""
    if record.unknown and not record.decided:
        return f"the clause cannot be run, since {record.why}"
    if not record.decided:
        return "no run came to it"
    return f"in {record.unknown:,} of them {record.why}" if record.unknown else ""


def explained(problem: Problem, goal: Goal, trial: Trial, is_behind: bool) -> str:
    """`is_behind` says that a run of its function has failed elsewhere."""
    if trial.obstacle:
        return f"not refuted in 0 runs: nothing could be run: {trial.obstacle}"
    if not (own := trial.tally.of(function_of(problem))):
        runs = wording.counted(trial.tally.calls, "run")
        return f"not refuted in {runs} of the file's functions, which may not put it to the test"
    function, record = own
    start = f"not refuted in {wording.counted(record.held + record.sampled, 'run')}"
    if not record.held + record.sampled:
        return f"{start}: {trial.tally.why_not_run(function, record)}"
    clause = matching.clause_of(goal, trial.tally)
    if untested := _NOT_CHECKED.get(goal.kind) or (_of_clause(clause[2]) if clause else ""):
        return f"{start}: {untested}"
    if goal.kind == "requires" and not (clause or is_behind or _lacking(function, goal, problem)):
        return f"{start}: running sees only what the callee itself checks, or a sanitizer"
    if clause and goal.kind == "ensures" and "\\initialized" in clause[1].text:
        return f"{start}: running gives a value to all that the arguments point to"
    if is_behind:
        return f"{start}; likely cause: the other failure in {function.name}, so mend that first"
    if goal.kind == "terminates" and record.unknown:
        return f"{start}, but {record.unknown:,} more were given up, since {record.why}"
    return f"{start}; likely cause: {_likely(function, goal, problem)}"
