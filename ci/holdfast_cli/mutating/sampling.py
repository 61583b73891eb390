"""Choosing the mutants: those of a target's ledger that the fuzz builds hold, and that compile."""

import dataclasses
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import paths, processes
from ..fuzzing import compiling, programs
from ..fuzzing.programs import Engine
from ..fuzzing.subjects import Subject
from ..proving import cache, line_markers
from ..proving.ledger import Entry, Ledgers
from ..proving.results import Location
from . import edits, scratch
from .edits import Edit

# The fuzz target whose sample takes the functions of a ledger that has none of its own.
_HOSTS = {"strings": "set"}
_USUAL_HOST = "array"


@dataclass(frozen=True)
class Pick:
    target: str
    edit: Edit
    entry: Entry
    compiled_in: tuple[Subject, ...]
    """Its own target first, if that holds it."""

    @property
    def name(self) -> tuple[str, str, str]:
        return (paths.stored(self.edit.file), self.edit.function, self.edit.change)

    @property
    def proved_in(self) -> str:
        return self.entry.target if self.entry.target in _HOSTS else self.target


class Sampler:
    def __init__(self, subjects: Sequence[Subject], ledgers: Ledgers, jobs: int) -> None:
        """Takes every target, since one may reach what another's corpus does not."""
        self._ledgers = ledgers
        self._targets = {subject.name for subject in subjects}
        self._holders: dict[Location, dict[Subject, Path]] = defaultdict(dict)
        units = [(subject, source) for subject in subjects for source in subject.sources]
        for (subject, source), lines in zip(units, processes.in_parallel(_lines, units, jobs)):
            for line in lines:
                self._holders[line].setdefault(subject, source)

    def _host(self, entry: Entry) -> str:
        name = entry.target
        return name if name in self._targets else _HOSTS.get(name, _USUAL_HOST)

    def candidates(self, target: str) -> Iterator[Pick]:
        entries = {
            key: each for key, each in self._ledgers.entries.items() if self._host(each) == target
        }
        for file in sorted({file for file, _ in entries}):
            for edit in edits.of_file(file):
                holders = self._holders.get(Location(file, edit.line))
                if holders and (entry := entries.get((file, edit.function))):
                    ordered = sorted(holders, key=lambda subject: subject.name != target)
                    yield Pick(target, edit, entry, tuple(ordered))

    def _compiles(self, pick: Pick) -> bool:
        subject = pick.compiled_in[0]
        source = self._holders[Location(pick.edit.file, pick.edit.line)][subject]
        with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
            copy = scratch.with_one(pick.edit, Path(folder, "containers"))
            mutated = dataclasses.replace(subject, containers=copy)
            flags = programs.subject_unit(mutated, Engine.LIBFUZZER, source).flags
            return compiling.is_accepted(source, flags)

    def sample(self, target: str, count: int, seed: int, functions: Sequence[str]) -> list[Pick]:
        """Each is ranked by its own name, so an edit elsewhere leaves it in the sample."""
        every = self.candidates(target)
        wanted = [each for each in every if each.edit.function in functions or not functions]
        picks: list[Pick] = []
        for pick in sorted(wanted, key=lambda each: cache.key(str(seed), *each.name)):
            if len(picks) < count and self._compiles(pick):
                picks.append(pick)
        return sorted(picks, key=lambda pick: (pick.edit.file, pick.edit.span))


def _lines(unit: tuple[Subject, Path]) -> set[Location]:
    text = compiling.preprocess(programs.subject_unit(unit[0], Engine.LIBFUZZER, unit[1]))
    lines = zip(line_markers.origins(text), text.split("\n"))
    return {at for at, line in lines if at and line.strip()}
