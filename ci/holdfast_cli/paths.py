"""Where the project's files are, found from this file so that any copy of the tree works."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CONTAINERS = ROOT / "containers"
LIBRARY = (CONTAINERS / "holdfast", CONTAINERS / "src")
FUZZ = ROOT / "fuzz"
PROOFS = ROOT / "proofs"
CORPUS = ROOT / "corpus"
BUILD = ROOT / "build"
COMMAND = ROOT / "ci" / "holdfast"
SETUP = ROOT / "ci" / "setup"


def stored(path: Path) -> str:
    """The same in every checkout. `ROOT / stored(path)` is the path again."""
    return str(path.relative_to(ROOT) if path.is_relative_to(ROOT) else path)


def display(path: Path | str) -> str:
    """The path as a message should give it: relative if it lies below the working directory."""
    absolute = Path(path).absolute()
    here = Path.cwd()
    return str(absolute.relative_to(here) if absolute.is_relative_to(here) else absolute)
