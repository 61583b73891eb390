"""Copies of the containers that hold mutants. The checkout's own files are never written."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from .. import files, paths
from .edits import Edit

SWITCH = "HF_MUTANT"
_SWITCH_HEADER = f"""
char *getenv(const char *name);
int atoi(const char *text);
static int hf_mutant;
__attribute__((constructor)) static void hf_choose_mutant(void)
{{
    hf_mutant = getenv("{SWITCH}") ? atoi(getenv("{SWITCH}")) : 0;
}}
"""


def _copy(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for part in paths.LIBRARY:
        shutil.copytree(part, folder / part.name)


def _write(folder: Path, file: Path, text: str) -> None:
    files.write_atomically(folder / file.relative_to(paths.CONTAINERS), text)


def with_one(edit: Edit, folder: Path) -> Path:
    _copy(folder)
    _write(folder, edit.file, edit.applied(files.read_text(edit.file)))
    return folder


def with_all(edits: Sequence[Edit], folder: Path) -> list[str]:
    """One build then serves them all: each function has a body for each of its mutants, and the
    variable SWITCH gives the number, from 1, of the one to run. Returns the flags that it needs."""
    _copy(folder)
    for file in {edit.file for edit in edits}:
        text = files.read_text(file)
        lines = text.split("\n")
        for number, edit in enumerate(edits, 1):
            if edit.file == file:
                first, last = edit.definition.body[0] - 1, edit.definition.body[-1] - 1
                mutated = "\n".join(edit.applied(text).split("\n")[first:last + 1])
                head, brace, rest = lines[first].partition("{")
                body = mutated[mutated.index("{"):]
                lines[first] = f"{head}{{ if (hf_mutant == {number}) {body}\nelse {brace}{rest}"
                lines[last] += "\n}"
        _write(folder, file, "\n".join(lines))
    files.write_atomically(folder / "switch.h", _SWITCH_HEADER)
    return ["-include", str(folder / "switch.h")]
