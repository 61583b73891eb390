"""Reading a report.json back, from this release or an earlier one."""

import dataclasses
import json
import typing
from pathlib import Path
from types import UnionType
from typing import Any

from .. import files, paths, wording
from ..errors import UsageError
from .model import Report
from .writing import FORMAT, VERSION


class _Malformed(Exception):
    pass


def _record(kind: Any, value: dict[str, Any], where: str) -> Any:
    """A field that this release does not know is left out, and a newer one may be absent."""
    given = {}
    for field in dataclasses.fields(kind):
        if field.name in value:
            given[field.name] = _typed(field.type, value[field.name], f"{where}.{field.name}")
        elif field.default is dataclasses.MISSING is field.default_factory:
            raise _Malformed(f"{where}.{field.name} is missing")
    return kind(**given)


def _typed(kind: Any, value: Any, where: str) -> Any:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is UnionType:
        return None if value is None else _typed(parts[0], value, where)
    if origin is list and isinstance(value, list):
        return [_typed(parts[0], each, f"{where}[{i}]") for i, each in enumerate(value)]
    if origin is dict and isinstance(value, dict):
        return {name: _typed(parts[1], each, f"{where}.{name}") for name, each in value.items()}
    if dataclasses.is_dataclass(kind) and isinstance(value, dict):
        return _record(kind, value, where)
    allowed = (int, float) if kind is float else (kind,)
    if type(value) in allowed:
        return value
    raise _Malformed(f"{where} has the wrong type")


def _checked(content: Any) -> Report:
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise _Malformed("it is not a Holdfast report")
    if content.get("version") != VERSION:
        raise _Malformed(f"it has version {content.get('version')!r}, and this reads {VERSION}")
    report: Report = _typed(Report, content, "report")
    if report.shard and not 1 <= report.shard.index <= report.shard.count <= report.shard.MOST:
        raise _Malformed(f"there is no shard {report.shard.index}/{report.shard.count}")
    if report.verdict == "clean":
        if content.get("verdict", "clean") != "clean":
            raise _Malformed(f"its verdict is {content['verdict']}, but it gives no cause")
        if not all(run.passed or report.excuses(run) for run in report.runs):
            raise _Malformed("a run failed, but it gives no cause")
    return report


def read(path: Path) -> Report:
    try:
        return _checked(json.loads(files.read_bytes(path)))
    except (ValueError, RecursionError, _Malformed) as error:
        raise UsageError(wording.printable(f"{paths.display(path)}: {error}")) from error
