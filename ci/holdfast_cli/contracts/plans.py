"""What the plug-in says of a file for running it: see proofs/plugin/running.ml."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import files
from ..proving import messages
from ..proving.framac import FramaC
from ..proving.results import Location
from ..proving.user import plugin, source
from .clauses import Written

LEMMA_PREFIX = "lemma_"
_MOST_PARAMETERS = 64


@dataclass(frozen=True)
class Clause:
    kind: str
    function: str
    file: str
    line: int
    column: int
    text: str
    """As it was written."""


@dataclass(frozen=True)
class Function:
    """A lemma is one too, with no body and one clause."""

    name: str
    file: str
    line: int
    obstacle: str
    """Why it is not run on its own, if it is not."""
    has_contract: bool
    is_lemma: bool
    callees: list[str]
    invariants: list[int]
    """The lines of the loops that have one."""
    bare_loops: list[int]


@dataclass(frozen=True)
class Plan:
    data: Any
    """As the plug-in gave it, but with the lemmas among the functions."""
    functions: list[Function]
    clauses: list[Clause]
    users_files: set[Path]
    ignored: list[str]
    """Frama-C's warnings of annotations that it could not read."""


def _as_function(lemma: Any, void: int) -> Any:
    empty: dict[str, Any] = dict.fromkeys(
        ("parameters", "globals", "sites", "loops", "callees"), []
    )
    flags = dict.fromkeys(("is_variadic", "is_pointed_to", "has_restrict"), False)
    own = {"name": LEMMA_PREFIX + lemma["name"], "clauses": [lemma["clause"]], "is_lemma": True}
    return {**lemma, **empty, **flags, **own, "result": void, "type": void, "has_contract": True}


def _obstacle(function: Any, types: Sequence[Any]) -> str:
    passed = [types[each["type"]] for each in function["parameters"]]
    if function["is_variadic"] or len(passed) > _MOST_PARAMETERS:
        return "it takes a varying or a very large number of arguments"
    if not function["has_contract"] and passed:
        return "it has no contract"
    for each in (*passed, types[function["result"]]):
        if each["kind"] == "opaque" or not each["name"]:
            return f"it takes or gives a {each['name'] or 'nameless struct'}, which cannot be made"
    return ""


def _function(function: Any, types: Sequence[Any]) -> Function:
    loops = function["loops"]
    return Function(
        function["name"],
        function["file"],
        function["line"],
        _obstacle(function, types),
        function["has_contract"],
        "is_lemma" in function,
        function["callees"],
        [each["line"] for each in loops if each["has_invariant"]],
        [each["line"] for each in loops if not each["has_invariant"]],
    )


def _clauses(data: Any) -> Iterator[Clause]:
    owners = {
        number: function["name"]
        for function in data["functions"]
        for part in (function, *function["sites"])
        for number in part["clauses"]
    }
    columns: dict[tuple[str, str, int], set[int]] = {}
    for each in data["clauses"]:
        columns.setdefault((each["kind"], each["file"], each["line"]), set()).add(each["column"])
    written = Written()
    for number, each in enumerate(data["clauses"]):
        kind, file, line, column = (each[key] for key in ("kind", "file", "line", "column"))
        rank = sorted(columns[kind, file, line]).index(column)
        yield Clause(
            kind, owners[number], file, line, column, written.at(kind, Path(file), line, rank)
        )


def _ignored(findings: Any) -> Iterator[tuple[Location, str]]:
    for each in findings:
        where, text = Location(Path(each["file"]), each["line"]), " ".join(each["message"].split())
        if "gnoring" in text and any(messages.of_warning(where, text)):
            yield where, text


def read(file: Path, frama_c: FramaC) -> Plan:
    user = source.Source(file, frama_c, ["-DHF_USER_RUN"])
    out = frama_c.new_folder()
    folders = {"library": str(source.LIBRARY), "libc": str(frama_c.libc), "out": str(out)}
    asked = json.dumps({"is_for_running": True, **folders}, ensure_ascii=False)
    files.write_atomically(question := out / "request.json", asked)
    built, _ = plugin.built(frama_c)
    frama_c.run_plugin(file, user.for_frama_c(), built, question, out / "plan.json")
    data = plugin.load(out / "plan.json")
    data["functions"] += [_as_function(each, data["void"]) for each in data["lemmas"]]
    return Plan(
        data,
        [_function(each, data["types"]) for each in data["functions"]],
        list(_clauses(data)),
        user.files,
        [f"{where.file}:{where.line}: {text}" for where, text in _ignored(data["findings"])],
    )
