"""The harness's own sources, as fuzz/sources.txt lists them."""

import functools
from pathlib import Path

from .. import files, paths
from . import standard
from .subjects import Subject

_NAMES = ("contracts", "engine", "holdfast", "kinds", "models", "runtime")
FOLDERS = tuple(paths.FUZZ / name for name in _NAMES)


def holds(file: Path) -> bool:
    return any(map(file.is_relative_to, FOLDERS))


@functools.cache
def _listed() -> dict[str, list[str]]:
    lines = (line.split() for line in files.read_text(paths.FUZZ / "sources.txt").splitlines())
    return {words[0]: words[1:] for words in lines if words and not words[0].startswith("#")}


def patterns(*parts: str) -> list[str]:
    """Relative to fuzz/."""
    return [pattern for part in parts for pattern in _listed()[part]]


def sources(*parts: str) -> list[Path]:
    return [file for pattern in patterns(*parts) for file in sorted(paths.FUZZ.glob(pattern))]


def parts_for(subject: Subject) -> list[str]:
    """What each of its programs has, beside the runtime and its own part."""
    kinds = "standard" if standard.is_used_by(subject) else "kinds"
    return ["engine", "session", *([kinds] if subject.is_adapter else [])]
