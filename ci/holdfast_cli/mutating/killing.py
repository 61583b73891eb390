"""Whether the corpus, or else a short fuzz run, notices a mutant."""

import dataclasses
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .. import files, paths, wording
from ..errors import UsageError
from ..fuzzing import corpus, engines, programs, replaying
from ..fuzzing.budgets import Budget
from ..fuzzing.programs import Engine, Programs
from ..fuzzing.subjects import Subject
from ..progress import Progress
from ..proving import cache
from ..triage import inputs
from . import scratch
from .sampling import Pick


def identity(budget: Budget, flags: Sequence[str]) -> str:
    """Of all that an answer depends on, but the mutant."""
    folders = (*paths.LIBRARY, paths.FUZZ, paths.CORPUS, Path(__file__).parent)
    names = (paths.stored(file) for folder in folders for file in folder.rglob("*"))
    digests = files.digests(name for name in names if "__pycache__" not in name)
    return cache.key(str(budget), *flags, *digests, *digests.values())


def _traces(subject: Subject) -> list[str]:
    return inputs.gather(subject.stored, with_queues=True)


def _require_passing(subject: Subject, built: Programs, traces: Sequence[str]) -> None:
    """If the code fails as it is, a failure says nothing of a mutant."""
    if traces and (failed := replaying.run_all(built.replay, traces, {scratch.SWITCH: "0"})):
        repeat = wording.command(subject.command("replay", Path(failed)))
        raise UsageError(f"{subject.name} fails with no mutant, so there is no verdict: {repeat}")


class Killer:
    def __init__(self, picks: Sequence[Pick], out: Path, jobs: int, progress: Progress) -> None:
        """Builds the targets that hold any of `picks`."""
        self._numbers = {pick.name: str(number) for number, pick in enumerate(picks, 1)}
        self._out = out
        copy = out / "scratch"
        flags = ("-O0", *scratch.with_all([pick.edit for pick in picks], copy))
        self._built = {}
        for subject in dict.fromkeys(each for pick in picks for each in pick.compiled_in):
            mutated = dataclasses.replace(subject, containers=copy, flags=(*flags, *subject.flags))
            self._built[subject] = programs.build(mutated, [Engine.LIBFUZZER], jobs, progress)
            _require_passing(subject, self._built[subject], _traces(subject))

    def _fuzzing_kills(self, subject: Subject, env: dict[str, str], budget: Budget) -> bool:
        built = self._built[subject]
        with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
            seeds = [corpus.STARTER, *corpus.binary_forms(built.triage, _traces(subject))]
            start = corpus.Corpus(Path(folder, "corpus"), seeds)
            job = engines.job_for_traces(
                Engine.LIBFUZZER, built, start, budget, Path(folder, "work"), env
            )
            engines.run(job, lambda _: None)
            killers = corpus.Corpus(self._out / "killers" / subject.name)
            saved = engines.saved_inputs(job.folder)
            kept = [str(killers.add_crash(files.read_bytes(each))) for each in saved]
        _require_passing(subject, built, kept)
        return bool(kept)

    def verdict(self, pick: Pick, budget: Budget) -> str:
        """As `Mutant.fuzzer` has it."""
        env = {scratch.SWITCH: self._numbers[pick.name]}
        for subject in pick.compiled_in:
            traces = _traces(subject)
            if traces and replaying.run_all(self._built[subject].replay, traces, env):
                return "corpus"
        return "fuzzing" if self._fuzzing_kills(pick.compiled_in[0], env, budget) else "survived"
