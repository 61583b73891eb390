"""One run of `holdfast fuzz`: build, replay the corpus, then fuzz with each engine."""

import contextlib
import fcntl
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .. import files, paths, processes, tools
from ..errors import Interrupted, UsageError
from ..progress import Progress
from . import engines, findings, programs, replaying
from .engines import Budget
from .programs import Engine, Programs
from .subjects import Subject
from .tally import Counts

# Operation 0. afl-fuzz will not start without a seed that has something in it.
_STARTER = bytes(2)


@dataclass(frozen=True)
class Request:
    subjects: Sequence[Subject]
    engines: Sequence[Engine]
    budget: Budget
    jobs: int
    out: Path


@dataclass
class Stage:
    """The corpus's replay, or one engine's run."""

    subject: str
    title: str
    counts: Counts
    seconds: float | None = None
    found: list[findings.Finding] = field(default_factory=list)


@dataclass(frozen=True)
class _Prepared:
    subject: Subject
    programs: Programs
    work: Path

    @property
    def replay(self) -> Path:
        """A name that outlives an edit, for the command that repeats a finding."""
        return self.work / "replay"

    @property
    def seeds(self) -> list[Path]:
        return [self.work / "starter", *self.subject.seeds]


@contextlib.contextmanager
def _alone_in(out: Path) -> Iterator[None]:
    with (files.make_directory(out / "work") / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(
                f"another run is using {paths.display(out)}: wait for it, or give another --out"
            ) from None
        yield


def _clear(work: Path) -> None:
    """Removes an earlier run's folder, and never one of the user's that has the same name."""
    if (work / "starter").exists():
        shutil.rmtree(work)
    elif work.exists() and any(work.iterdir()):
        raise UsageError(f"{paths.display(work)} holds other files: give another --out")


def _prepare(subject: Subject, request: Request, progress: Progress) -> _Prepared:
    built = programs.build(subject, request.engines, request.jobs, progress)
    prepared = _Prepared(subject, built, request.out / "work" / subject.name)
    _clear(prepared.work)
    files.write_atomically(prepared.work / "starter", _STARTER)
    prepared.replay.symlink_to(built.replay)
    return prepared


def _keep(prepared: _Prepared, traces: Sequence[Path], out: Path) -> list[findings.Finding]:
    """AFL++ may save a few more inputs as it stops. The shortest stands for them."""
    shortest = sorted(traces, key=lambda trace: trace.stat().st_size)[:1]
    return [findings.keep(prepared.subject.name, prepared.replay, each, out) for each in shortest]


def _replay_corpus(prepared: _Prepared, out: Path) -> Stage:
    counts, failed = replaying.first_failure(prepared.replay, prepared.seeds, prepared.work)
    found = _keep(prepared, [failed] if failed else [], out)
    return Stage(prepared.subject.name, "corpus", counts, None, found)


def _fuzz(prepared: _Prepared, engine: Engine, request: Request, progress: Progress) -> Stage:
    name = prepared.subject.name
    folder = prepared.work / engine.value
    with progress.task(f"{name}: fuzzing with {engine.title}", 1) as task:
        outcome = engines.run(
            engine, prepared.programs, prepared.seeds, request.budget, folder, task
        )
    found = _keep(prepared, engines.saved_inputs(folder), request.out)
    return Stage(name, engine.title, outcome.counts, outcome.seconds, found)


def _require_tools(chosen: Sequence[Engine]) -> None:
    afl = [tools.AFL_CC, tools.AFL_FUZZ] if Engine.AFL in chosen else []
    for tool in [tools.CLANG, tools.SYMBOLIZER, *afl]:
        tool.path()


def run(request: Request, progress: Progress) -> list[Stage]:
    """The stages come grouped by subject. One whose corpus fails is not fuzzed."""
    engines.clear_environment()
    _require_tools(request.engines)
    with _alone_in(request.out):
        prepared = [_prepare(subject, request, progress) for subject in request.subjects]
        stages = [_replay_corpus(each, request.out) for each in prepared]
        passed = [each for each, stage in zip(prepared, stages) if not stage.found]
        runs = [(each, engine) for each in passed for engine in request.engines]
        try:
            stages += processes.in_parallel(
                lambda pair: _fuzz(*pair, request, progress), runs, request.jobs
            )
        except Interrupted:
            for each, engine in runs:
                saved = engines.saved_inputs(each.work / engine.value)
                for finding in _keep(each, saved, request.out):
                    progress.note(finding.summary)
            raise
    order = [subject.name for subject in request.subjects]
    return sorted(stages, key=lambda stage: order.index(stage.subject))
