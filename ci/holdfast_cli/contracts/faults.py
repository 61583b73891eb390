"""What went wrong in a run, from what it printed: see fuzz/contracts/checks/faults.c."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from .. import paths
from ..ordinary import reports
from ..ordinary.failures import Failure, Locator, Symptom
from ..ordinary.reports import Report, Stack
from ..ordinary.symbols import Frame
from .instrumenting import BODY_PREFIX, GENERATED
from .plans import Clause, Plan

REFUTED = "refuted"
NOWHERE = Frame("an unknown place", "", 0, 0, "")
_TOLD = re.compile(
    r"^holdfast: (?:clause (?P<clause>\d+)|(?P<kind>leak|unset value|endless loop)) "
    r"in (?P<function>\S+): (?P<text>.*)\n(?:  (?P<values>is false.*)\n)?(?P<stack>(?:    #.*\n)*)",
    re.M,
)
_KINDS = {
    "leak": ("leak", "leaked_malloc"),
    "unset value": ("msan", "use-of-uninitialized-value"),
    "endless loop": ("hang", "repeats"),
}
_NAME = re.compile(r"((?:(?:check|admit|loop) )*\w+ \w+) ?:")
_LONGEST_CHECK = 70


@dataclass(frozen=True)
class Fault:
    failure: Failure
    clause: int | None = None
    """Its number in the plan, if a clause is false."""
    callee: str = ""
    """The library's function that the user's line called, if it failed in there."""
    is_holdfasts: bool = False
    """Whether the checks themselves have crashed."""


def brief(clause: Clause) -> str:
    """Its keyword and its name, or else its start."""
    if named := _NAME.match(clause.text):
        return named[1]
    text = clause.text.rstrip("; ")
    return text if len(text) <= _LONGEST_CHECK else f"{text[:_LONGEST_CHECK - 3]}..."


def _is_librarys(frame: Frame) -> bool:
    return any(map(Path(frame.file).is_relative_to, paths.LIBRARY))


class Reader(Locator):
    """A failure's place is the user's own line, since the containers are proved."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan

    def _users(self, stack: Stack) -> tuple[Frame, ...]:
        own = (each for each in super()._users(stack) if each.file and not _is_librarys(each))
        return tuple(replace(e, function=e.function.removeprefix(BODY_PREFIX)) for e in own)

    def _callee(self, stack: Stack) -> str:
        frames = super()._users(stack)
        inner = next((at for at, each in enumerate(frames) if not _is_librarys(each)), len(frames))
        return frames[inner - 1].function if inner else ""

    def _is_in_checks(self, stack: Stack) -> bool:
        """Its allocator fails for the user's code, as the C library's would."""
        frames = (frame for address in stack for frame in self._frames[address])
        files = (Path(e.file) for e in frames if os.path.isfile(e.file) or e.file == str(GENERATED))
        innermost = next(files, Path())
        return innermost.is_relative_to(paths.FUZZ / "contracts") and innermost.name not in (
            "blocks.c",
            GENERATED.name,
        )

    def _start_of(self, name: str) -> Frame:
        function = next((each for each in self._plan.functions if each.name == name), None)
        return Frame(name, function.file, function.line, function.line, "") if function else NOWHERE

    def _of_check(self, told: re.Match[str]) -> Fault:
        report = Report("", "", "", reports.first_stack(told["stack"]))
        self.learn([report])
        stack = self._users(report.stack)
        if told["kind"]:
            frames = stack or (self._start_of(told["function"]),)
            symptom = Symptom(*_KINDS[told["kind"]], frames[0])
            return Fault(Failure(symptom, told["text"], frames, is_placed_at_start=not stack))
        number = int(told["clause"])
        clause = self._plan.clauses[number]
        check = f"precondition of {clause.function}: {brief(clause)}" if stack else brief(clause)
        stack += (Frame(clause.function, clause.file, clause.line, 0, ""),) * (not stack)
        message = f"{clause.text}\n{told['values']}"
        return Fault(
            Failure(Symptom(REFUTED, check, stack[0]), message, stack),
            number,
            self._callee(report.stack),
        )

    def _of_sanitizer(self, report: Report) -> Fault:
        self.learn([report])
        message = report.message.replace(BODY_PREFIX, "")
        failure = self.failure(replace(report, message=message))
        # Each function is run on its own too, so its caller tells nothing apart.
        site = failure.symptom.site if failure.stack else NOWHERE
        symptom = replace(failure.symptom, site=site, caller=None)
        failure, callee = replace(failure, symptom=symptom), self._callee(report.stack)
        return Fault(failure, None, callee, self._is_in_checks(report.stack))

    def faults(self, output: str) -> Iterator[Fault]:
        """In their order. A run goes on after a false clause, until its call returns."""
        for told in _TOLD.finditer(output):
            if not told["clause"] or int(told["clause"]) < len(self._plan.clauses):
                yield self._of_check(told)
        yield from map(self._of_sanitizer, reports.read(f"Running: \n{output}"))
