"""Each source's flags, from a compile_commands.json."""

import functools
import json
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import files, processes
from ..fuzzing.flags import CXX_SUFFIXES, expand
from ..tools import Tool
from . import flag_paths

# Holdfast chooses its own output, optimisation, warnings and instrumentation.
_DROPPED = re.compile(
    r"-(?:[cSEv]|M.*|O.*|g.*|o.*|W(?!p,-[DU]).*|w|pedantic.*|pipe|pg|save-temps.*|-coverage"
    r"|-param.*|-?specs=.*|f(?:no-)?(?:sanitize|lto|fat-lto|profile|coverage|test-coverage"
    r"|instrument|omit-frame-pointer|diagnostics|color-diagnostics|plugin|dump|stack-usage|analyzer"
    r"|time-trace|pch|modules-ts|module-mapper|deps|(?:debug|file)-prefix-map|debug-compilation).*)"
)
_DROPPED_WITH_OPERAND = ("-o", "-MF", "-MT", "-MQ", "-MJ", "-x", "--param", "-include-pch")
_FINDS_HEADERS = ("-I", "-isystem", "-idirafter", "-iquote")
_MAY_BE_UNKNOWN = ("-f", "-m", "--")


@dataclass(frozen=True)
class _Command:
    folder: Path
    words: str | list[str]


def _options(command: _Command) -> Iterator[tuple[str, ...]]:
    """Each with any operand. The compiler, a launcher and the source are not options."""
    words = shlex.split(command.words) if isinstance(command.words, str) else command.words
    words = expand(flag_paths.anchored(words, command.folder))
    if "-include-pch" in words:  # CMake names the header itself in the same way.
        words = [word for word in words if word != "-Xclang"]
    rest = iter(flag_paths.anchored(words, command.folder))
    for word in rest:
        if word in _DROPPED_WITH_OPERAND:
            next(rest, "")
        elif word in flag_paths.TAKES_OPERAND:
            yield word, next(rest, "")
        elif word.startswith("-") and not _DROPPED.fullmatch(word):
            yield (word,)


@functools.cache
def _is_known(compiler: Tool, flag: str) -> bool:
    """The build may use another compiler."""
    said = processes.run(
        [compiler.path(), "-###", "-c", flag, "-xc", os.devnull], env={"LC_ALL": "C"}
    )
    return not re.search("unknown argument|unsupported option|unrecognized command", said.stderr)


def _commands(content: Any, folder: Path) -> Iterator[tuple[Path, _Command]]:
    if not isinstance(content, list):
        raise ValueError("it is not a list of commands")
    for number, entry in enumerate(content, 1):
        fields = entry if isinstance(entry, dict) else {}
        words = fields.get("arguments", fields.get("command"))
        texts = [fields.get("directory"), fields.get("file")]
        if not all(isinstance(e, str) for e in texts + (words if type(words) is list else [words])):
            raise ValueError(
                f"entry {number} needs a directory, a file, and a command or arguments"
            )
        assert words is not None
        directory = folder / fields["directory"]
        yield Path(os.path.realpath(directory / fields["file"])), _Command(directory, words)


class Database:
    def __init__(self, file: Path, root: Path, own: Sequence[Path] = ()) -> None:
        """Raises ValueError if it is malformed, or names nothing in `root` and none of `own`.

        A source's first command holds.
        """
        self._commands: dict[Path, _Command] = {}
        for source, command in _commands(json.loads(files.read_bytes(file)), file.parent):
            self._commands.setdefault(source, command)
        real = root.resolve()
        is_here = any(each.is_relative_to(real) and os.path.isfile(each) for each in self._commands)
        if not (is_here or any(each.resolve() in self._commands for each in own)):
            # A copy of the project would be built with the headers of the original.
            raise ValueError("it names no source of this project, so generate it again here")

    @property
    def sources(self) -> list[Path]:
        return list(self._commands)

    def _borrowed(self, source: Path, beside: Sequence[Path]) -> list[tuple[str, ...]]:
        """Those of the nearest, whose macros may shape a struct, and everyone's include folders."""
        lenders = [each for each in beside if each in self._commands] or self.sources
        is_cxx = source.suffix in CXX_SUFFIXES

        def closeness(other: Path) -> tuple[bool, int]:
            shared = Path(os.path.commonpath([source, other])).parts
            return (other.suffix in CXX_SUFFIXES) == is_cxx, len(shared)

        own = list(_options(self._commands[max(lenders, key=closeness)]))
        others = (option for each in lenders for option in self._include_folders(each))
        return own + [each for each in dict.fromkeys(others) if each not in own]

    @functools.cache
    def _include_folders(self, source: Path) -> list[tuple[str, ...]]:
        options = _options(self._commands[source])
        return [each for each in options if each[0].startswith(_FINDS_HEADERS)]

    def flags(self, source: Path, beside: Sequence[Path], compiler: Tool) -> tuple[str, ...]:
        """A source that the build does not compile borrows from those `beside` it."""
        if command := self._commands.get(source.resolve()):
            options = list(_options(command))
        else:
            options = self._borrowed(source.resolve(), [each.resolve() for each in beside])
        return tuple(
            word
            for option in options
            if option[1:]
            or not option[0].startswith(_MAY_BE_UNKNOWN)
            or _is_known(compiler, *option)
            for word in option
        )
