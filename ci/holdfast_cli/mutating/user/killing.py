"""Whether a subject's inputs, or else a short fuzz run, notice a mutant."""

import contextlib
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from ... import files, processes
from ...errors import DoesNotStart
from ...fuzzing import corpus, engines, programs, replaying
from ...fuzzing.budgets import Budget
from ...fuzzing.corpus import Corpus
from ...fuzzing.programs import Engine, Programs
from ...fuzzing.subjects import Ordinary, Subject
from ...ordinary import building, dictionaries, launching
from ...ordinary.running import Runner
from ...progress import Progress
from ...triage import trials

_AT_ONCE = 500
_ENGINE = Engine.LIBFUZZER


class Build(Protocol):
    programs: set[Path]

    def passing(self, named: Sequence[str], jobs: int) -> list[str]:
        ...

    def pass_together(self, named: Sequence[str]) -> bool:
        ...

    def job(self, seeds: Sequence[str], budget: Budget, folder: Path) -> engines.Job:
        ...


class _OfTraces:
    def __init__(self, built: Programs) -> None:
        self._built = built
        self.programs = {built.replay, built.triage, *built.fuzzers.values()}

    def passing(self, named: Sequence[str], jobs: int) -> list[str]:
        parts = trials.batches(named, 1)
        tried = (each for part in parts for each in trials.classify(self._built.triage, part))
        return [each.path for each in tried if not (each.failure or each.refusal)]

    def pass_together(self, named: Sequence[str]) -> bool:
        return replaying.run_all(self._built.replay, named, {}) is None

    def job(self, seeds: Sequence[str], budget: Budget, folder: Path) -> engines.Job:
        contents = [corpus.STARTER, *corpus.binary_forms(self._built.triage, seeds)]
        start, work = Corpus(folder / "corpus", contents), folder / "work"
        return engines.job_for_traces(
            _ENGINE, self._built, start, budget, work, {}, passes_over=True
        )


class _OfBytes:
    def __init__(self, subject: Subject, target: Ordinary, program: Path) -> None:
        self._target, self._runner = target, Runner(subject, program)
        self.programs = {program}

    def passing(self, named: Sequence[str], jobs: int) -> list[str]:
        return [each.path for each in self._runner.in_batches(named, jobs) if each.has_passed]

    def pass_together(self, named: Sequence[str]) -> bool:
        return self._runner.together(named) is not None

    def job(self, seeds: Sequence[str], budget: Budget, folder: Path) -> engines.Job:
        start = Corpus(folder / "corpus", [files.read_bytes(Path(each)) for each in seeds])
        words = dictionaries.words(self._target.dictionary) if self._target.dictionary else []
        work = folder / "work"
        launch = launching.launch(_ENGINE, self._target, words, launching.Known(), budget, work)
        return engines.Job(_ENGINE, self._runner.program, start, budget, work, launch)


def build(subject: Subject, jobs: int, progress: Progress) -> Build:
    if subject.ordinary:
        return _OfBytes(
            subject, subject.ordinary, building.build(subject, [], jobs, progress).replay
        )
    return _OfTraces(programs.build(subject, [_ENGINE], jobs, progress))


class Killer:
    """Only an input that passes without the mutant can kill it."""

    def __init__(
        self, subject: Subject, named: Sequence[str], jobs: int, progress: Progress
    ) -> None:
        self.usual = build(subject, jobs, progress)
        self._inputs = self.usual.passing(named, jobs)

    def _is_noticed(self, mutated: Build, named: Sequence[str]) -> bool:
        with contextlib.suppress(DoesNotStart):  # The mutant may be in code that runs first.
            if mutated.pass_together(named):
                return False
        return self.usual.pass_together(named)

    def verdict(self, mutated: Build, budget: Budget, killers: Corpus) -> str:
        """As `Mutant.fuzzer` has it. An input that fuzzing finds is added to `killers`."""
        parts = processes.batches(self._inputs, _AT_ONCE)
        if any(self._is_noticed(mutated, part) for part in parts):
            return "corpus"
        with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
            job = mutated.job(self._inputs, budget, Path(folder))
            engines.run(job, lambda _: None)
            innocent = self.usual.passing(list(map(str, engines.saved_inputs(job.folder))), 1)
            fatal = sorted({*innocent} - {*mutated.passing(innocent, 1)})
            for path in fatal[:1]:
                killers.add_crash(files.read_bytes(Path(path)))
        return "fuzzing" if fatal else "survived"
