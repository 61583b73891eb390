"""What a subject's source holds, as the compiler sees it."""

import functools
import re
from pathlib import Path

from .. import c_scanner, paths, tools
from ..proving import line_markers
from . import compiling, flags
from .compiling import Unit
from .subjects import Subject

_preprocessed = functools.lru_cache(maxsize=4)(compiling.preprocess)


def _text(subject: Subject, source: Path) -> str:
    given = subject.flags_of(source)
    language = flags.standard(given, source.suffix in flags.CXX_SUFFIXES)
    own = (language, f"-I{paths.FUZZ}", f"-I{subject.containers}", flags.FOR_FUZZING)
    words = (*own, *subject.sanitizers.flags, *flags.without_standards(given))
    return _preprocessed(Unit(tools.CLANG, source, words))


def defines(subject: Subject, source: Path, function: str) -> bool:
    """At the top level, where a method of that name is not."""
    text = _text(subject, source)
    if function not in text:
        return False
    code = c_scanner.code_only(text)
    heading = rf"(?<![\w:.>]){function}\s*\([^;{{}}]*\)[\w\s]*\{{"
    starts = (found.start() for found in re.finditer(heading, code))
    return any(code.count("{", 0, start) <= code.count("}", 0, start) for start in starts)


def included(subject: Subject, source: Path) -> set[Path]:
    """Their real paths."""
    return {each.file for each in line_markers.origins(_text(subject, source)) if each}
