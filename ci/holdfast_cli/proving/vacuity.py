"""Which failed smoke tests are problems."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from .program import Function
from .results import Kind, Location, Problem
from .smoke import Test
from .units import Unit

# A run-time check is there for calls that break a contract, so no proved call need reach it.
_CHECK = re.compile(r"\s*hf_check(_failed)?\(")

_KINDS = {
    "requires": (Kind.VACUOUS, "its preconditions contradict each other"),
    "assumes": (Kind.VACUOUS, "a behavior can never apply"),
    "dead_call": (Kind.VACUOUS, "this call cannot return, so whatever follows it proves"),
    "dead_loop": (Kind.VACUOUS, "this loop's invariants contradict each other"),
    "dead_code": (Kind.DEAD, "this statement is never reached"),
}


@dataclass(frozen=True)
class Smoked:
    """One unit's part in a run."""

    functions: list[Function]
    tests: list[Test]


def _is_alive(failure: Test, unit: Unit, smoked: Smoked) -> bool:
    holds = any(failure.location in unit.lines_of(function) for function in smoked.functions)
    return holds and failure not in smoked.tests


def _is_a_check(where: Location) -> bool:
    return bool(_CHECK.match(where.file.read_text(errors="replace").split("\n")[where.line - 1]))


def problems(unit: Unit, everything: Mapping[Unit, Smoked]) -> Iterator[Problem]:
    """A template's statement may rightly be dead in one instance, if it is alive in another."""
    smoked = everything.get(unit, Smoked([], []))
    failures = sorted({test for test in smoked.tests if test.failed}, key=lambda test: test.line)
    for function in smoked.functions if failures else []:
        lines = unit.lines_of(function)
        own = [test for test in failures if test.location in lines]
        causes = [test for test in own if test.failed == "requires"]
        if not causes:
            dead = [test.line for test in own if test.failed == "dead_code"]
            causes = [
                test
                for test in own
                if not _is_a_check(test.location)
                # A call or a loop in dead code fails too.
                and (test.failed == "dead_code" or test.line not in dead)
                and (
                    test.failed in ("dead_call", "dead_loop")
                    or not any(_is_alive(test, *each) for each in everything.items())
                )
            ]
        for test in causes:
            kind, message = _KINDS[test.failed]
            yield Problem(kind, test.location, message, unit.source_name(function.name))
