"""A TOML file whose values can say on which line they stand."""

import bisect
import contextlib
import difflib
import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import files, paths, wording
from ..errors import UsageError

_MOST_BYTES = 1 << 20
# What makes a whole document of one that is cut off inside a value.
_ENDINGS = ("", "]", "]}]", '"""', "'''")


def _has(content: Any, keys: tuple[str | int, ...]) -> bool:
    try:
        for key in keys:
            content = content[key]
    except (LookupError, TypeError):
        return False
    return True


@dataclass(frozen=True)
class Value:
    file: Path
    text: str
    """Of the whole file."""
    keys: tuple[str | int, ...]
    content: Any

    @property
    def line(self) -> int:
        """tomllib keeps no lines, so this finds the shortest start of the file that has it."""
        lines = self.text.split("\n")

        def is_within(count: int) -> bool:
            for end in range(count, len(lines) + 1):
                for ending in _ENDINGS:
                    with contextlib.suppress(tomllib.TOMLDecodeError):
                        return _has(tomllib.loads("\n".join([*lines[:end], ending])), self.keys)
            return True

        return max(bisect.bisect_left(range(len(lines)), True, key=is_within), 1)

    @property
    def name(self) -> str:
        return next(key for key in reversed(self.keys) if isinstance(key, str))

    def error(self, message: str) -> UsageError:
        return UsageError(wording.printable(f"{paths.display(self.file)}:{self.line}: {message}"))

    def _part(self, key: str | int) -> "Value":
        return Value(self.file, self.text, (*self.keys, key), self.content[key])

    def table(self, allowed: Collection[str], required: Collection[str] = ()) -> dict[str, "Value"]:
        where = f" in [[{self.name}]]" if self.keys else ""
        for key in self.content:
            if key not in allowed:
                close = difflib.get_close_matches(key.lower(), allowed, 1)
                hint = f"did you mean '{close[0]}'?" if close else f"it takes {', '.join(allowed)}"
                raise self._part(key).error(f"unknown key '{key}'{where}: {hint}")
        for key in required:
            if key not in self.content:
                raise self.error(f"'{key}' is missing{where}")
        return {key: self._part(key) for key in self.content}

    def tables(self) -> list["Value"]:
        if not (isinstance(self.content, list) and all(type(e) is dict for e in self.content)):
            raise self.error(f"write [[{self.name}]], in double brackets, above each one")
        return [self._part(index) for index in range(len(self.content))]

    def string(self) -> str:
        if not (isinstance(self.content, str) and self.content.strip()) or "\0" in self.content:
            raise self.error(f"'{self.name}' needs some text, in quotes")
        return self.content

    def items(self) -> list["Value"]:
        """One value stands for a list of one."""
        is_list = isinstance(self.content, list)
        return [self._part(index) for index in range(len(self.content))] if is_list else [self]

    def number(self, most: int) -> int:
        if type(self.content) is not int or not 1 <= self.content <= most:
            raise self.error(f"'{self.name}' needs a whole number from 1 to {most:,}")
        return self.content


def read(file: Path) -> Value:
    shown = wording.printable(paths.display(file))
    if file.is_file() and file.stat().st_size > _MOST_BYTES:
        raise UsageError(f"{shown} is larger than the limit of {_MOST_BYTES:,} bytes")
    try:
        text = files.read_bytes(file).decode("utf-8-sig").replace("\r\n", "\n")
        return Value(file, text, (), tomllib.loads(text))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UsageError(f"{shown}:{line}: this is not UTF-8, which TOML must be") from error
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        found = re.search(r"line (\d+)", place)
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        raise UsageError(wording.printable(f"{shown}:{line}: not valid TOML: {cause}")) from error
    except RecursionError as error:
        raise UsageError(f"{shown}: its values nest too deeply") from error
