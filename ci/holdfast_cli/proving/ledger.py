"""Reads the ledgers, which say what is claimed of each function and what is assumed."""

import enum
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from .. import files, paths
from ..errors import UsageError

Value = TypeVar("Value")


class Level(enum.Enum):
    FULL = "full"
    SAFE = "safe"
    TRUSTED = "trusted"
    UNPROVED = "unproved"


@dataclass(frozen=True)
class Entry:
    ledger: Path
    file: Path
    name: str
    level: Level
    reason: str = ""
    test: str = ""
    twin: bool = False

    @property
    def target(self) -> str:
        return self.ledger.parent.name

    @property
    def must_prove(self) -> bool:
        return self.twin or self.level in (Level.FULL, Level.SAFE)


@dataclass
class Ledgers:
    entries: dict[tuple[Path, str], Entry] = field(default_factory=dict)
    """By source file and source name."""
    assumed: dict[Path, dict[str, str]] = field(default_factory=dict)
    """By ledger: each name, with its reason."""
    whole: set[Path] = field(default_factory=set)
    stands_for: dict[str, str] = field(default_factory=dict)
    """A function that differs from a proved one by these words alone is not proved again."""
    union_access: set[str] = field(default_factory=set)
    """The C and logic functions that may name a member of a union."""

    def assumes(self, name: str) -> bool:
        return any(name in names for names in self.assumed.values())

    def trusts(self, name: str) -> bool:
        return any(e.name == name and e.level is Level.TRUSTED for e in self.entries.values())


class _Malformed(Exception):
    pass


def _typed(value: Any, kind: type[Value], what: str) -> Value:
    if not isinstance(value, kind) or (isinstance(value, str) and not value.strip()):
        names: dict[type, str] = {str: "a text, not empty", list: "a list", dict: "a table"}
        raise _Malformed(f"{what} must be {names.get(kind, 'true or false')}")
    return value


def _table(value: Any, keys: list[str], what: str) -> dict[str, Any]:
    table = _typed(value, dict, what)
    for key in table:
        if key not in keys:
            raise _Malformed(f"{what} has the unknown key '{key}'; it may have {', '.join(keys)}")
    return table


def _entries(ledger: Path, header: str, value: Any) -> Iterator[Entry]:
    file = paths.CONTAINERS / header
    table = _table(value, [level.value for level in Level], header)
    for name in _typed(table.get("full", []), list, f"{header}: full"):
        yield Entry(ledger, file, _typed(name, str, f"{header}: a name in full"), Level.FULL)
    for level in (Level.SAFE, Level.UNPROVED):
        what = f"{header}: {level.value}"
        for name, reason in _typed(table.get(level.value, {}), dict, what).items():
            yield Entry(ledger, file, name, level, _typed(reason, str, f"{what}.{name}"))
    for name, details in _typed(table.get("trusted", {}), dict, f"{header}: trusted").items():
        what = f"{header}: trusted.{name}"
        details = _table(details, ["reason", "test", "twin"], what)
        reason = _typed(details.get("reason"), str, f"{what}.reason")
        test = _typed(details.get("test"), str, f"{what}.test")
        twin = _typed(details.get("twin", False), bool, f"{what}.twin")
        yield Entry(ledger, file, name, Level.TRUSTED, reason, test, twin)


def _add(ledgers: Ledgers, ledger: Path) -> None:
    content = tomllib.loads(files.read_text(ledger))
    table = _table(
        content, ["whole", "stands_for", "union_access", "functions", "assumed"], "the ledger"
    )
    for unit in _typed(table.get("whole", []), list, "whole"):
        ledgers.whole.add(ledger.parent / _typed(unit, str, "a unit in whole"))
    for word, other in _typed(table.get("stands_for", {}), dict, "stands_for").items():
        ledgers.stands_for[word] = _typed(other, str, f"stands_for.{word}")
    for name in _typed(table.get("union_access", []), list, "union_access"):
        ledgers.union_access.add(_typed(name, str, "a name in union_access"))
    for header, value in _typed(table.get("functions", {}), dict, "functions").items():
        for entry in _entries(ledger, header, value):
            if ledgers.entries.setdefault((entry.file, entry.name), entry) is not entry:
                raise _Malformed(f"{header}: {entry.name} is listed twice")
    assumed = _typed(table.get("assumed", {}), dict, "assumed")
    for name, reason in assumed.items():
        _typed(reason, str, f"assumed.{name}")
    ledgers.assumed[ledger] = assumed


def read_all() -> Ledgers:
    ledgers = Ledgers()
    for ledger in sorted(paths.PROOFS.glob("*/ledger.toml")):
        try:
            _add(ledgers, ledger)
        except (tomllib.TOMLDecodeError, _Malformed) as error:
            raise UsageError(f"{paths.display(ledger)}: {error}") from error
    return ledgers
