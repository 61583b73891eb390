"""Reads proofs/<target>/mutants.toml, which says why a mutant may get through."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths
from ..errors import UsageError

_KINDS = ("harmless", "beyond_proof")
_KEYS = ("file", "function", "change", "reason")


@dataclass(frozen=True)
class Excuse:
    kind: str
    reason: str


def file_of(target: str) -> Path:
    return paths.PROOFS / target / "mutants.toml"


def read(target: str) -> dict[tuple[str, str, str], Excuse]:
    """By the mutant's name."""
    path = file_of(target)
    try:
        content = tomllib.loads(files.read_text(path)) if path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{paths.display(path)}: {error}") from error
    found = {}
    for kind, entries in content.items():
        if kind not in _KINDS or not isinstance(entries, list):
            known = " and ".join(f"[[{each}]]" for each in _KINDS)
            raise UsageError(f"{paths.display(path)}: has '{kind}', and may have only {known}")
        for number, entry in enumerate(entries, 1):
            texts = [entry.get(key) for key in _KEYS] if isinstance(entry, dict) else [None]
            if not all(isinstance(text, str) and text.strip() for text in texts):
                needs = ", ".join(_KEYS)
                raise UsageError(f"{paths.display(path)}: {kind} {number} needs a text for {needs}")
            file = paths.stored(paths.CONTAINERS / entry["file"])
            found[file, entry["function"], entry["change"]] = Excuse(kind, entry["reason"])
    return found
