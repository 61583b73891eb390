"""WP's smoke tests, which try to prove \\false at a function's start and at each statement.

The search is short: it finds a plain contradiction, and does not show that there is none. A sound
function takes every test to the limit, so only the quicker prover tries.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import tools
from ..errors import ToolError
from .program import Function
from .results import Location

STEP_LIMIT = 20_000
FUNCTIONS_PER_BATCH = 25
_OTHER_GOALS = "ensures assigns requires assert invariant variant terminates exits check lemma"
_SMOKE = ("-wp-smoke-tests", "-wp-smoke-timeout=30")
_NOTHING_ELSE = f"-wp-prop={','.join(f'-@{kind}' for kind in _OTHER_GOALS.split())}"

_TEST = re.compile(
    r"^\[wp\] \[(Passed|Failed)\] Smoke-test (\w+).*(?:\n  .*)*"
    r"(?:\n\[wp\] (.*):(\d+): Warning:\s+Failed smoke-test)?",
    re.M,
)
_KINDS = ("requires", "assumes", "dead_call", "dead_loop", "dead_code")


@dataclass(frozen=True)
class Test:
    failed: str = ""
    """One of `_KINDS`, or empty if it passed."""
    file: str = ""
    line: int = 0

    @property
    def location(self) -> Location:
        return Location(Path(self.file), self.line)


def runs(functions: Sequence[Function]) -> list[tuple[list[str], list[str]]]:
    """The names and the arguments for each run of WP. With its other goals left out, WP silently
    skips a function that has no precondition."""
    bound = [each.name for each in functions if each.clauses("requires", always=True)]
    free = [each.name for each in functions if each.name not in bound]
    both = [(bound, [*_SMOKE, _NOTHING_ELSE]), (free, [*_SMOKE])]
    return [each for each in both if each[0]]


def read(log: str) -> list[Test]:
    tests = []
    for status, name, file, line in _TEST.findall(log):
        kind = re.search(rf"_wp_smoke_\w*?({'|'.join(_KINDS)})(_s\d+)?(_\d+)?$", name)
        if status == "Failed" and not (kind and file):
            raise ToolError(f"frama-c does not say where {name} is: {tools.FRAMA_C.remedy}")
        failed = kind[1] if kind and status == "Failed" else ""
        tests.append(Test(failed, str(Path(file).resolve()), int(line)) if failed else Test())
    return tests
