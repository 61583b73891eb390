"""Asks the prover to derive \\false from what a unit assumes. It must not succeed.

The search is short: it finds a plain contradiction, and does not show that there is none.
"""

import re
from collections.abc import Iterator, Sequence

from .goals import Goal
from .program import Axiom, Function, declared_name
from .results import Kind, Problem
from .units import Unit

STEP_LIMIT = 50_000
NAME = "hf_contradiction"


def _arguments(parameters: str) -> str:
    while (flat := re.sub(r"\((?!\s*\*)[^()]*\)", "", parameters)) != parameters:
        parameters = flat
    listed = (each.strip() for each in parameters.split(","))
    return ", ".join(declared_name(each) for each in listed if each not in ("void", "..."))


def _returns_pointer(function: Function) -> bool:
    return re.search(rf"\*\s*{function.name}\(", function.header) is not None


def _call_probe(number: int, function: Function) -> str:
    """A function that calls the assumed one, and claims that the call never comes back."""
    header, _, ghosts = function.header.partition("/*@ ghost")
    parameters = header[header.index(f"{function.name}(") + len(function.name):].strip()
    call = f"({function.name})({_arguments(parameters[1:-1])})"
    parameters = re.sub(r",\s*\.\.\.\)$", ")", parameters)
    if ghosts:
        parameters += f" /*@ ghost {ghosts}"
        call += f" /*@ ghost ({_arguments(ghosts.removesuffix('*/').strip()[1:-1])}) */"
    claim = f"check {NAME}: \\false;"
    claim = f"/@ {claim} @/" if function.ghost else f"/*@ {claim} */"
    # An allocator that can only fail is as vacuous as one that cannot return.
    body = f"if ({call}) {{ {claim} }}" if _returns_pointer(function) else f"{call}; {claim}"
    probe = f"void {NAME}_{number}{parameters} {{ {body} }}"
    return f"/*@ ghost {probe} */" if function.ghost else probe


def _instance(axiom: Axiom) -> str:
    """One instance of an axiom, whose terms give the prover something to match the others with."""
    statement = re.sub(r"^\\forall\b", r"\\exists", axiom.statement)
    return f"\\at({statement}, {axiom.labels[0]})" if axiom.labels else f"({statement})"


def _axiom_probe(axioms: Sequence[Axiom]) -> str:
    """WP gives a goal only the axioms whose symbols it uses, so this one mentions them all."""
    labels = ", ".join(sorted({label for axiom in axioms for label in axiom.labels}))
    statements = " && ".join(map(_instance, axioms))
    if not labels:
        return f"/*@ check lemma {NAME}: !({statements}); */"
    return f"/*@ check lemma {NAME}{{{labels}}}: !({statements}); */"


def can_be_called(function: Function) -> bool:
    """A failure handler rightly requires \\false."""
    return bool(function.contract) and "\\false" not in function.clauses("requires", always=True)


def source(functions: Sequence[Function], axioms: Sequence[Axiom]) -> str:
    """C text to follow the unit's own."""
    probes = [_call_probe(number, function) for number, function in enumerate(functions)]
    return "\n".join(probes + ([_axiom_probe(axioms)] if axioms else [])) + "\n"


def problems(unit: Unit, functions: Sequence[Function], goals: Sequence[Goal]) -> Iterator[Problem]:
    proved = [goal.name for goal in goals if goal.status == "Valid"]
    if f"check_lemma_{NAME}" in proved or f"lemma_{NAME}" in proved:
        names = ", ".join(axiom.name for axiom in unit.program.axioms)
        where = unit.locate(unit.program.axioms[0].name)
        yield Problem(Kind.UNSOUND, where, f"the axioms ({names}), with the lemmas, prove \\false")
        return
    for number, function in enumerate(functions):
        if any(name.startswith(f"{NAME}_{number}_") for name in proved):
            what = "any result but null" if _returns_pointer(function) else "a call"
            message = f"its assumed contract is contradictory: {what} proves \\false"
            yield Problem(Kind.UNSOUND, unit.locate(function.name), message, function.name)
