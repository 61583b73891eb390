"""What can be fuzzed: one of Holdfast's targets, an adapter, an ordinary target, or contracts."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from .. import paths
from ..errors import UsageError
from .sanitizers import ADDRESS, Sanitizers

TARGETS = paths.FUZZ / "targets"


@dataclass(frozen=True)
class Ordinary:
    """What is particular to an ordinary target: an LLVMFuzzerTestOneInput, which takes bytes."""

    MOST_BYTES: ClassVar[int] = 1 << 20
    """Of an input that an engine makes or starts from. AFL++ takes no more."""

    seeds: tuple[Path, ...] = ()
    """Files and folders of inputs that it has besides its corpus. They are only read."""
    dictionary: Path | None = None
    max_len: int = 0
    """0 leaves it to the engines."""
    timeout: int = 10
    """The seconds after which one input is a hang."""
    program: Path | None = None
    """If the user has built it."""


@dataclass(frozen=True)
class Subject:
    name: str
    """For people: `stem`, or a path if the command has another subject with that stem."""
    sources: tuple[Path, ...]
    """The code under test, which is compiled with coverage."""
    flags: tuple[str, ...]
    corpus: Path
    """Holds seeds/ and regressions/."""
    adapter: Path | None
    """The user's file: an adapter, a custom target or an ordinary one."""
    extras: tuple[str, ...]
    """The words after `--`, as they were given."""
    containers: Path = paths.CONTAINERS
    qualifier: str = ""
    """Tells its findings' ids from a namesake's: usually the adapter's folder in its project."""
    out_name: str = ""
    """Of its folders in corpus/ and work/ under --out. `namesakes.settle` sets it and the next."""
    finding_suffix: str = ""
    """Ends its findings' folders, if a namesake from another project has the same ids."""
    sanitizers: Sanitizers = ADDRESS
    """Of its programs and its reproducers."""
    source_flags: tuple[tuple[Path, tuple[str, ...]], ...] = ()
    """What the project's own build gives each source."""
    ordinary: Ordinary | None = None
    has_contracts: bool = False
    """Its file has no target, and its contracts are run. To the engines it is an ordinary one."""

    def flags_of(self, source: Path) -> tuple[str, ...]:
        own = next((words for file, words in self.source_flags if file == source), ())
        return (*own, *self.flags)

    @property
    def stem(self) -> str:
        return self.adapter.stem if self.adapter else self.name

    @property
    def location(self) -> Path | None:
        """The adapter's path, the same by whichever links its folder was reached."""
        return self.adapter.parent.resolve() / self.adapter.name if self.adapter else None

    @property
    def is_adapter(self) -> bool:
        return self.adapter is not None

    @property
    def seeds(self) -> Path:
        return self.corpus / "seeds"

    @property
    def regressions(self) -> Path:
        return self.corpus / "regressions"

    @property
    def stored(self) -> list[Path]:
        """The folders and files of its corpus that exist."""
        if self.ordinary:  # Its seeds often lie in that folder itself.
            return [each for each in (self.corpus, *self.ordinary.seeds) if each.exists()]
        return [each for each in (self.regressions, self.seeds) if each.is_dir()]

    def command(self, verb: str, *words: str | Path) -> list[str | Path]:
        """A call of `holdfast` on this subject, built as it was."""
        extras = ["--", *self.extras] if self.extras else []
        program = self.ordinary.program if self.ordinary else None
        return [paths.COMMAND, verb, program or self.adapter or self.name, *words, *extras]


def targets() -> list[str]:
    """Each folder of fuzz/targets that has a target.c."""
    return sorted(path.parent.name for path in TARGETS.glob("*/target.c"))


def require_own_corpus(subjects: Sequence[Subject]) -> None:
    """For a command that adds to a corpus."""
    for subject in subjects:
        if paths.IS_INSTALLED and subject.corpus.resolve().is_relative_to(paths.ROOT):
            raise UsageError(
                f"the corpus of {subject.name} is part of the installation: "
                "add to it in a checkout, or name an adapter of your own"
            )
