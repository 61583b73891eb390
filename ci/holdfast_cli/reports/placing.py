"""Giving a finding its place in the user's repository, in a form that holds on another machine."""

import dataclasses
import os
from pathlib import Path

from .. import files, paths, wording
from .model import Finding, Location, Place

_LINES_AROUND = 4
_LONGEST_LINE = 400
_HOLDFASTS_OWN = (*paths.LIBRARY, *(paths.FUZZ / name for name in ("holdfast", "kinds", "engine")))


def in_repository(file: Path | str) -> str:
    """From the top of the working directory's repository, or of its own; or else absolute."""
    real = Path(os.path.realpath(file))
    top = paths.repository(Path.cwd()) or Path.cwd()
    if not real.is_relative_to(top) or top == Path("/"):
        top = paths.repository(real.parent) or real
    return str(real.relative_to(top) if real.parent.is_relative_to(top) else real)


def _location(place: Place) -> Location:
    text = files.read_text(Path(place.file)) if os.path.isfile(place.file) else ""
    line = max(place.line, 1)
    first = max(line - _LINES_AROUND, 1)
    text = text.removeprefix("\ufeff").removesuffix("\n")
    lines = text.split("\n")[first - 1:line + _LINES_AROUND]
    shown = [each.rstrip("\r")[:_LONGEST_LINE] for each in lines] if text else []
    return Location(
        wording.printable(in_repository(place.file)), line, place.function, first, shown
    )


def _distance(place: Place) -> tuple[bool, bool]:
    """A library's header is not the user's to mend, even in a copy that their repository holds."""
    is_holdfasts = any(map(Path(os.path.realpath(place.file)).is_relative_to, _HOLDFASTS_OWN))
    return is_holdfasts, os.path.isabs(in_repository(place.file))


def placed(finding: Finding) -> Finding:
    """For one that this run made, whose files are absolute."""
    stack = finding.stack or [Place(finding.file, finding.line, finding.function)] * bool(
        finding.file
    )
    here = f"{Path.cwd()}/"
    return dataclasses.replace(
        finding,
        file=wording.printable(paths.display(finding.file)) if finding.file else "",
        # A failed assert names its file as the compiler was given it.
        details=[each.replace(here, "") if here != "//" else each for each in finding.details],
        stack=[
            dataclasses.replace(e, file=wording.printable(in_repository(e.file))) for e in stack
        ],
        location=_location(min(stack, key=_distance)) if stack else None,
    )
