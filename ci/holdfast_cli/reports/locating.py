"""Finding the reports in the folders that a user names, and the runs that died without one."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from .. import paths
from ..errors import UsageError
from . import reading
from .model import Report
from .writing import JSON

_SIGNS_OF_A_RUN = (".lock", "work/*/starter", "findings/*/report.txt", "findings.sarif")


def _peek(path: Path) -> Report | None:
    try:
        return reading.read(path)
    except UsageError:
        return None


def _is_run(folder: Path) -> bool:
    """An empty one counts, except in the build folder, where tools make their own."""
    if any(any(folder.glob(sign)) for sign in (JSON, *_SIGNS_OF_A_RUN)):
        return True
    is_listed = not folder.name.startswith(".") and folder.parent != paths.BUILD.resolve()
    return is_listed and not any(folder.iterdir())


def _is_not_clean(path: Path) -> bool:
    """An earlier merge only repeats other reports."""
    report = _peek(path)
    return report is not None and report.command != "report" and report.verdict != "clean"


def _in(named: Path, out: Path) -> Iterator[Path]:
    if not named.is_dir():
        yield named if named.is_file() else named / JSON
        return
    there = _peek(out / JSON)
    is_out_an_input = there is not None and there.command != "report"
    held = [each for each in sorted(named.iterdir()) if each.is_dir() and _is_run(each)]
    held = [each for each in held if each.resolve() != out or is_out_an_input]
    if not any((each / JSON).exists() for each in held):
        yield named / JSON
    elif (named / JSON).exists() and (named != out or is_out_an_input):
        yield named / JSON
    else:
        yield from (each / JSON for each in held)
    yield from filter(_is_not_clean, sorted(named.glob(f"*/**/{JSON}")))


def report_files(named: Sequence[Path], out: Path) -> list[Path]:
    """A folder stands for its own report, or else for those of the runs that it holds. A run
    further down counts too if it is not clean.

    A run with no report is given as if it had one, and is then refused with the cause.
    """
    found = (path for each in named or [paths.OUT] for path in _in(each.resolve(), out.resolve()))
    return list(dict.fromkeys(path.resolve() for path in found))
