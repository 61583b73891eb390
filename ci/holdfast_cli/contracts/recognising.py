"""Telling a file with contracts from an adapter."""

from pathlib import Path

from .. import c_scanner, files, paths
from ..fuzzing import reading
from ..fuzzing.subjects import Subject


def has_only_contracts(subject: Subject) -> bool:
    """For one that is no ordinary target. Its contracts may be in a header."""
    file, *others = subject.sources
    if file.suffix != ".c" or any("holdfast/fuzz" in files.read_text(e) for e in (file, *others)):
        return False
    included = {each for each in reading.included(subject, file) if each.is_file()}
    if any(each.is_relative_to(paths.FUZZ / "holdfast") for each in included):
        return False
    not_own = (*paths.LIBRARY, Path("/usr/include"))
    own = (each for each in included if not any(map(each.is_relative_to, not_own)))
    return any(c_scanner.annotations(files.read_text(each)) for each in own)
