"""Adding up llvm-cov's regions over every instance of a template.

llvm-cov's own summary takes the best instance's branches, and drops a line that any instance's
conditionals skip. Here a line or a branch counts once, and is covered if any instance covers it.
"""

import functools
import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .. import c_scanner, files, paths

Position = tuple[int, int]
_CODE, _EXPANSION, _SKIPPED = 0, 1, 2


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


@functools.cache
def statements(file: Path) -> dict[int, int]:
    """The lines that hold more than braces and comments, each with its first column of code."""
    found = {}
    for number, line in enumerate(c_scanner.code_only(files.read_text(file)).split("\n"), 1):
        if (code := line.lstrip(" {}")).strip(" {}") not in ("", "else", "do"):
            found[number] = len(line) - len(code.removeprefix("else ")) + 1
    return found


@functools.cache
def _in_library(name: str) -> Path | None:
    file = Path(os.path.realpath(name))
    return file if any(map(file.is_relative_to, paths.LIBRARY)) else None


def _runs_at(regions: Sequence[_Region], position: Position) -> int | None:
    """None if this instance does not compile it."""
    around = [each for each in regions if each.start <= position < each.end]
    if not around or any(each.kind == _SKIPPED for each in around):
        return None
    return max(around, key=lambda each: (each.start, -each.end[0], -each.end[1])).runs


class Counts:
    def __init__(self) -> None:
        self.files: dict[Path, FileCounts] = defaultdict(FileCounts)

    def add(self, export: Any) -> None:
        """Takes the JSON of `llvm-cov export`."""
        for function in export["data"][0]["functions"]:
            # A function that a unit never calls has one region, and none for what is skipped.
            is_placeholder = function["count"] == 0 and len(function["regions"]) == 1
            if (file := _in_library(function["filenames"][0])) and not is_placeholder:
                self._add_instance(file, function)

    def _add_instance(self, file: Path, function: Any) -> None:
        regions: dict[int, list[_Region]] = defaultdict(list)
        for line, column, end_line, end_column, runs, index, _, kind in function["regions"]:
            if kind in (_CODE, _EXPANSION, _SKIPPED):
                regions[index].append(_Region((line, column), (end_line, end_column), runs, kind))
        for line in range(regions[0][0].start[0], regions[0][0].end[0] + 1) if regions[0] else []:
            column = statements(file).get(line)
            if column and (runs := _runs_at(regions[0], (line, column))) is not None:
                self.files[file].lines[line] += runs
        for line, column, end_line, end_column, true, false, index, *_ in function["branches"]:
            start, end = (line, column), (end_line, end_column)
            is_constant = true + false == 0 and _runs_at(regions[index], start)
            if (home := _in_library(function["filenames"][index])) and not is_constant:
                self.files[home].branches[start, end, True] += true
                self.files[home].branches[start, end, False] += false
