"""File access that never leaves half a file, and names the file when it fails."""

import os
import uuid
from pathlib import Path

from . import paths
from .errors import HoldfastError, UsageError


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError as error:
        raise UsageError(f"cannot read {paths.display(path)}: {error.strerror}") from error


def make_directory(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise HoldfastError(f"cannot create {paths.display(path)}: {error.strerror}") from error
    return path


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replaces `path`, creating its folder. A reader sees the old file or the new one."""
    temporary = make_directory(path.parent) / f".{uuid.uuid4().hex}.tmp"
    try:
        temporary.write_bytes(content.encode() if isinstance(content, str) else content)
        os.replace(temporary, path)
    except OSError as error:
        raise HoldfastError(f"cannot write {paths.display(path)}: {error.strerror}") from error
    finally:
        temporary.unlink(missing_ok=True)
