"""How much of a file's contracts its runs have tested: see hf_record in checks/checking.h."""

import struct
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import files, paths, wording
from .faults import brief
from .plans import LEMMA_PREFIX, Clause, Function, Plan

_RECORD = struct.Struct("=4Q96s")


@dataclass(frozen=True)
class Record:
    held: int = 0
    """For a function, the calls that ran."""
    failed: int = 0
    """For a function, the arguments that did not meet its precondition."""
    sampled: int = 0
    """For a function, the calls that other functions made."""
    unknown: int = 0
    """For a function, the calls that were abandoned."""
    why: str = ""

    @property
    def decided(self) -> int:
        return self.held + self.failed + self.sampled


def _records(file: Path, count: int) -> list[Record]:
    content = files.read_bytes(file) if file.exists() else b""
    rows = _RECORD.iter_unpack(content.ljust(count * _RECORD.size, b"\0")[:count * _RECORD.size])
    return [
        Record(a, b, c, d, why.partition(b"\0")[0].decode(errors="replace"))
        for a, b, c, d, why in rows
    ]


def place(clause: Clause) -> str:
    return f"{paths.display(clause.file)}:{clause.line}"


@dataclass(frozen=True)
class Tally:
    functions: list[tuple[Function, Record]]
    clauses: list[tuple[Clause, Record]]

    @classmethod
    def read(cls, plan: Plan, file: Path) -> "Tally":
        """The build under MemorySanitizer has a file of its own, and checks only a few clauses."""
        count = len(plan.clauses)
        usual, msan = (
            _records(e, count + len(plan.functions)) for e in (file, file.with_suffix(".msan"))
        )
        better = (a if a.decided or not b.decided else b for a, b in zip(usual, msan))
        return cls(list(zip(plan.functions, usual[count:])), list(zip(plan.clauses, better)))

    @classmethod
    def restored(cls, data: Any) -> "Tally":
        functions = [(Function(**each), Record(**record)) for each, record in data["functions"]]
        return cls(
            functions, [(Clause(**each), Record(**record)) for each, record in data["clauses"]]
        )

    def of(self, name: str) -> tuple[Function, Record] | None:
        return next((pair for pair in self.functions if pair[0].name == name), None)

    @property
    def calls(self) -> int:
        return sum(record.held for each, record in self.functions if not each.is_lemma)

    def why_not_run(self, function: Function, record: Record) -> str:
        """Empty if it was, on arguments that were made for it."""
        if function.obstacle or record.held:
            return function.obstacle
        if record.unknown:
            return record.why
        own = [
            (c, r) for c, r in self.clauses if c.function == function.name and c.kind == "requires"
        ]
        if not (record.failed and own):
            return "no arguments could be made for it" if not record.failed else "it was never met"
        clause, worst = max(
            own, key=lambda pair: pair[1].failed + pair[1].unknown + pair[1].sampled
        )
        if worst.failed > worst.unknown + worst.sampled:
            tries = wording.counted(record.failed, "attempt")
            return f"its precondition was never met in {tries}: {place(clause)}: {clause.text}"
        why = worst.why or "it ranges over too many values"
        return f"its precondition was never met, as {place(clause)} cannot be run: {why}"

    def functions_not_run(self, among: Collection[str]) -> Iterator[tuple[Function, str, bool]]:
        """Each with the reason, and whether other functions have called it."""
        for function, record in self.functions:
            if function.name in among and (why := self.why_not_run(function, record)):
                yield function, why, record.sampled > 0

    def clause_notes(self, among: Collection[str]) -> Iterator[str]:
        """For the functions that ran, the clauses that were not tested in full."""
        ran = {f.name for f, r in self.functions if f.name in among and (r.held or r.sampled)}
        lemmas = (c.function for c, r in self.clauses if c.kind == "lemma" and not r.decided)
        if left := [each.removeprefix(LEMMA_PREFIX) for each in lemmas if each in ran]:
            yield f"cannot be run: the lemma{'s' * (len(left) > 1)} {', '.join(left)}"
        for clause, record in self.clauses:
            if clause.function not in ran or clause.kind in ("requires", "lemma"):
                continue
            where = f"{place(clause)}: {brief(clause)}"
            if not record.decided and (record.unknown or clause.kind == "other"):
                yield f"cannot be run: {where}: {record.why or 'it is of a kind that is not run'}"
            elif not record.decided and clause.kind not in ("variant", "decreases"):
                yield f"never reached: {where}"
            elif record.unknown > record.decided // 10:
                share = f"{record.unknown:,} of {record.unknown + record.decided:,} times"
                yield f"undecided {share}: {where}: {record.why}"
            elif record.sampled > record.decided // 10:
                yield f"tried on a sample of its quantifier's values: {where}"

    def function_notes(self, among: Collection[str]) -> Iterator[str]:
        for function, record in self.functions:
            if function.name in among and record.held and record.unknown > record.held // 10:
                share = f"{record.unknown:,} of {record.unknown + record.held:,}"
                yield f"{function.name}: {share} calls were given up, since {record.why}"
