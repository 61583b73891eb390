"""Keeping apart the subjects that have one name, in their findings' ids and under --out."""

import json
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import count
from pathlib import Path

from .. import files, paths
from ..errors import UsageError
from .subjects import Subject

_INDEX = "subjects.json"


@dataclass(frozen=True)
class _Owner:
    """Of a folder in corpus/ and in work/."""

    name: str
    adapter: str
    """Relative to --out, so that both may move together. Empty for a target."""
    qualifier: str
    finding_suffix: str
    is_inherited: bool
    """The corpus was there before it had an owner, so it may have been any namesake's."""


def _read(out: Path) -> dict[str, _Owner]:
    if not (out / _INDEX).exists():
        return {}
    try:
        index = json.loads(files.read_bytes(out / _INDEX))
        return {folder: _Owner(**owner) for folder, owner in index.items()}
    except (ValueError, TypeError, AttributeError) as error:
        raise UsageError(f"{paths.display(out / _INDEX)} is damaged: remove it") from error


def _adapter(subject: Subject, out: Path) -> str:
    return os.path.relpath(subject.location, out.resolve()) if subject.location else ""


def _owned_folder(subject: Subject, out: Path, owners: dict[str, _Owner]) -> str | None:
    """By the adapter's path, or else by its place in a project that has moved."""
    namesakes = {folder: each for folder, each in owners.items() if each.name == subject.stem}
    same = [folder for folder, each in namesakes.items() if each.adapter == _adapter(subject, out)]
    moved = [
        folder
        for folder, each in namesakes.items()
        if subject.adapter and each.qualifier == subject.qualifier
        if not (out.resolve() / each.adapter).exists()
    ]
    return next(iter(same + moved), None)


def _free_folders(subject: Subject, out: Path, owners: dict[str, _Owner]) -> Iterator[str]:
    """The first to come gets the bare name. The other names hold even if the index is lost."""
    where = re.sub(r"[^\w-]+", "_", subject.qualifier)[-100:]
    qualified = [f"{subject.stem}.{where}"] if where else []
    used = [each for each in qualified if (out / "corpus" / each).is_dir()]
    yield from (each for each in [*used, subject.stem, *qualified] if each not in owners)
    yield from (each for n in count(2) if (each := f"{subject.stem}.{n}") not in owners)


def _place(subject: Subject, out: Path, owners: dict[str, _Owner]) -> Subject:
    """Enters it in `owners`."""
    known = _owned_folder(subject, out, owners)
    folder = known or next(_free_folders(subject, out, owners))
    qualifier = subject.qualifier
    is_alone = subject.name == subject.stem
    if known and is_alone and subject.adapter and not paths.project_root(subject.adapter.parent):
        qualifier = owners[known].qualifier  # So its ids do not follow the working directory.
    taken = {
        each.finding_suffix
        for other, each in owners.items()
        if other != folder and (each.name, each.qualifier) == (subject.stem, qualifier)
    }
    suffix = owners[known].finding_suffix if known else ""
    if suffix in taken:
        suffix = next(f"-{n}" for n in count(2) if f"-{n}" not in taken)
    is_inherited = owners[known].is_inherited if known else (out / "corpus" / folder).is_dir()
    owners[folder] = _Owner(subject.stem, _adapter(subject, out), qualifier, suffix, is_inherited)
    return replace(subject, qualifier=qualifier, out_name=folder, finding_suffix=suffix)


def _inherited_corpus(subject: Subject, out: Path, owners: dict[str, _Owner]) -> Path | None:
    """For a subject that has no corpus of its own yet."""
    first, shared = owners.get(subject.stem), out / "corpus" / subject.stem
    is_new = not (out / "corpus" / subject.out_name).exists()
    return shared if is_new and first and first.is_inherited and shared.is_dir() else None


def usual_outs() -> list[Path]:
    """Where campaigns leave their inputs without --out."""
    return [paths.OUT / "check", paths.OUT / "fuzz"]


def is_out(folder: Path) -> bool:
    """Whether a campaign has used it."""
    return (folder / _INDEX).is_file()


def corpus_in(subject: Subject, out: Path) -> Path:
    """Where campaigns have left its inputs. Changes nothing."""
    owners = _read(out)
    placed = _place(subject, out, owners)
    return _inherited_corpus(placed, out, owners) or out / "corpus" / placed.out_name


def settle(subjects: Sequence[Subject], out: Path) -> list[Subject]:
    """Gives each its own folders in `out`, which must be claimed."""
    owners = _read(out)
    placed = [_place(subject, out, owners) for subject in subjects]
    for subject in placed:
        if shared := _inherited_corpus(subject, out, owners):
            shutil.copytree(shared, out / "corpus" / subject.out_name)
    index = {folder: asdict(owner) for folder, owner in owners.items()}
    files.write_atomically(out / _INDEX, json.dumps(index, indent=2) + "\n")
    return placed
