"""Reading holdfast.toml."""

import functools
import glob
import os
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from .. import paths
from ..errors import UsageError
from ..fuzzing.flags import SOURCE_SUFFIXES, expand
from ..fuzzing.subjects import Ordinary
from ..tools import Tool
from . import document, flag_paths
from .database import Database
from .document import Value

_TOP = ("compile_commands", "flags", "sources", "fuzz", "prove", "known")
_ENTRY = ("file", "flags", "sources")
_FOR_ORDINARY = ("corpus", "dictionary", "max_len", "timeout")
_LONGEST_TIMEOUT = 3600


@dataclass(frozen=True)
class Entry:
    """A [[fuzz]] or a [[prove]], with only what it adds."""

    file: Path
    flags: tuple[str, ...] = ()
    sources: tuple[Path, ...] = ()
    ordinary: Ordinary = Ordinary()
    ordinary_key: Value | None = None
    """The first that only an ordinary target takes."""


@dataclass(frozen=True, eq=False)
class Project:
    file: Path
    flags: tuple[str, ...]
    sources: tuple[Path, ...]
    fuzzed: tuple[Entry, ...]
    proved: tuple[Entry, ...]
    known: Mapping[str, str]
    """Why each finding is accepted, by its id."""
    compile_commands: Value | None
    database: Database | None

    @property
    def root(self) -> Path:
        return self.file.parent

    def name_of(self, file: Path) -> str:
        """The same on every machine."""
        return os.path.relpath(file, self.root)

    def files_under(self, table: Literal["fuzz", "prove"]) -> list[str]:
        """For a command that has been given no name."""
        if not (entries := self.fuzzed if table == "fuzz" else self.proved):
            shown = paths.display(self.file)
            raise UsageError(f"{shown} has no [[{table}]]: add one, or name a file")
        return [str(each.file) for each in entries]

    def flags_for(self, source: Path, beside: Sequence[Path], compiler: Tool) -> tuple[str, ...]:
        """What the project's own build gives it."""
        if not (self.database and self.compile_commands):
            return ()
        try:
            return self.database.flags(source, beside, compiler)
        except (ValueError, UsageError) as error:
            raise self.compile_commands.error(f"a command in it is unusable: {error}") from error


def listed(entries: Sequence[Entry], file: Path) -> Entry | None:
    return next((each for each in entries if each.file.resolve() == file.resolve()), None)


def _path(value: Value) -> Path:
    path = Path(os.path.abspath(value.file.parent / value.string()))
    if not os.path.exists(path):
        hint = "; write / between folders" if "\\" in value.string() else ""
        raise value.error(f"{value.string()} does not exist{hint}")
    return path


def _file(value: Value, suffixes: tuple[str, ...] = ("",)) -> Path:
    if not (path := _path(value)).is_file():
        raise value.error(f"{value.string()} is not a file")
    if not path.name.endswith(suffixes):
        raise value.error(f"{value.string()} does not end in {' or '.join(suffixes)}")
    return path


def _sources(value: Value | None) -> tuple[Path, ...]:
    found: dict[Path, None] = {}
    for item in value.items() if value else []:
        pattern, root = item.string().removeprefix("!") or "!", item.file.parent
        matches = glob.glob(pattern, root_dir=root, recursive=True)
        names = [pattern] if os.path.isfile(root / pattern) else sorted(matches)
        named = (Path(os.path.abspath(root / name)) for name in names)
        if not (sources := [each for each in named if each.suffix in SOURCE_SUFFIXES]):
            cause = "has no C or C++ source" if names else "matches no file"
            hint = f"; write {pattern.rstrip('/')}/*.c" if os.path.isdir(root / pattern) else ""
            raise item.error(f"{pattern} {cause}{hint}")
        for source in sources:
            if item.string().startswith("!"):
                found.pop(source, None)
            elif source.is_file():
                found[source] = None
            else:
                raise item.error(f"{os.path.relpath(source, root)} is not a file")
    return tuple(found)


def _flags(value: Value | None) -> tuple[str, ...]:
    if value is None:
        return ()
    root = value.file.parent
    words = [item.string() for item in value.items()]
    for item in value.items() if isinstance(value.content, list) else []:
        if re.match(r"-\S* +-\w", item.string()):
            raise item.error(f"'{item.string()}' is several flags: give each its own quotes")
    try:
        words = shlex.split(words[0]) if isinstance(value.content, str) else words
        flags = flag_paths.anchored(expand(flag_paths.anchored(words, root)), root)
    except (ValueError, UsageError) as error:
        raise value.error(str(error)) from error
    if flags[-1:] and flags[-1] in flag_paths.TAKES_OPERAND:
        raise value.error(f"{flags[-1]} needs something after it")
    for previous, word in zip(["", *flags], flags):
        is_input = previous not in flag_paths.TAKES_OPERAND and not word.startswith("-")
        if is_input and not os.path.exists(word):
            raise value.error(f"{os.path.relpath(word, root)} does not exist")
    return tuple(flags)


def _ordinary(table: Mapping[str, Value]) -> Ordinary:
    return Ordinary(
        seeds=tuple(map(_path, table["corpus"].items())) if "corpus" in table else (),
        dictionary=_file(table["dictionary"]) if "dictionary" in table else None,
        max_len=table["max_len"].number(Ordinary.MOST_BYTES) if "max_len" in table else 0,
        timeout=table["timeout"].number(_LONGEST_TIMEOUT)
        if "timeout" in table
        else Ordinary.timeout,
    )


def _entries(value: Value | None, keys: Sequence[str], suffixes: tuple[str, ...]) -> list[Entry]:
    entries: dict[Path, Entry] = {}
    for each in value.tables() if value else []:
        table = each.table(keys, required=["file"])
        file = _file(table["file"], suffixes)
        if file.resolve() in entries:
            raise table["file"].error(f"{table['file'].string()} has a [[{each.name}]] already")
        first = next((table[key] for key in table if key in _FOR_ORDINARY), None)
        flags, sources = _flags(table.get("flags")), _sources(table.get("sources"))
        entries[file.resolve()] = Entry(file, flags, sources, _ordinary(table), first)
    return list(entries.values())


def _known(value: Value | None) -> dict[str, str]:
    known = {}
    for each in value.tables() if value else []:
        table = each.table(("id", "why"), required=("id", "why"))
        # People paste the path of the finding's folder.
        name = table["id"].string().strip().rstrip("/").rpartition("/")[2]
        if name in known:
            raise table["id"].error(f"{name} has a [[known]] already")
        known[name] = " ".join(table["why"].string().split())
    return known


def _database(value: Value, own: Sequence[Path]) -> Database:
    path = value.file.parent / value.string()
    path = path / "compile_commands.json" if os.path.isdir(path) else path
    if not os.path.isfile(path):
        raise value.error(
            f"{value.string()} does not exist: configure the build first, "
            "under CMake with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON"
        )
    try:
        return Database(path, value.file.parent, own)
    except (ValueError, RecursionError) as error:
        raise value.error(f"cannot use {value.string()}: {error}") from error


@functools.cache
def read(file: Path) -> Project:
    table = document.read(file).table(_TOP)
    flags, sources = _flags(table.get("flags")), _sources(table.get("sources"))
    fuzzed = _entries(table.get("fuzz"), (*_ENTRY, *_FOR_ORDINARY), SOURCE_SUFFIXES)
    proved = _entries(table.get("prove"), _ENTRY, (".c",))
    known, commands = _known(table.get("known")), table.get("compile_commands")
    own = [*sources, *(each for entry in fuzzed + proved for each in (entry.file, *entry.sources))]
    database = _database(commands, own) if commands else None
    return Project(file, flags, sources, tuple(fuzzed), tuple(proved), known, commands, database)


def current() -> Project | None:
    """The one that holds the working directory."""
    return read(paths.MANIFEST_HERE) if paths.MANIFEST_HERE else None


def holding(file: Path) -> Project | None:
    """The current one if it lists the file, and otherwise the one that the file lies in."""
    if (project := current()) and listed((*project.fuzzed, *project.proved), file):
        return project
    found = paths.manifest_for(file.parent.resolve())
    return read(found) if found else None
