"""A case's title, and what sets it apart from others that have the same one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from .. import wording
from .cases import Case
from .trials import Failure

_KINDS = {
    "asan": "AddressSanitizer",
    "msan": "MemorySanitizer",
    "ubsan": "undefined behaviour",
    "invariant": "broken invariant",
    "not_reproduced": "does not reproduce",
}


@dataclass(frozen=True)
class Name:
    title: str
    mark: str
    """Part of the id. It is empty for the only fault with its kind, check and place."""


def heading(kind: str, check: str, place: str) -> str:
    words = _KINDS.get(kind, kind.replace("_", " "))
    return words if kind == "not_reproduced" else wording.printable(f"{words} ({check}) in {place}")


def title(failure: Failure) -> str:
    return heading(failure.symptom.kind, failure.symptom.check, failure.symptom.place)


def _route(case: Case) -> str:
    """It names no line, and so outlasts an edit."""
    symptom = case.failure.symptom
    if case.failure.allocations:
        return f"allocated in {symptom.site.function}"
    if case.failure.function:
        return f"from {symptom.callers[0]}" if symptom.callers else ""
    return f"through {symptom.site.function}" if symptom.site.line else ""


def mark_among_namesakes(case: Case, name: Name) -> str:
    """The mark that it has in a run where another fault has its title. Empty if it has one now."""
    return "" if name.mark and not name.mark.startswith("also ") else f"{_route(case)}#1"


def _position(case: Case) -> tuple[object, ...]:
    blocks = sorted(block.place for block in case.evidence) if case.shares_symptom else []
    return case.failure.symptom, blocks


def _marked(cases: Sequence[Case]) -> dict[Case, Name]:
    """Those that their routes do not tell apart are numbered in the order of the source."""
    keys = {case: (title(case.failure), _route(case)) for case in sorted(cases, key=_position)}
    totals, seen = Counter(keys.values()), Counter[tuple[str, str]]()
    names = {}
    for case, key in keys.items():
        seen[key] += 1
        number = f"{seen[key]} of {totals[key]}" if totals[key] > 1 else ""
        words = wording.printable(", ".join(filter(None, (*key, number))))
        names[case] = Name(words, f"{key[1]}#{seen[key]}")
    return names


def of_families(families: Sequence[Sequence[Case]]) -> dict[Case, Name]:
    """A family's leader gets a mark only if another leader has its title."""
    leaders = [family[0] for family in families]
    others = [case for family in families for case in family[1:]]
    totals = Counter(title(case.failure) for case in leaders)
    names = _marked([case for case in leaders if totals[title(case.failure)] > 1])
    taken = {title(case.failure) for case in names}
    repeats = []
    for case in (each for each in [*leaders, *others] if each not in names):
        if (plain := title(case.failure)) in taken:
            repeats.append(case)
        else:
            taken.add(plain)
            names[case] = Name(plain, "")
    marked = _marked(repeats)
    return names | {case: Name(name.title, f"also {name.mark}") for case, name in marked.items()}
