"""The figures, the list of what is missed, and the lcov file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths
from ..proving.units import source_definitions
from ..reports.model import Coverage, Finding, Report, Run, identity
from .counts import Counts, FileCounts, statements

LEAST_PERCENT = {"functions": 100, "lines": 99, "branches": 97}


@dataclass(frozen=True)
class Figure:
    name: str
    covered: int
    total: int

    @property
    def is_met(self) -> bool:
        return self.total > 0 and 100 * self.covered >= LEAST_PERCENT[self.name] * self.total

    def __str__(self) -> str:
        # Rounded down, so that a figure which falls short never looks as if it did not.
        percent = 10000 * self.covered // max(self.total, 1) / 100
        return f"{self.covered:,} of {self.total:,} {self.name} ({percent:g}%)"


def _functions(file: Path, counts: FileCounts) -> dict[str, tuple[int, int]]:
    """Each one's line and calls. One that no target compiles is there too, and so is missed."""
    found: dict[str, tuple[int, int]] = {}
    for each in source_definitions(file):
        calls = next((counts.lines[line] for line in each.lines if counts.lines[line]), 0)
        line, others = found.get(each.name, (each.lines.start, 0))
        found[each.name] = (line, calls + others)
    return found


class Summary:
    def __init__(self, counts: Counts, measured: Sequence[Path]) -> None:
        self._files = {file: counts.files[file] for file in measured}
        calls = [n for each in self._files.items() for _, n in _functions(*each).values()]
        runs = {
            "functions": calls,
            "lines": [n for each in self._files.values() for n in each.lines.values()],
            "branches": [n for each in self._files.values() for n in each.branches.values()],
        }
        self.figures = [Figure(name, sum(map(bool, ns)), len(ns)) for name, ns in runs.items()]

    @property
    def not_compiled(self) -> int:
        """Lines of functions' bodies that no target's build holds, such as another platform's."""
        return sum(
            line in statements(file) and line not in counts.lines
            for file, counts in self._files.items()
            for each in source_definitions(file)
            for line in each.body
        )

    def missed(self) -> Iterator[str]:
        for file, counts in self._files.items():
            text = files.read_text(file).split("\n")
            never = {name: at for name, (at, n) in _functions(file, counts).items() if n == 0}
            inside = {n for d in source_definitions(file) if d.name in never for n in d.lines}
            found = [(line, f"function: {name}") for name, line in never.items()]
            for line, runs in counts.lines.items():
                if runs == 0 and line not in inside:
                    found.append((line, f"line: {text[line - 1].strip()}"))
            for ((line, column), end, outcome), runs in counts.branches.items():
                if runs == 0 and line not in inside:
                    code = text[line - 1][column - 1:end[1] - 1 if end[0] == line else None]
                    found.append((line, f"branch: never {str(outcome).lower()}: {code}"))
            yield from (f"{paths.display(file)}:{line}: {what}" for line, what in sorted(found))

    def lcov(self) -> Iterator[str]:
        for file, counts in self._files.items():
            functions = _functions(file, counts)
            yield f"SF:{file}"
            yield from (f"FN:{line},{name}" for name, (line, _) in functions.items())
            yield from (f"FNDA:{calls},{name}" for name, (_, calls) in functions.items())
            yield f"FNF:{len(functions)}\nFNH:{sum(calls > 0 for _, calls in functions.values())}"
            numbers: Counter[int] = Counter()
            for ((line, _), _, _), runs in sorted(counts.branches.items()):
                yield f"BRDA:{line},0,{numbers[line]},{runs}"
                numbers[line] += 1
            yield f"BRF:{len(counts.branches)}\nBRH:{len(+counts.branches)}"
            yield from (f"DA:{line},{runs}" for line, runs in sorted(counts.lines.items()))
            yield f"LF:{len(counts.lines)}\nLH:{len(+counts.lines)}\nend_of_record"

    def report(self, repeat: str) -> Report:
        coverage = [
            Coverage(
                paths.stored(file),
                sorted(+counts.lines),
                sorted(line for line, runs in counts.lines.items() if runs == 0),
                sorted(start[0] for start, _, _ in +counts.branches),
                sorted(start[0] for (start, _, _), runs in counts.branches.items() if runs == 0),
            )
            for file, counts in self._files.items()
        ]
        findings = [
            Finding(
                id=identity("containers", each.name, "coverage", each.name),
                target="containers",
                kind="coverage",
                check=each.name,
                title=f"coverage: {each}, below {LEAST_PERCENT[each.name]}%",
                details=["missed.txt lists what the corpus does not reach"],
                repeat=repeat,
            )
            for each in self.figures
            if not each.is_met
        ]
        counts = {each.name: each.total for each in self.figures}
        counts |= {f"{each.name}_covered": each.covered for each in self.figures}
        run = Run("containers", "coverage", not findings, counts, None)
        sources = files.digests(each.file for each in coverage)
        return Report("coverage", [run], findings, coverage=coverage, sources=sources)
