"""A clause as its author wrote it. Frama-C prints one with its macros expanded."""

import re
from collections.abc import Iterator
from pathlib import Path

from .. import c_scanner, files

_PLAIN = ("requires", "ensures", "assigns", "loop assigns", "decreases", "complete", "disjoint")
KINDS = {
    **{kind: kind for kind in (*_PLAIN, "lemma")},
    "assert": "assert|check|admit",
    "invariant": "loop invariant",
    "variant": "loop variant",
    "other": "invariant|loop variant|requires|ensures|assigns|behavior",
}
"""The keywords of each kind of clause."""
_START = re.compile(
    r"(?:^|(?<=[;:{}]))\s*(?P<clause>(?:(?:check|admit)\s+(?=requires|ensures|loop|lemma))?"
    r"(?P<keyword>loop\s+\w+|requires|ensures|assigns|assumes|behavior|complete|disjoint|decreases"
    r"|terminates|exits|allocates|frees|assert|check|admit|invariant|for|ghost|lemma|axiom"
    r"|axiomatic|predicate|logic|inductive|type))\b(?!\s*:)"
)
_LONGEST = 600


def _clauses(text: str) -> Iterator[tuple[str, range, str]]:
    """Each with its keyword and its lines."""
    for start, end in c_scanner.annotation_spans(text):
        inside = text[start + 3:end].removesuffix("*/").replace("/@", "; ").replace("@/", "\0;")
        inside = re.sub(r"(?m)^[ \t]*@+|@+$", " ", c_scanner.without_comments(inside))
        first = text.count("\n", 0, start) + 1
        found = list(_START.finditer(inside))
        for each, after in zip(found, [*(each.start() for each in found[1:]), len(inside)]):
            clause = inside[each.start("clause"):after].partition("\0")[0]
            clause = re.sub(r"(;[\s;]*)(?:[^;]*)$", ";", clause)
            line = first + inside.count("\n", 0, each.start("clause"))
            lines = range(line, line + clause.count("\n") + 1)
            yield " ".join(each["keyword"].split()), lines, " ".join(clause.split())


def line_of(file: Path, line: int) -> str:
    lines = files.read_text(file).split("\n") if file.is_file() else []
    return " ".join(lines[line - 1].split())[:_LONGEST] if 0 < line <= len(lines) else ""


class Written:
    """The clauses of some files."""

    def __init__(self) -> None:
        self._of_file: dict[Path, list[tuple[str, range, str]]] = {}

    def at(self, kind: str, file: Path, line: int, rank: int = 0) -> str:
        """`rank` counts those of its kind that come before it on that line."""
        if file not in self._of_file:
            self._of_file[file] = list(_clauses(files.read_text(file))) if file.is_file() else []
        keyword = re.compile(KINDS[kind])
        alike = [(at, text) for word, at, text in self._of_file[file] if keyword.fullmatch(word)]
        here = [text for at, text in alike if line in at]
        # Frama-C puts these at their function or statement.
        if not here and kind in ("assigns", "loop assigns", "complete", "disjoint", "other"):
            here = [text for at, text in alike if at.start <= line][-1:]
        return here[min(rank, len(here) - 1)][:_LONGEST] if here else line_of(file, line)
