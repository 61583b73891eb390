"""From the names on a command line, and any holdfast.toml, to subjects."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .. import files, paths, tools
from ..contracts.recognising import has_only_contracts
from ..errors import UsageError
from ..ordinary import recognising
from ..project import manifest, sharing
from ..project.manifest import Entry, Project
from .flags import SOURCE_SUFFIXES, expand
from .subjects import TARGETS, Ordinary, Subject, targets

_MOST_CHOICES = 1024


def _source(name: str) -> Path:
    files.read_text(Path(name))
    return Path(os.path.abspath(name))


def _split(extras: Sequence[str]) -> tuple[list[Path], tuple[str, ...]]:
    """Tells the sources from the flags."""
    sources, flags = [], []
    for previous, word in zip(["", *extras], extras):
        is_operand = previous in ("-D", "-I", "-include")
        if word.endswith(SOURCE_SUFFIXES) and not word.startswith("-") and not is_operand:
            sources.append(_source(word))
        else:
            flags.append(word)
    return sources, tuple(flags)


def _qualifier(name: str, adapter: Path) -> str:
    """Never holds a part of the path that lies above the project."""
    here = Path.cwd()
    root = paths.project_root(adapter.parent)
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


def _within(project: Project, entry: Entry, subject: Subject) -> Subject:
    """Adds the project's flags and sources to what the command line gave."""
    among_flags, flags = _split([*project.flags, *entry.flags])
    named = [entry.file, *entry.sources, *subject.sources[1:]]
    every = list(
        {each.resolve(): each for each in [*named, *among_flags, *project.sources]}.values()
    )
    built_with = ((each, project.flags_for(each, every, tools.CLANG)) for each in every)
    # A release build would turn off the assertions by which a target judges the code.
    own = tuple((each, tuple(w for w in words if w != "-DNDEBUG")) for each, words in built_with)
    # The link must have the library that the sources were compiled for.
    library = {word: None for _, words in own for word in words if word.startswith("-stdlib=")}
    subject = replace(
        subject,
        sources=tuple(every),
        flags=(*library, *flags, *subject.flags),
        source_flags=own,
        qualifier="/".join(Path(project.name_of(entry.file)).parent.parts),
    )
    others = [each.file for each in project.fuzzed]
    return replace(subject, sources=sharing.linked_sources(subject, named, others))


def _unrecognised(name: str, file: Path, extras: Sequence[str]) -> tuple[Subject, Entry]:
    project = manifest.holding(file)
    entry = manifest.listed((*project.fuzzed, *project.proved), file) if project else None
    entry = entry or Entry(file.parent.resolve() / file.name if project else file)
    file, (sources, flags) = entry.file, _split(expand(extras))
    corpus = file.parent / "corpus" / file.stem
    subject = Subject(file.stem, (file, *sources), flags, corpus, file, tuple(extras))
    subject = replace(subject, qualifier=_qualifier(name, file))
    return _within(project, entry, subject) if project else subject, entry


def _as_contracts(subject: Subject) -> Subject:
    return replace(subject, ordinary=Ordinary(max_len=_MOST_CHOICES), has_contracts=True)


def with_contracts(name: str, extras: Sequence[str]) -> Subject:
    """Whatever else the file has."""
    return _as_contracts(_unrecognised(name, _source(name), extras)[0])


def _of_file(name: str, file: Path, extras: Sequence[str]) -> Subject:
    subject, entry = _unrecognised(name, file, extras)
    if recognising.is_ordinary(subject):
        return replace(subject, ordinary=recognising.with_neighbours(entry.file, entry.ordinary))
    if key := entry.ordinary_key:
        raise key.error(f"'{key.name}' is only for a file that has LLVMFuzzerTestOneInput")
    return _as_contracts(subject) if has_only_contracts(subject) else subject


def _of_program(program: Path, extras: Sequence[str]) -> Subject:
    """Its findings have the ids and the regressions of its source, if that is here."""
    if extras:
        raise UsageError(f"{paths.display(program)} is built already, so it takes nothing after --")
    file = recognising.source_of(program) or program
    project = manifest.holding(file)
    entry = manifest.listed(project.fuzzed, file) if project else None
    ordinary = replace(entry.ordinary if entry else Ordinary(), program=program)
    subject = Subject(file.stem, (), (), file.parent / "corpus" / file.stem, file, ())
    return replace(subject, qualifier=_qualifier(str(file), file), ordinary=ordinary)


def _named(name: str, extras: Sequence[str], takes_programs: bool) -> Subject:
    if name.endswith(SOURCE_SUFFIXES):
        return _of_file(name, _source(name), extras)
    project = manifest.current()
    own = [each.file for each in project.fuzzed] if project else []
    if recognising.is_program(Path(name)) and takes_programs and name not in targets():
        return _of_program(Path(os.path.abspath(name)), extras)
    if namesakes := [file for file in own if file.stem == name]:
        if len(namesakes) > 1:
            raise UsageError(f"'{name}' may be {' or '.join(map(paths.display, namesakes))}")
        return _of_file(name, namesakes[0], extras)
    if name in targets():
        more, flags = _split(expand(extras))
        sources = (*sorted((TARGETS / name).glob("*.c")), *more)
        return Subject(name, sources, flags, paths.CORPUS / name, None, tuple(extras))
    if recognising.is_program(Path(name)):
        raise UsageError(
            f"{name} is a built program, which only triage and replay take: name its source"
        )
    listed = ", ".join([file.stem for file in own] or targets()) or "there are none"
    raise UsageError(f"'{name}' is neither a target ({listed}) nor an adapter's .c file")


def every_name() -> list[str]:
    """The project's subjects; outside a project, Holdfast's own targets."""
    if project := manifest.current():
        return project.files_under("fuzz")
    if not targets():
        raise UsageError(f"{paths.display(TARGETS)} holds no target: name an adapter's .c file")
    return targets()


def resolve(
    names: Sequence[str], extras: Sequence[str], *, takes_programs: bool = False
) -> list[Subject]:
    """With no names, takes `every_name`. `extras` are the words after `--`."""
    subjects: dict[str | Path, Subject] = {}
    for name in names or every_name():
        subject = _named(name, extras, takes_programs)
        subjects.setdefault(subject.location or name, subject)
    return [_told_apart(each, list(subjects.values())) for each in subjects.values()]


def for_inputs(name: str, extras: Sequence[str], inputs: Sequence[Path]) -> Subject:
    """A file that has a target may have contracts too, and its scripts are for those."""
    if name.endswith(".c") and all(each.suffix == ".calls" for each in inputs):
        return with_contracts(name, extras)
    return resolve([name], extras, takes_programs=True)[0]


def with_corpora(subjects: Sequence[Subject]) -> list[Subject]:
    """For a command that works on stored inputs. Arguments for contracts are always made anew."""
    if subjects and all(each.has_contracts for each in subjects):
        raise UsageError(
            f"{subjects[0].name} has contracts and no fuzz target, so it has no corpus: "
            "only fuzz, prove, triage and replay take it"
        )
    return [each for each in subjects if not each.has_contracts]


def are_users(subjects: Sequence[Subject], corpora: Sequence[Path]) -> bool:
    """For a command that measures either the user's sources or the containers."""
    if own := [each.name for each in subjects if not each.is_adapter]:
        if len(own) < len(subjects):
            raise UsageError(
                f"{own[0]} is one of Holdfast's targets: name it apart from your files"
            )
        if corpora:
            raise UsageError(f"--corpus is for your own subjects, and {own[0]} is Holdfast's")
    return not own
