"""All that a report says of each function, beside its source."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import c_scanner, files, paths
from .model import Coverage, Finding, Mutant, Proof, Report


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    result: str
    """A class of the style sheet, or empty."""


@dataclass(frozen=True)
class FunctionEvidence:
    file: str
    name: str
    proof: Proof | None
    coverage: Coverage | None
    """Of its own lines."""
    mutants: list[Mutant]
    findings: list[Finding]
    lines: list[Line]

    @property
    def level(self) -> str:
        """What the ledger claims, unless this report shows otherwise."""
        if not self.proof:
            return "unknown"
        is_faulted = any(each.kind in _PROOF_KINDS for each in self.findings)
        if self.proof.proved < self.proof.goals or is_faulted:
            return "failed"
        return self.proof.level or "proved"

    @property
    def totals(self) -> "Totals":
        return Totals([self])


_PROOF_KINDS = ("unproved", "contract", "ignored", "unsound", "vacuous")


class Totals:
    def __init__(self, functions: Sequence[FunctionEvidence]) -> None:
        self.functions = functions
        self.levels = Counter(each.level for each in functions)
        proofs = [each.proof for each in functions if each.proof]
        self.goals, self.proved = sum(p.goals for p in proofs), sum(p.proved for p in proofs)
        coverage = [each.coverage for each in functions if each.coverage]
        self.lines_run = sum(len(each.lines_run) for each in coverage)
        self.lines = self.lines_run + sum(len(each.lines_missed) for each in coverage)
        self.branches_taken = sum(len(each.branches_taken) for each in coverage)
        self.branches = self.branches_taken + sum(len(each.branches_missed) for each in coverage)
        harmful = [m for each in functions for m in each.mutants if m.listed != "harmless"]
        self.mutants = len(harmful)
        self.killed = sum(each.is_killed for each in harmful)
        self.rejected = sum(each.proof == "rejected" for each in harmful)
        self.harmless = sum(len(each.mutants) for each in functions) - len(harmful)


def outdated(report: Report) -> list[str]:
    """The files that are not now as they were measured. Nothing is claimed of them."""
    now = files.digests(report.sources)
    return [file for file, digest in report.sources.items() if now.get(file) != digest]


def _within(coverage: Coverage, lines: set[int]) -> Coverage:
    lists = [coverage.lines_run, coverage.lines_missed]
    lists += [coverage.branches_taken, coverage.branches_missed]
    return Coverage(coverage.file, *([n for n in each if n in lines] for each in lists))


def _spans(text: list[str]) -> dict[str, set[int]]:
    """Each function's lines, with the comment and the contract that stand on it."""
    spans: dict[str, set[int]] = defaultdict(set)
    taken = 0
    for definition in c_scanner.definitions("\n".join(text)):
        first = definition.lines.start
        while first - 1 > taken and text[first - 2].strip():
            first -= 1
        spans[definition.name].update(range(first, definition.lines.stop))
        taken = definition.lines[-1]
    return spans


def _result(evidence: FunctionEvidence, number: int, is_annotation: bool) -> str:
    coverage = evidence.coverage
    if any(each.line == number for each in evidence.findings):
        return "failed"
    if coverage and number in coverage.lines_missed:
        return "missed"
    if coverage and number in coverage.lines_run:
        return "partial" if number in coverage.branches_missed else "run"
    if is_annotation and evidence.level in ("trusted", "unproved"):
        return "assumed"
    return "proved" if is_annotation and evidence.level in ("full", "safe", "proved") else ""


def _of_file(report: Report, file: str) -> Iterator[FunctionEvidence]:
    source = files.read_text(paths.ROOT / file)
    text, annotated = source.split("\n"), c_scanner.annotation_lines(source)
    proofs = {each.function: each for each in report.proofs if each.file == file}
    coverage = next((each for each in report.coverage if each.file == file), None)
    mutants = [each for each in report.mutants if each.file == file]
    findings = [each for each in report.findings if _is_same(each.file, file)]
    for name, span in _spans(text).items():
        evidence = FunctionEvidence(
            file,
            name,
            proofs.get(name),
            _within(coverage, span) if coverage else None,
            [each for each in mutants if each.function == name],
            [each for each in findings if each.line in span],
            [],
        )
        for number in sorted(span):
            result = _result(evidence, number, number in annotated)
            evidence.lines.append(Line(number, text[number - 1].rstrip("\r"), result))
        if evidence.proof or evidence.coverage or evidence.mutants:
            yield evidence


def _is_same(found_in: str, file: str) -> bool:
    """A finding's file is relative to wherever its run started."""
    parts = Path(found_in).parts
    return bool(parts) and (paths.ROOT / file).parts[-len(parts):] == parts


def by_container(report: Report) -> dict[str, Totals]:
    targets = {each.file: each.target for each in report.mutants}
    targets |= {each.file: each.target for each in report.proofs}
    groups: dict[str, list[FunctionEvidence]] = defaultdict(list)
    for file in sorted(report.sources.keys() - outdated(report)):
        for evidence in _of_file(report, file):
            known = evidence.proof.target if evidence.proof else targets.get(file)
            groups[known or Path(file).parent.name].append(evidence)
    return {name: Totals(groups[name]) for name in sorted(groups)}
