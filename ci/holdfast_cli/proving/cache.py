"""Remembers successes under build/, by everything that they depend on."""

import hashlib
import json
from typing import Any

from .. import files, paths

FOLDER = paths.BUILD / "prove" / "cache"


def key(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def load(name: str) -> Any:
    """What was stored, or None if that is absent or damaged."""
    try:
        return json.loads((FOLDER / f"{name}.json").read_bytes())
    except (OSError, ValueError):
        return None


def store(name: str, value: object) -> None:
    files.write_atomically(FOLDER / f"{name}.json", json.dumps(value))


def forget(name: str) -> None:
    (FOLDER / f"{name}.json").unlink(missing_ok=True)
