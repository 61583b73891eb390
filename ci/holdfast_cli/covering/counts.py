"""Adding up llvm-cov's regions over every instance of a template.

llvm-cov's own summary takes the best instance's branches, and drops a line that any instance's
conditionals skip. Here a line or a branch counts once, and is covered if any instance covers it.
"""

import functools
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .. import c_scanner, files
from ..reports.model import Function

Position = tuple[int, int]
_CODE, _EXPANSION, _SKIPPED = 0, 1, 2
_BLANK = " \t{}"


class _Region(NamedTuple):
    start: Position
    end: Position
    runs: int
    kind: int


@dataclass
class FileCounts:
    lines: Counter[int] = field(default_factory=Counter)
    branches: Counter[tuple[Position, Position, bool]] = field(default_factory=Counter)
    """By the condition's start and end, and its outcome."""
    functions: dict[Position, Function] = field(default_factory=dict)
    """By where their bodies start. A name is that of the symbol."""


def _columns(lines: Iterable[str]) -> dict[int, int]:
    found = {}
    for number, line in enumerate(lines, 1):
        if (code := line.lstrip(_BLANK)).strip(_BLANK) not in ("", "else", "do"):
            found[number] = len(line) - len(code.removeprefix("else ")) + 1
    return found


@functools.cache
def statements(file: Path) -> dict[int, int]:
    """The lines that hold more than braces and comments, each with its first column of code."""
    return _columns(c_scanner.code_only(files.read_text(file)).split("\n"))


@functools.cache
def _statements_of_macros(file: Path) -> dict[int, int]:
    """Likewise, for the functions that a macro defines."""
    lines = _lines(file)
    is_continued = [False, *(line.rstrip().endswith("\\") for line in lines)]
    return _columns(
        line.rstrip().rstrip("\\") * within for line, within in zip(lines, is_continued)
    )


@functools.cache
def _lines(file: Path) -> list[str]:
    return c_scanner.without_comments(files.read_text(file)).split("\n")


def _ends_at(file: Path, brace: Position) -> bool:
    """Whether no code follows on its line."""
    return not "".join(_lines(file)[brace[0] - 1:brace[0]])[brace[1]:].strip(_BLANK + "\\")


@functools.cache
def _real(name: str) -> Path:
    return Path(os.path.realpath(name))


def _runs_at(regions: Sequence[_Region], position: Position) -> int | None:
    """None if this instance does not compile it."""
    around = [each for each in regions if each.start <= position < each.end]
    if not around or any(each.kind == _SKIPPED for each in around):
        return None
    return max(around, key=lambda each: (each.start, -each.end[0], -each.end[1])).runs


class Counts:
    def __init__(self, is_measured: Callable[[Path], bool]) -> None:
        self.files: dict[Path, FileCounts] = defaultdict(FileCounts)
        self._is_measured = functools.cache(is_measured)
        self._unused: dict[tuple[Path, Position], Any] = {}
        self._used: set[tuple[Path, Position]] = set()

    def add(self, export: Any) -> None:
        """Takes the JSON of `llvm-cov export`."""
        for function in export["data"][0]["functions"]:
            if not self._is_measured(file := _real(function["filenames"][0])):
                continue
            line, column, last_line, *_ = function["regions"][0]
            known = self.files[file].functions.get((line, column))
            calls = function["count"] + (known.calls if known else 0)
            self.files[file].functions[line, column] = Function(
                function["name"], line, last_line, calls
            )
            # A function that a unit never calls has one region, and none for what is skipped.
            if function["count"] == 0 and len(function["regions"]) == 1:
                self._unused[file, (line, column)] = function
            else:
                self._used.add((file, (line, column)))
                self._add_instance(file, function)

    def add_unused(self) -> None:
        """Call last. The lines of the functions that no unit calls then count as missed."""
        for key in self._unused.keys() - self._used:
            self._add_instance(key[0], self._unused[key])

    def _add_instance(self, file: Path, function: Any) -> None:
        regions: dict[int, list[_Region]] = defaultdict(list)
        for line, column, end_line, end_column, runs, index, _, kind in function["regions"]:
            if kind in (_CODE, _EXPANSION, _SKIPPED):
                regions[index].append(_Region((line, column), (end_line, end_column), runs, kind))
        lines = range(regions[0][0].start[0], regions[0][0].end[0] + 1) if regions[0] else range(0)
        columns = statements(file)
        columns = columns if any(line in columns for line in lines) else _statements_of_macros(file)
        for line in lines:
            # A short function's code follows its name on one line.
            position = max((line, columns.get(line, 0)), regions[0][0].start)
            is_heading = line == lines[0] and _ends_at(file, regions[0][0].start) and len(lines) > 1
            if line in columns and not is_heading:
                if (runs := _runs_at(regions[0], position)) is not None:
                    self.files[file].lines[line] += runs
        for line, column, end_line, end_column, true, false, index, *_ in function["branches"]:
            start, end = (line, column), (end_line, end_column)
            is_constant = true + false == 0 and _runs_at(regions[index], start)
            if self._is_measured(home := _real(function["filenames"][index])) and not is_constant:
                self.files[home].branches[start, end, True] += true
                self.files[home].branches[start, end, False] += false
