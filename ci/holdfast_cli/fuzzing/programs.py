"""Which sources, with which flags, make each program that a subject needs."""

import enum
import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths, processes, tools
from ..progress import Progress
from . import compiling
from .compiling import Unit
from .subjects import CXX_SUFFIXES, Subject

_ENGINE = paths.FUZZ / "engine"
_DRIVERS = _ENGINE / "drivers"
_COMMON = ("-O1", "-gline-tables-only", "-fno-omit-frame-pointer", f"-I{paths.FUZZ}")
# UBSan would otherwise print and carry on. AFL_USE_UBSAN would trap with no message.
_SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")


class Engine(enum.Enum):
    LIBFUZZER = "libfuzzer"
    AFL = "afl"

    @property
    def title(self) -> str:
        return "libFuzzer" if self is Engine.LIBFUZZER else "AFL++"

    @property
    def compiler(self) -> tools.Tool:
        return tools.CLANG if self is Engine.LIBFUZZER else tools.AFL_CC


# Two like stores that are merged into one have no line, and their crashes could not be told apart.
_TRUE_LINES = ("-mllvm", "-simplifycfg-sink-common=false", "-mllvm", "-enable-tail-merge=false")
# The mutator makes no use of traced comparisons, and they are slow.
_COVERAGE = {
    Engine.LIBFUZZER: ("-fsanitize=fuzzer-no-link", "-fno-sanitize-coverage=trace-cmp,stack-depth"),
    Engine.AFL: (),
}


@dataclass(frozen=True)
class Programs:
    replay: Path
    triage: Path
    fuzzers: dict[Engine, Path]
    afl_mutator: Path | None


@dataclass(frozen=True)
class _Recipe:
    linker: tools.Tool
    units: tuple[Unit, ...]
    flags: tuple[str, ...]


def subject_unit(subject: Subject, engine: Engine, source: Path) -> Unit:
    is_cxx = source.suffix in CXX_SUFFIXES
    own = [f for f in subject.flags if not f.startswith("-std=") or ("++" in f) == is_cxx]
    standard = "-std=gnu++17" if is_cxx else "-std=gnu11"
    instrumented = (*_SANITIZERS, *_TRUE_LINES, *_COVERAGE[engine])
    flags = (standard, *_COMMON, f"-I{subject.containers}", *instrumented, *own)
    return Unit(engine.compiler, source, flags)


@functools.cache
def _harness_digest() -> str:
    folders = (_ENGINE, paths.FUZZ / "holdfast", paths.FUZZ / "models")
    names = (paths.stored(file) for folder in folders for file in folder.rglob("*.[ch]"))
    return "".join(files.digests(names).values())


def _harness_unit(source: Path, *flags: str) -> Unit:
    return Unit(tools.CLANG, source, ("-std=c11", *_COMMON, *flags), _harness_digest())


def _program(subject: Subject, engine: Engine, own: Sequence[Path], *link_flags: str) -> _Recipe:
    """The engine and the models are the same objects in every program. They get no coverage, which
    would reward the harness's own paths, and none of the user's flags, which may rename malloc."""
    shared = [*sorted(_ENGINE.glob("*.c")), *sorted((paths.FUZZ / "models").glob("*.c"))]
    shared += sorted((_ENGINE / "adapters").glob("*.c")) if subject.is_adapter else []
    shared += [_DRIVERS / "session.c", *own]
    units = [subject_unit(subject, engine, source) for source in subject.sources]
    units += [_harness_unit(source, *_SANITIZERS) for source in shared]
    linker = engine.compiler
    if any(source.suffix in CXX_SUFFIXES for source in subject.sources):
        linker = tools.Tool(f"{linker.name}++", linker.package)
    return _Recipe(linker, tuple(units), (*_SANITIZERS, *link_flags, *subject.flags))


def _afl_mutator() -> _Recipe:
    """afl-fuzz loads it, so it has no sanitizer."""
    sources = [_ENGINE / f"{name}.c" for name in ("generator", "mutator", "support", "trace")]
    units = [_harness_unit(source, "-fPIC") for source in [*sources, _DRIVERS / "afl_mutator.c"]]
    return _Recipe(tools.CLANG, tuple(units), ("-shared",))


def _clear_environment() -> None:
    """A user's settings for these tools would silently change what a run means."""
    for name in list(os.environ):
        locates_afl = name in ("AFL_PATH", "AFL_CC", "AFL_CXX")
        if name.endswith("SAN_OPTIONS") or (name.startswith("AFL_") and not locates_afl):
            del os.environ[name]


def build(subject: Subject, engines: Sequence[Engine], jobs: int, progress: Progress) -> Programs:
    """Triage reads libFuzzer's coverage, so those objects are built whatever the engines are."""
    needs_afl = [tools.AFL_CC, tools.AFL_FUZZ] if Engine.AFL in engines else []
    for tool in [tools.CLANG, tools.SYMBOLIZER, *needs_afl]:
        tool.path()
    _clear_environment()
    triage = sorted((_ENGINE / "triage").glob("*.c"))
    replay = [_ENGINE / "triage" / "input.c", _DRIVERS / "replay.c"]
    recipes = {
        "replay": _program(subject, Engine.LIBFUZZER, replay),
        "triage": _program(subject, Engine.LIBFUZZER, [*triage, _DRIVERS / "triage.c"]),
    }
    if Engine.LIBFUZZER in engines:
        recipes["libfuzzer"] = _program(
            subject, Engine.LIBFUZZER, [_DRIVERS / "libfuzzer.c"], "-fsanitize=fuzzer"
        )
    if Engine.AFL in engines:
        recipes["afl"] = _program(subject, Engine.AFL, [_DRIVERS / "afl.c"])
        recipes["mutator.so"] = _afl_mutator()
    units = list(dict.fromkeys(unit for recipe in recipes.values() for unit in recipe.units))

    with progress.task(f"{subject.name}: building", len(units)) as task:

        def compile_unit(unit: Unit) -> Path:
            product = compiling.compile_unit(unit)
            task.advance()
            return product

        objects = dict(zip(units, processes.in_parallel(compile_unit, units, jobs)))

        def link(name: str) -> Path:
            recipe = recipes[name]
            inputs = [objects[unit] for unit in recipe.units]
            return compiling.link(recipe.linker, inputs, recipe.flags, name)

        linked = dict(zip(recipes, processes.in_parallel(link, recipes, jobs)))
    fuzzers = {engine: linked[engine.value] for engine in engines}
    return Programs(linked["replay"], linked["triage"], fuzzers, linked.get("mutator.so"))
