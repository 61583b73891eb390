"""All that a report says of each function, beside its source."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import c_scanner, files, paths
from . import placing
from .model import Coverage, Finding, Function, Mutant, Proof, Report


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
        self.put_to_proof = sum(each.proof != "untried" for each in harmful)
        self.rejected = sum(each.proof == "rejected" for each in harmful)
        self.harmless = sum(len(each.mutants) for each in functions) - len(harmful)


def outdated(report: Report) -> list[str]:
    """The files that are not now as they were measured. Nothing is claimed of them."""
    now = files.digests(report.sources)
    return [file for file, digest in report.sources.items() if now.get(file) != digest]


def _split(coverage: Coverage, spans: Mapping[str, set[int]]) -> dict[str, Coverage]:
    owners: dict[int, list[str]] = defaultdict(list)
    for name, span in spans.items():
        for number in span:
            owners[number].append(name)
    parts = {name: Coverage(coverage.file, [], [], [], []) for name in spans}
    for kind in ("lines_run", "lines_missed", "branches_taken", "branches_missed"):
        for number in getattr(coverage, kind):
            for name in owners[number]:
                getattr(parts[name], kind).append(number)
    return parts


def _spans(text: list[str], measured: Sequence[Function]) -> dict[str, set[int]]:
    """Each function's lines, with the comment and the contract that stand on it.

    Only the compiler can find those of C++, and those that a macro defines.
    """
    spans: dict[str, set[int]] = defaultdict(set)
    taken = 0
    for definition in c_scanner.definitions("\n".join(text)):
        first = definition.lines.start
        while first - 1 > taken and text[first - 2].strip():
            first -= 1
        spans[definition.name].update(range(first, definition.lines.stop))
        taken = definition.lines[-1]
    scanned = set().union(*spans.values())
    for each in (each for each in measured if each.line not in scanned):
        spans[each.name].update(range(max(each.line, 1), min(each.last_line, len(text)) + 1))
    return spans


def _result(evidence: FunctionEvidence, number: int, is_annotation: bool) -> str:
    coverage = evidence.coverage
    if any(_line_in(evidence.file, each) == number for each in evidence.findings):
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
    findings = [(at, e) for e in (*report.findings, *report.known) if (at := _line_in(file, e))]
    spans = _spans(text, coverage.functions if coverage else [])
    covered = _split(coverage, spans) if coverage else {}
    for name, span in spans.items():
        evidence = FunctionEvidence(
            file,
            name,
            proofs.get(name),
            covered.get(name),
            [each for each in mutants if each.function == name],
            [each for line, each in findings if line in span],
            [],
        )
        for number in sorted(span):
            result = _result(evidence, number, number in annotated)
            evidence.lines.append(Line(number, text[number - 1].rstrip("\r"), result))
        if evidence.proof or evidence.coverage or evidence.mutants:
            yield evidence


@functools.cache
def shown_path(file: str) -> str:
    """Of a file as a report stores it."""
    return placing.in_repository(file) if Path(file).is_absolute() else file


def _line_in(file: str, finding: Finding) -> int:
    """0 if it is in another. Its file is relative to a folder that may have moved."""
    at = finding.location or finding
    parts = Path(at.file).parts
    return at.line if parts and (paths.ROOT / file).parts[-len(parts):] == parts else 0


def _group(evidence: FunctionEvidence, targets: Mapping[str, str]) -> str:
    if not any(map((paths.ROOT / evidence.file).is_relative_to, paths.LIBRARY)):
        return shown_path(evidence.file)
    known = evidence.proof.target if evidence.proof else targets.get(evidence.file)
    return known or Path(evidence.file).parent.name


def grouped(report: Report) -> dict[str, Totals]:
    """By the user's files, and by Holdfast's own containers."""
    targets = {each.file: each.target for each in report.mutants}
    targets |= {each.file: each.target for each in report.proofs}
    groups: dict[str, list[FunctionEvidence]] = defaultdict(list)
    for file in sorted(report.sources.keys() - outdated(report)):
        for evidence in _of_file(report, file):
            groups[_group(evidence, targets)].append(evidence)
    return {name: Totals(groups[name]) for name in sorted(groups)}
