"""File access that never leaves half a file, and names the file when it fails."""

import hashlib
import os
import shutil
import uuid
from collections.abc import Iterable, Mapping
from pathlib import Path

from . import paths
from .errors import HoldfastError, UsageError


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError as error:
        raise UsageError(f"cannot read {paths.display(path)}: {error.strerror}") from error


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {paths.display(path)}: {error.strerror}") from error


def read_source(path: Path) -> str:
    """For text that is written again, and must keep every byte."""
    return read_bytes(path).decode(errors="surrogateescape")


def digests(names: Iterable[str]) -> dict[str, str]:
    """Takes names from `paths.stored`, and leaves out a file that is not there."""
    present = (name for name in sorted(set(names)) if (paths.ROOT / name).is_file())
    return {name: hashlib.sha256(read_bytes(paths.ROOT / name)).hexdigest() for name in present}


def _encoded(content: str | bytes) -> bytes:
    return content.encode(errors="surrogateescape") if isinstance(content, str) else content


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
        temporary.write_bytes(_encoded(content))
        os.replace(temporary, path)
    except OSError as error:
        raise HoldfastError(f"cannot write {paths.display(path)}: {error.strerror}") from error
    finally:
        temporary.unlink(missing_ok=True)


def write_together(folder: Path, contents: Mapping[str, str | bytes]) -> None:
    """Writes every file before it replaces any, so that a full disk leaves `folder` as it was."""
    staging = folder.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        for name, content in contents.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(_encoded(content))
        if not folder.exists():
            staging.rename(folder)
            return
        for name in contents:
            (folder / name).parent.mkdir(exist_ok=True)
            os.replace(staging / name, folder / name)
    except OSError as error:
        raise HoldfastError(f"cannot write {paths.display(folder)}: {error.strerror}") from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)
