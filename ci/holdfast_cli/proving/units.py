"""A unit: one C file given to Frama-C, with what it holds and where each part came from."""

import dataclasses
import functools
import re
import threading
from pathlib import Path

from .. import c_scanner, files, paths
from . import cache, line_markers, program
from .framac import FramaC, Parsed
from .ledger import Entry, Ledgers
from .program import Function
from .results import Location


@functools.cache
def source_definitions(file: Path) -> list[c_scanner.Definition]:
    """The functions of a source file, in every branch of its conditionals."""
    return list(c_scanner.definitions(files.read_text(file)))


class Unit:
    def __init__(self, file: Path, frama_c: FramaC) -> None:
        self.file = file
        self._frama_c = frama_c
        self._state: Path | None = None
        self._lock = threading.Lock()
        self.text = frama_c.preprocess(file, expand=True)
        self.key = cache.key(frama_c.identity, self.text)
        self._prefixes = set(re.findall(r"^#define HF_NAME (\w+)", self.text, re.M))
        self._origins = line_markers.origins(self.text)
        self._defined_at = {
            definition.name: self._origins[definition.lines.start - 1]
            for definition in c_scanner.definitions(self.text)
        }
        remembered = cache.load(self.key)
        parsed = Parsed(**remembered) if remembered else self._parse()
        self.parse_log = parsed.log
        self.printed = parsed.printed
        self.program = program.parse(parsed.printed, parsed.printed_with_libc)

    def _parse(self) -> Parsed:
        self._state = self._frama_c.new_folder() / "unit.sav"
        parsed = self._frama_c.parse(self.file, self.text, self._state)
        cache.store(self.key, dataclasses.asdict(parsed))
        return parsed

    def load_arguments(self) -> list[str]:
        """The arguments that give Frama-C this unit."""
        with self._lock:
            if self._state is None:
                self._parse()
        return [f"-load={self._state}"]

    def followed_by(self, code: str) -> list[str]:
        """The arguments that give Frama-C this unit with more code at its end."""
        return self._frama_c.arguments_for(f'{self.text}\n# 1 "<gate>"\n{code}')

    @functools.cached_property
    def active_lines(self) -> set[Location]:
        """The source lines that the unit's conditionals let through."""
        text = self._frama_c.preprocess(self.file, expand=False)
        lines = zip(line_markers.origins(text), text.split("\n"))
        return {origin for origin, line in lines if origin and line.strip()}

    @property
    def defined(self) -> list[Function]:
        functions = self.program.functions.values()
        return [each for each in functions if each.body is not None and not each.libc]

    @property
    def overlooked(self) -> list[str]:
        """The functions that the source defines, but that are not among those `defined`."""
        seen = {function.name for function in self.defined}
        return [
            name
            for name, where in self._defined_at.items()
            if where and name not in seen and not where.file.is_relative_to(self._frama_c.libc)
        ]

    def source_name(self, name: str) -> str:
        """The name as the template writes it, without the instance's prefix or an order's _by."""
        if where := self._defined_at.get(name):
            if not where.file.is_relative_to(paths.CONTAINERS):
                return name
            for definition in source_definitions(where.file):
                endings = (definition.name, f"{definition.name}_by")
                if where.line in definition.lines and name.endswith(endings):
                    return definition.name
        names = [name.removeprefix(f"{prefix}_") for prefix in self._prefixes]
        return min(names, key=len, default=name)

    def find(self, pattern: str) -> Location:
        """The first line of the unit's own text that matches, or else the unit's file."""
        for match in re.finditer(pattern, self.text):
            origin = self._origins[self.text.count("\n", 0, match.start())]
            if origin and origin.line and not origin.file.is_relative_to(self._frama_c.libc):
                return origin
        return Location(self.file)

    def locate(self, name: str) -> Location:
        """Where a function, an axiom or a clause is written."""
        written = rf"(?:\b{name}|HF_FN\({self.source_name(name)}\))"
        return self._defined_at.get(name) or self.find(rf"{written}\s*[(:{{]")

    def lines_of(self, function: Function) -> set[Location]:
        """The source lines of its definition that this unit holds."""
        start = self.locate(function.name)
        spans = (d.lines for d in source_definitions(start.file) if start.line in d.lines)
        lines = {Location(start.file, line) for line in next(spans, [start.line])}
        return lines & self.active_lines

    def in_library(self, function: Function) -> bool:
        """Whether the function is code of containers/, which a ledger must list."""
        where = self._defined_at.get(function.name)
        return where is not None and any(map(where.file.is_relative_to, paths.LIBRARY))

    def entry(self, function: Function, ledgers: Ledgers) -> Entry | None:
        where = self._defined_at.get(function.name)
        if where is None:
            return None
        return ledgers.entries.get((where.file, self.source_name(function.name)))

    def fingerprint(self, function: Function) -> tuple[str | None, ...]:
        """The text that a function's proof reads: its own, and its callees' contracts."""
        contracts = (callee.contract for callee in self.program.callees(function))
        return (function.header, function.contract, function.body, *contracts)
