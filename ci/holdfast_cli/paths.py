"""Where the project's files are, found from this file so that any copy of the tree works."""

import os
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CONTAINERS = ROOT / "containers"
LIBRARY = (CONTAINERS / "holdfast", CONTAINERS / "src")
FUZZ = ROOT / "fuzz"
PROOFS = ROOT / "proofs"
CORPUS = ROOT / "corpus"
SETUP = ROOT / "ci" / "setup"
IS_INSTALLED = (ROOT / "manifest").is_file()
"""Then ROOT is PREFIX/share/holdfast, and nothing is written there."""


def _users_cache() -> Path:
    named = Path(os.environ.get("XDG_CACHE_HOME", ""))
    return (named if named.is_absolute() else Path(os.path.expanduser("~/.cache"))) / "holdfast"


def _installed_command() -> Path | str:
    command = ROOT.parents[1] / "bin" / "holdfast"
    on_path = shutil.which("holdfast")
    return "holdfast" if on_path and Path(on_path).resolve() == command.resolve() else command


BUILD = _users_cache().absolute() if IS_INSTALLED else ROOT / "build"
"""For what is kept only to save time."""
OUT = Path("holdfast-out") if IS_INSTALLED else BUILD
"""Holds each command's default --out."""
COMMAND = _installed_command() if IS_INSTALLED else ROOT / "ci" / "holdfast"


def stored(path: Path) -> str:
    """The same in every checkout. `ROOT / stored(path)` is the path again."""
    return str(path.relative_to(ROOT) if path.is_relative_to(ROOT) else path)


def display(path: Path | str) -> str:
    """The path as a message should give it: relative if it lies below the working directory."""
    absolute = Path(path).absolute()
    here = Path.cwd()
    return str(absolute.relative_to(here) if absolute.is_relative_to(here) else absolute)
