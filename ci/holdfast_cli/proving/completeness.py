"""Holds the ledgers against the sources: nothing unlisted, nothing stale, nothing left out."""

import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from .. import c_scanner, files, paths
from . import rules
from .ledger import Entry, Ledgers, Level
from .results import Kind, Location, Problem
from .scope import Scope, belongs_to
from .units import source_definitions


def library_files() -> list[Path]:
    return sorted(file for folder in paths.LIBRARY for file in folder.rglob("*.[ch]"))


def _in_ledger(ledger: Path, word: str, message: str) -> Problem:
    lines = enumerate(files.read_text(ledger).split("\n"), 1)
    pattern = re.compile(rf'"{re.escape(word)}"|(^|\.){re.escape(word)}\s*=')
    number = next((number for number, line in lines if pattern.search(line)), 0)
    return Problem(Kind.LEDGER, Location(ledger, number), message)


def _stale_entry(entry: Entry) -> Iterator[Problem]:
    defined = source_definitions(entry.file) if entry.file.is_file() else []
    if all(definition.name != entry.name for definition in defined):
        header = entry.file.relative_to(paths.CONTAINERS)
        yield _in_ledger(entry.ledger, entry.name, f"stale: {header} defines no {entry.name}")
    test = entry.test.partition(":")[0].strip()
    has_test = paths.IS_INSTALLED or (paths.ROOT / test).is_file()  # Tests are not installed.
    if entry.level is Level.TRUSTED and not has_test:
        message = f"the test that stands in for {entry.name} does not exist: {test}"
        yield _in_ledger(entry.ledger, entry.name, message)


def against_sources(ledgers: Ledgers) -> Iterator[Problem]:
    """The checks that need no unit."""
    for file in library_files():
        for definition in source_definitions(file):
            if (file, definition.name) not in ledgers.entries:
                where = Location(file, definition.lines.start)
                yield Problem(Kind.LEDGER, where, "has no ledger entry", definition.name)
    for entry in ledgers.entries.values():
        yield from _stale_entry(entry)
    for unit in sorted(ledgers.whole):
        if not unit.is_file():
            message = f"stale: there is no unit {unit.name}"
            yield _in_ledger(unit.with_name("ledger.toml"), unit.name, message)


def stale_assumptions(
    checked: Sequence[Path], ledgers: Ledgers, scopes: Sequence[Scope]
) -> Iterator[Problem]:
    used = set()
    for scope in scopes:
        for name in rules.assumptions(scope):
            used |= {name, scope.unit.source_name(name)}
    for ledger in checked:
        for name in ledgers.assumed[ledger]:
            if name not in used:
                yield _in_ledger(ledger, name, f"stale: no unit assumes {name}")


def lines_in(scope: Scope, ledgers: Ledgers) -> set[Location]:
    """The lines that a unit holds, apart from the functions that it leaves to another target."""
    held = {line.file for line in scope.unit.active_lines}
    foreign = {
        Location(entry.file, line)
        for entry in ledgers.entries.values()
        if entry.file in held and not belongs_to(scope.subject, entry)
        for definition in source_definitions(entry.file)
        if definition.name == entry.name
        for line in definition.lines
    }
    return scope.unit.active_lines - foreign


def left_out(file: Path, ledgers: Ledgers, active: set[Location]) -> Iterator[Problem]:
    """The functions and lines of a file, outside trusted leaves, that are in no unit."""
    if file.name.endswith("prototypes.h") and not source_definitions(file):
        return  # It has no code to prove. A test holds each list against the definitions.
    missing = {
        line
        for line in c_scanner.code_lines(files.read_text(file))
        if Location(file, line) not in active
    }
    definitions = source_definitions(file)
    instantiated = {each.name for each in definitions if each.lines.start not in missing}
    for definition in definitions:
        entry = ledgers.entries.get((file, definition.name))
        is_trusted = entry is not None and entry.level is Level.TRUSTED
        is_absent = definition.name not in instantiated
        if is_absent and (entry is None or entry.twin or not is_trusted):
            where = Location(file, definition.lines.start)
            yield Problem(Kind.UNCOVERED, where, "no unit instantiates it", definition.name)
        if is_absent or is_trusted:
            missing -= set(definition.lines)
    for _, group in itertools.groupby(enumerate(sorted(missing)), lambda at: at[1] - at[0]):
        lines = [line for _, line in group]
        what = "this line is" if len(lines) == 1 else f"lines {lines[0]} to {lines[-1]} are"
        yield Problem(Kind.UNCOVERED, Location(file, lines[0]), f"{what} left out of every unit")
