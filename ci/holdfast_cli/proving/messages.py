"""Turns Frama-C's warnings into problems. One that is not known to be harmless is refused."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from .results import Kind, Location, Problem
from .units import Unit

_WARNING = re.compile(
    r"^\[[\w:-]+\] (?:([^\n]*?):(\d+): )?(?:Warning|User Error|Failure):(.*(?:\n  .*)*)", re.M
)
_HARMLESS = re.compile(
    r"Missing terminates clause for \w+, populates 'terminates \\true'"
    r"|Missing RTE guards"  # Only the passes that prove no function body run without them.
    r"|Floating-point constant .* is not represented exactly"
    r"|-wp-rte can annotate"
    r"|found two contracts \(old location: FRAMAC_SHARE/libc/string.h:\d+\)\. Merging them"
    # The rules have a better message for these.
    r"|Neither code nor specification for function"
    r"|Allocation, initialization and danglingness not yet implemented \((\w+: )?\\fresh"
)
_HYPOTHESES = re.compile(r"Memory model hypotheses for function '(\w+)'")


def _hypotheses(unit: Unit, where: Location, function: str, text: str) -> Iterator[Problem]:
    """WP assumes that no pointer reaches these variables: harmless only if C cannot write them."""
    clauses = re.findall(r"(?:requires|ensures) ([^;]*);", text)
    for clause in clauses:
        variables = set(re.findall(r"&\s*(\w+)", clause))
        others = set(re.findall(r"\w+", clause)) & unit.program.variables
        if others or not variables or variables - unit.program.unwritable:
            message = f"WP's memory model assumes {clause}, which nothing checks"
            yield Problem(Kind.UNSOUND, where, message, function)


def of_warning(where: Location, text: str) -> Iterator[Problem]:
    if not _HARMLESS.match(text):
        yield Problem(Kind.IGNORED, where, f"Frama-C warns: {text}")


def problems(unit: Unit, log: str, proved: Sequence[str] = ()) -> Iterator[Problem]:
    """Hypotheses matter only for the functions `proved`: WP lists those of callees too."""
    for file, line, lines in _WARNING.findall(log):
        text = " ".join(lines.split())
        known = file and Path(file).is_file()
        where = Location(Path(file).resolve(), int(line)) if known else Location(unit.file)
        if hypotheses := _HYPOTHESES.match(text):
            if hypotheses[1] in proved:
                yield from _hypotheses(unit, where, hypotheses[1], text)
        else:
            yield from of_warning(where, text)
