"""Building a subject with one mutant. The user's files are never written."""

import dataclasses
import functools
from dataclasses import dataclass
from pathlib import Path

from ... import files
from ...fuzzing import compiling, programs, reading
from ...fuzzing.programs import Engine
from ...fuzzing.subjects import Subject
from ...proving import cache
from ..edits import Edit

_included = functools.cache(reading.included)


@dataclass(frozen=True)
class Planted:
    """A mutant's copy of its file."""

    edit: Edit
    flags: tuple[str, ...]
    """They have clang read the copy, by whichever path it reaches the file."""

    def _holders(self, subject: Subject) -> list[Path]:
        file = self.edit.file
        itself = [each for each in subject.sources if each.resolve() == file]
        return itself or [each for each in subject.sources if file in _included(subject, each)]

    def within(self, subject: Subject) -> Subject:
        """Its other sources keep their objects."""
        own = dict(subject.source_flags)
        own |= {each: (*own.get(each, ()), *self.flags) for each in self._holders(subject)}
        return dataclasses.replace(subject, source_flags=tuple(own.items()))

    def compiles_in(self, subject: Subject) -> bool:
        for source in self._holders(subject):
            flags = programs.subject_unit(subject, Engine.LIBFUZZER, source).flags
            if not compiling.is_accepted(source, [*flags, *self.flags]):
                return False
        return True


def plant(edit: Edit, scratch: Path) -> Planted:
    text = edit.applied(files.read_source(edit.file))
    folder = scratch / cache.key(str(edit.file), text)[:16]
    files.write_atomically(folder / "mutant", text)
    # The option splits at a semicolon, which the user's path may have.
    (folder / "original").unlink(missing_ok=True)
    (folder / "original").symlink_to(edit.file)
    return Planted(
        edit, ("-Xclang", "-remap-file", "-Xclang", f"{folder}/original;{folder}/mutant")
    )
