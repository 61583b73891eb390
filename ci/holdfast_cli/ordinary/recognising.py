"""Telling an ordinary target from an adapter, and finding what lies beside it."""

import os
import re
from dataclasses import replace
from pathlib import Path

from .. import files, processes, tools
from ..fuzzing import reading
from ..fuzzing.subjects import Ordinary, Subject
from . import symbols

ENTRY = "LLVMFuzzerTestOneInput"


def is_ordinary(subject: Subject) -> bool:
    """A macro may define the entry point, and so may another of its sources."""
    file, *others = subject.sources
    text = files.read_text(file)
    if "holdfast/fuzz" in text and ENTRY not in text:
        return False
    likely = (file, *(each for each in others if ENTRY in files.read_text(each)))
    return any(reading.defines(subject, source, ENTRY) for source in likely)


def with_neighbours(file: Path, given: Ordinary) -> Ordinary:
    """Adds the seeds and the dictionary that have the usual names."""
    folders = (file.with_name(f"{file.stem}{end}") for end in ("_seed_corpus", "_corpus"))
    dictionary = file.with_suffix(".dict")
    return replace(
        given,
        seeds=tuple(dict.fromkeys([*given.seeds, *filter(Path.is_dir, folders)])),
        dictionary=given.dictionary or (dictionary if dictionary.is_file() else None),
    )


def is_program(path: Path) -> bool:
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def source_of(program: Path) -> Path | None:
    """The file of its entry point, if its debug information names one that is here."""
    listing = processes.run([tools.NM.path(), "--defined-only", program]).stdout
    if not (found := re.search(rf"^([0-9a-f]+) [TtWw] {ENTRY}$", listing, re.MULTILINE)):
        return None
    address = symbols.Address(str(program), int(found[1], 16))
    frames = symbols.look_up([address])[address]
    return Path(frames[-1].file) if frames and os.path.isfile(frames[-1].file) else None
