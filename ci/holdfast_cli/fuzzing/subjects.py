"""What can be fuzzed: a target of the project's, or a user's adapter."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .. import files, paths
from ..errors import UsageError
from .flags import expand
from .sanitizers import ADDRESS, Sanitizers

_TARGETS = paths.FUZZ / "targets"
CXX_SUFFIXES = (".cc", ".cpp", ".cxx")
_SOURCE_SUFFIXES = (".c", *CXX_SUFFIXES)
_ROOT_SIGNS = (".git", ".hg", ".svn", ".github", "holdfast.toml")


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
        """The folders of its corpus that exist."""
        return [each for each in (self.regressions, self.seeds) if each.is_dir()]

    def command(self, verb: str, *words: str | Path) -> list[str | Path]:
        """A call of `holdfast` on this subject, built as it was."""
        extras = ["--", *self.extras] if self.extras else []
        return [paths.COMMAND, verb, self.adapter or self.name, *words, *extras]


def targets() -> list[str]:
    """Each folder of fuzz/targets that has a target.c."""
    return sorted(path.parent.name for path in _TARGETS.glob("*/target.c"))


def _source(name: str) -> Path:
    files.read_text(Path(name))
    return Path(os.path.abspath(name))


def _split(extras: Sequence[str]) -> tuple[list[Path], tuple[str, ...]]:
    """Tells the sources after `--` from the flags."""
    sources, flags = [], []
    for previous, word in zip(["", *extras], extras):
        is_operand = previous in ("-D", "-I", "-include")
        if word.endswith(_SOURCE_SUFFIXES) and not word.startswith("-") and not is_operand:
            sources.append(_source(word))
        else:
            flags.append(word)
    return sources, tuple(flags)


def project_root(adapter: Path) -> Path | None:
    """The nearest folder above it that is marked as a project's top. A home folder is none."""
    home = Path(os.path.expanduser("~"))
    folders = (each for each in adapter.parents if each != home)
    return next((f for f in folders if any(os.path.lexists(f / s) for s in _ROOT_SIGNS)), None)


def _qualifier(name: str, adapter: Path) -> str:
    """Never holds a part of the path that lies above the project."""
    here = Path.cwd()
    root = project_root(adapter)
    if root is None and (adapter.is_relative_to(here) or not os.path.isabs(name)):
        root = Path(os.path.commonpath([here, adapter]))
    return "/".join(adapter.parent.relative_to(root).parts) if root else ""


def _told_apart(subject: Subject, subjects: Sequence[Subject]) -> Subject:
    namesakes = [each for each in subjects if each.stem == subject.stem]
    if subject.adapter is None or len(namesakes) == 1:
        return subject
    top = os.path.commonpath([each.adapter.parent for each in namesakes if each.adapter])
    name = os.path.relpath(subject.adapter, top)
    is_ambiguous = sum(each.qualifier == subject.qualifier for each in namesakes) > 1
    return replace(subject, name=name, qualifier=name if is_ambiguous else subject.qualifier)


def resolve(names: Sequence[str], extras: Sequence[str]) -> list[Subject]:
    """With no names, every target."""
    extra_sources, flags = _split(expand(extras))
    subjects: dict[str | Path, Subject] = {}
    for name in names or targets():
        if name in targets():
            sources = (*sorted((_TARGETS / name).glob("*.c")), *extra_sources)
            subject = Subject(name, sources, flags, paths.CORPUS / name, None, tuple(extras))
        elif name.endswith(_SOURCE_SUFFIXES):
            file = _source(name)
            corpus = file.parent / "corpus" / file.stem
            subject = Subject(file.stem, (file, *extra_sources), flags, corpus, file, tuple(extras))
            subject = replace(subject, qualifier=_qualifier(name, file))
        else:
            raise UsageError(
                f"'{name}' is neither a target ({', '.join(targets()) or 'there are none'}) "
                "nor an adapter's .c file"
            )
        subjects.setdefault(subject.location or name, subject)
    if not subjects:
        raise UsageError(f"{paths.display(_TARGETS)} holds no target: name an adapter's .c file")
    return [_told_apart(each, list(subjects.values())) for each in subjects.values()]


def resolve_targets(names: Sequence[str], extras: Sequence[str]) -> list[Subject]:
    """For a command that measures the containers, and so takes no adapter."""
    for name in names:
        if name not in targets():
            raise UsageError(f"'{name}' is not a target ({', '.join(targets())})")
    return resolve(names, extras)


def require_own_corpus(subjects: Sequence[Subject]) -> None:
    """For a command that adds to a corpus."""
    for subject in subjects:
        if paths.IS_INSTALLED and subject.corpus.resolve().is_relative_to(paths.ROOT):
            raise UsageError(
                f"the corpus of {subject.name} is part of the installation: "
                "add to it in a checkout, or name an adapter of your own"
            )
