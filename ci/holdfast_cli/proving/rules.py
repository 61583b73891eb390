"""The checks on the text of a target's unit: contracts, assumptions, and what WP gets wrong."""

import re
from collections.abc import Iterator

from .. import c_scanner
from .ledger import Ledgers
from .program import Function
from .results import Kind, Problem
from .scope import Scope

_NOT_VALID = re.compile(r"!\s*(?:\(|\\old\(|\\at\()*\\valid")
_ALLOCATION = re.compile(r"\\(?:fresh|freeable|allocable|allocation|dangling)\b")
_IGNORED_LOGIC = re.compile(r"(?:global|type)\s+invariant|model\b|volatile\b")
_USE_A_GHOST_MODEL = "describe live blocks with a ghost variable instead"


def _missing_clauses(function: Function) -> Iterator[str]:
    if not function.contract:
        yield "has no contract"
        return
    if function.libc:
        return
    if not function.clauses("assigns"):
        yield "has no assigns clause"
    if function.clauses("terminates") != ["\\true"]:
        yield "needs `terminates \\true`"
    if "\\false" not in function.clauses("exits", always=True):
        yield "needs `exits \\false`, without which a contradiction can hide"


def _contract(function: Function, is_assumed: bool) -> Iterator[tuple[Kind, str]]:
    for message in _missing_clauses(function):
        yield Kind.CONTRACT, message
    blocks = function.clauses("allocates") + function.clauses("frees")
    if _ALLOCATION.search(function.contract) or set(blocks) - {"\\nothing"}:
        yield Kind.IGNORED, f"WP ignores \\fresh, allocates and frees: {_USE_A_GHOST_MODEL}"
    elif is_assumed and any(map(_NOT_VALID.search, function.clauses("ensures"))):
        yield Kind.UNSOUND, (
            "in WP a call never changes what is \\valid, so promising that a block is or was "
            f"not valid is contradictory: {_USE_A_GHOST_MODEL}"
        )


def _union_accesses(scope: Scope, text: str) -> Iterator[tuple[str, str]]:
    members = set(re.findall(r"(?:(?<!\.)\.|->)([A-Za-z_]\w*)", re.sub(c_scanner.STRING, "", text)))
    for member in sorted(members & scope.unit.program.union_members):
        yield member, (
            f"uses the union member `{member}`: WP takes the members of a union to be separate "
            "memory, and so proves false things (if this is a struct's member, rename it)"
        )


def _may_name_members(name: str, ledgers: Ledgers) -> bool:
    """The ledger gives names without the instance's prefix."""
    return name.partition("_")[2] in ledgers.union_access


def _function(
    scope: Scope, function: Function, ledgers: Ledgers, is_assumed: bool
) -> Iterator[Problem]:
    found = list(_contract(function, is_assumed))
    is_exempt = is_assumed or _may_name_members(function.name, ledgers)
    body = "" if is_exempt else function.body or ""
    found += [(Kind.UNSOUND, why) for _, why in _union_accesses(scope, function.contract + body)]
    if not is_assumed and "__asm__" in function.words:
        found.append((Kind.IGNORED, "WP does not read assembly: move it into an assumed function"))
    for kind, message in found:
        yield Problem(kind, scope.unit.locate(function.name), message, function.name)


def _logic(scope: Scope, ledgers: Ledgers) -> Iterator[Problem]:
    unit = scope.unit
    for text in unit.program.logic:
        if ignored := _IGNORED_LOGIC.match(text):
            where = unit.find(rf"@\s*{ignored[0]}")
            yield Problem(Kind.IGNORED, where, f"WP ignores a `{ignored[0]}` annotation")
        defined = re.match(r"logic\b[^={(]*?(\w+)\s*[{(]", text)
        if defined and _may_name_members(defined[1], ledgers):
            continue
        for member, why in _union_accesses(scope, text):
            yield Problem(Kind.UNSOUND, unit.find(rf"(\.|->){member}\b"), f"an annotation {why}")


def assumptions(scope: Scope) -> dict[str, str]:
    """The kind of each thing that the unit takes without proof, by name."""
    program = scope.unit.program
    found = {axiom.name: "axiom" for axiom in program.axioms}
    declared = [f for f in program.functions.values() if f.contract and not f.libc]
    for function in declared + scope.assumed_by(scope.provable):
        if function.body is None or function.libc:
            found[function.name] = "libc function" if function.libc else "bodiless function"
    for function in scope.provable:
        found.update((name, "admit") for name in function.admits if name)
    return found


def _admits(scope: Scope) -> Iterator[Problem]:
    message = "an admit needs a name, by which the ledger lists it"
    for function in scope.chosen:
        if "" in function.admits:
            yield Problem(Kind.UNSOUND, scope.unit.locate(function.name), message, function.name)


def _unlisted(scope: Scope, ledgers: Ledgers) -> Iterator[Problem]:
    unit = scope.unit
    for function in scope.chosen:
        if unit.in_library(function) and unit.entry(function, ledgers) is None:
            name = unit.source_name(function.name)
            yield Problem(Kind.LEDGER, unit.locate(function.name), "has no ledger entry", name)
    for name, kind in assumptions(scope).items():
        source = unit.source_name(name)
        trusted = kind == "bodiless function" and ledgers.trusts(source)
        if not (trusted or ledgers.assumes(name) or ledgers.assumes(source)):
            message = f"the {kind} {source} is not under [assumed] in a ledger"
            yield Problem(Kind.LEDGER, unit.locate(name), message)


def check(scope: Scope, ledgers: Ledgers) -> Iterator[Problem]:
    for function in scope.chosen:
        yield from _function(scope, function, ledgers, is_assumed=False)
    assumed = scope.assumed_by(scope.chosen)
    proved = {function.name for function in scope.provable}
    assumed += [function for function in scope.unit.defined if function.name not in proved]
    for function in assumed:
        yield from _function(scope, function, ledgers, is_assumed=True)
    for name in scope.unit.overlooked:
        yield Problem.overlooked(scope.unit.locate(name), name)
    yield from _logic(scope, ledgers)
    yield from _admits(scope)
    yield from _unlisted(scope, ledgers)
