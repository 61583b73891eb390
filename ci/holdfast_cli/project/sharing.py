"""Which of a project's shared sources can be linked with one subject."""

from collections.abc import Collection
from pathlib import Path

from .. import files
from ..fuzzing import reading
from ..fuzzing.subjects import Subject
from ..ordinary.recognising import ENTRY

_ENTRY_POINTS = ("main", ENTRY)


def _is_own_program(subject: Subject, source: Path) -> bool:
    text = files.read_text(source)
    return any(name in text and reading.defines(subject, source, name) for name in _ENTRY_POINTS)


def linked_sources(
    subject: Subject, named: Collection[Path], subjects: Collection[Path]
) -> tuple[Path, ...]:
    """Leaves out what is another program, and what its file includes. Those `named` for it stay."""
    file, *others = subject.sources
    wanted = {each.resolve() for each in named}
    apart = {*(each.resolve() for each in subjects), *reading.included(subject, file)}
    kept = (
        each
        for each in others
        if each.resolve() in wanted
        or not (each.resolve() in apart or _is_own_program(subject, each))
    )
    return (file, *kept)
