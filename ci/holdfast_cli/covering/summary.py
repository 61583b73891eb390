"""The figures, the list of what is missed, and the lcov file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths, wording
from ..reports.model import Coverage, Finding, Function, Report, Run
from .counts import Counts


@dataclass(frozen=True)
class Figure:
    name: str
    covered: int
    total: int

    def __str__(self) -> str:
        # Rounded down, so that a figure which falls short never looks as if it did not.
        percent = 10000 * self.covered // max(self.total, 1) / 100
        return f"{self.covered:,} of {self.total:,} {self.name} ({percent:g}%)"


class Summary:
    def __init__(self, counts: Counts, functions: Mapping[Path, Sequence[Function]]) -> None:
        """It is of the files that `functions` has."""
        self.files = {file: counts.files[file] for file in functions}
        self.functions = functions
        runs = {
            "functions": [each.calls for some in functions.values() for each in some],
            "lines": [n for each in self.files.values() for n in each.lines.values()],
            "branches": [n for each in self.files.values() for n in each.branches.values()],
        }
        self.figures = [Figure(name, sum(map(bool, ns)), len(ns)) for name, ns in runs.items()]

    def __str__(self) -> str:
        return ", ".join(map(str, self.figures))

    def missed(self) -> Iterator[str]:
        for file, counts in self.files.items():
            text = files.read_text(file).split("\n")
            never = [each for each in self.functions[file] if each.calls == 0]
            inside = {line for each in never for line in range(each.line, each.last_line + 1)}
            found = [(each.line, f"function: {each.name}") for each in never]
            for line, runs in counts.lines.items():
                if runs == 0 and line not in inside:
                    found.append((line, f"line: {text[line - 1].strip()}"))
            for ((line, column), end, outcome), runs in counts.branches.items():
                if runs == 0 and line not in inside and line <= len(text):
                    code = text[line - 1][column - 1:end[1] - 1 if end[0] == line else None]
                    found.append((line, f"branch: never {str(outcome).lower()}: {code.rstrip()}"))
            for line, what in sorted(found):
                yield wording.printable(f"{paths.display(file)}:{line}: {what}".expandtabs())

    def _lcov(self) -> Iterator[str]:
        for file, counts in self.files.items():
            functions = self.functions[file]
            yield f"SF:{file}"
            yield from (f"FN:{each.line},{each.name}" for each in functions)
            yield from (f"FNDA:{each.calls},{each.name}" for each in functions)
            yield f"FNF:{len(functions)}\nFNH:{sum(each.calls > 0 for each in functions)}"
            numbers: Counter[int] = Counter()
            for ((line, _), _, _), runs in sorted(counts.branches.items()):
                yield f"BRDA:{line},0,{numbers[line]},{runs}"
                numbers[line] += 1
            yield f"BRF:{len(counts.branches)}\nBRH:{len(+counts.branches)}"
            yield from (f"DA:{line},{runs}" for line, runs in sorted(counts.lines.items()))
            yield f"LF:{len(counts.lines)}\nLH:{len(+counts.lines)}\nend_of_record"

    def write(self, out: Path) -> None:
        files.write_atomically(out / "missed.txt", "".join(f"{line}\n" for line in self.missed()))
        files.write_atomically(out / "lcov.info", "\n".join([*self._lcov(), ""]))

    def report(self, target: str, findings: list[Finding], notes: list[str]) -> Report:
        coverage = [
            Coverage(
                paths.stored(file),
                sorted(+counts.lines),
                sorted(line for line, runs in counts.lines.items() if runs == 0),
                sorted(start[0] for start, _, _ in +counts.branches),
                sorted(start[0] for (start, _, _), runs in counts.branches.items() if runs == 0),
                list(self.functions[file]),
            )
            for file, counts in self.files.items()
        ]
        counts = {each.name: each.total for each in self.figures}
        counts |= {f"{each.name}_covered": each.covered for each in self.figures}
        run = Run(target, "coverage", not findings, counts, None)
        sources = files.digests(each.file for each in coverage)
        return Report("coverage", [run], findings, coverage=coverage, sources=sources, notes=notes)
