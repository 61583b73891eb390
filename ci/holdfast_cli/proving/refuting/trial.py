"""One file's runs, which are remembered for as long as nothing that they depend on changes."""

import contextlib
import functools
import os
import shutil
import tempfile
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ... import files, paths, tools
from ...contracts import cases, plans, programs, searching
from ...contracts.cases import Case
from ...contracts.programs import Programs
from ...contracts.reproducer import Build
from ...contracts.running import Runner, unrepeated
from ...contracts.tally import Tally
from ...errors import HoldfastError
from ...fuzzing import reading, selection
from ...fuzzing.msan.building import Skipped, gist
from ...fuzzing.subjects import Subject
from ...project import manifest
from ...triage import inputs
from .. import cache
from ..framac import FramaC
from ..request import Request
from ..user.source import Source

SEED = 1
# A function with an unproved goal gets this many times the runs of one without.
_UNPROVED_WEIGHT = 6
_OWN_FILES = (
    (paths.FUZZ / "contracts", "*.[ch]"),
    (paths.CONTAINERS / "holdfast", "*.*"),
    (paths.PROOFS / "plugin", "*.ml"),
    (Path(cases.__file__).parent, "*.py"),
    (Path(__file__).parent, "trial.py"),
)


@dataclass(frozen=True)
class Trial:
    obstacle: str = ""
    """Why nothing was run."""
    tally: Tally = Tally([], [])
    cases: list[Case] = field(default_factory=list)
    build: Build = Build("", [], [], False)
    notes: list[str] = field(default_factory=list)
    has_msan: bool = False
    sources: dict[str, str] = field(default_factory=dict)
    """The digests of the other files that its programs were built from."""

    @classmethod
    def restored(cls, data: Any) -> "Trial":
        parts = {
            "tally": Tally.restored(data["tally"]),
            "cases": [Case(**each) for each in data["cases"]],
            "build": Build(**data["build"]),
        }
        return cls(**{**data, **parts})


@functools.cache
def _own_identity() -> str:
    own = (file for folder, pattern in _OWN_FILES for file in sorted(folder.rglob(pattern)))
    found = (shutil.which(tool.name) for tool in (tools.CLANG, tools.SYMBOLIZER))
    dates = (f"{each} {os.stat(each).st_mtime_ns}" for each in found if each)
    return cache.key(*map(files.read_text, own), *dates)


def _regressions(file: Path) -> list[str]:
    folder = file.parent / "corpus" / file.stem / "regressions"
    return inputs.gather([folder], with_queues=False, are_traces=False) if folder.is_dir() else []


def _key(user: Source, name: str, request: Request, frama_c: FramaC) -> str:
    project = manifest.holding(user.file)
    listed = [files.read_text(project.file), *map(str, project.sources)] if project else []
    own = (str(each) + files.read_text(each) for each in sorted(user.files))
    stored = files.digests(_regressions(user.file))
    chosen = repr((name, request.functions, request.shard, stored, os.getcwd()))
    return cache.key(_own_identity(), frama_c.identity, chosen, *listed, *own)


def _remembered(key: str) -> Trial | None:
    try:
        trial = Trial.restored(cache.load(key))
    except (TypeError, KeyError, ValueError):
        return None
    return trial if files.digests(trial.sources) == trial.sources else None


def _run(subject: Subject, built: Programs, weights: dict[str, int], jobs: int) -> Trial:
    with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
        runner = Runner(subject, built, Path(folder, "records"))
        found = searching.scripts(runner, weights, SEED, searching.MOST_RUNS, 1, jobs)
        tally = Tally.read(built.plan, Path(folder, "records"))
    stored = _regressions(subject.sources[0])
    replays = dict(zip(stored, programs.each(runner.replay, stored, jobs)))
    found += [runner.shrunk(path, each.is_msan) for path, each in replays.items() if each.faults]
    every = programs.each(
        lambda script: list(cases.of_script(subject, runner, script)), found, jobs
    )
    notes = [
        f"a regression was not run: {each.refusal}" for each in replays.values() if each.refusal
    ]
    notes += unrepeated(every.count([]))
    notes += [built.msan.note] if isinstance(built.msan, Skipped) else []
    read = (file for each in built.others for file in reading.included(subject, each))
    return Trial(
        tally=tally,
        cases=[case for some in every for case in some],
        build=Build.of(built) if any(every) else Trial().build,
        notes=notes,
        has_msan=isinstance(built.msan, Path),
        sources=files.digests(str(each) for each in read if each.is_file()),
    )


class Pending:
    """It builds while the proof goes on, and runs once that has said where to look."""

    def __init__(
        self, user: Source, name: str, request: Request, frama_c: FramaC, pool: ThreadPoolExecutor
    ) -> None:
        self._file, self._request, self._frama_c = user.file, request, frama_c
        self._name, self._key = name, _key(user, name, request, frama_c)
        self._known = _remembered(self._key)
        self._built: Future[Programs] | None = None if self._known else pool.submit(self._build)

    @functools.cached_property
    def subject(self) -> Subject:
        name = self._name if os.path.isfile(self._name) else str(self._file)
        return selection.with_contracts(name, self._request.flags)

    def _build(self) -> Programs:
        tools.CLANG.path()
        plan = plans.read(self._file, self._frama_c)
        return programs.build(self.subject, plan, [], self._request.jobs)

    def finish(self, chosen: Collection[str], unproved: Collection[str]) -> Trial:
        if self._known or not self._built:
            return self._known or Trial()
        weights = {name: _UNPROVED_WEIGHT if name in unproved else 1 for name in chosen}
        try:
            trial = _run(self.subject, self._built.result(), weights, self._request.jobs)
        except HoldfastError as error:
            return Trial(gist(str(error)))
        cache.store(self._key, asdict(trial))
        return trial


@contextlib.contextmanager
def started(user: Source, name: str, request: Request, frama_c: FramaC) -> Iterator[Pending]:
    with ThreadPoolExecutor(1) as pool:
        yield Pending(user, name, request, frama_c, pool)
