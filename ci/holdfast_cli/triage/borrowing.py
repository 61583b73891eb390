"""Cutting a C file into its top-level definitions, so that a program can take what it uses."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

_NOT_CODE = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL)
_WORD = re.compile(r"\b[A-Za-z_]\w*")
_MEMBER = re.compile(r"(?:\.|->)\s*[A-Za-z_]\w*")
_INNERMOST = re.compile(r"\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\]")


@dataclass(frozen=True)
class Definition:
    text: str
    """With the comment that stands on it."""
    defines: frozenset[str]
    uses: frozenset[str]


def _code(text: str) -> str:
    """Comments and literals become blanks, and every other character keeps its place."""
    return _NOT_CODE.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)


def words_in(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(_MEMBER.sub("", _code(text))))


def _defined_by(code: str) -> frozenset[str]:
    if code.startswith("#"):
        return frozenset(re.findall(r"^#define (\w+)", code))
    names = re.findall(r"\b(?:struct|union|enum) (\w+) \{", code)
    if constants := re.match(r"(?:typedef )?enum[ \w]*\{([^}]*)\}", code):
        names += re.findall(r"(?:^|,)\s*(\w+)", constants[1])
    outline = re.sub(r"\(\*(?:const )?(\w+)(?:\[\w*\])?\)", r" \1", code)
    while (flatter := _INNERMOST.sub(" @ ", outline)) != outline:
        outline = flatter
    outline = re.sub(r"__attribute__\s*@|=[^,;]*", "", outline)
    # A word with nothing before it is a macro's call, which defines nothing that can be seen.
    names += re.findall(r"[\s*](\w+)[\s@]*(?:[,;]|@\s*$)", outline)
    return frozenset(names) - {"struct", "union", "enum"}


def _pieces(source: str) -> Iterator[str]:
    """A piece ends where its brackets close, at a directive's end, or at a blank line between."""
    piece, depth, is_directive = "", 0, False
    for line, code in zip(source.splitlines(True), _code(source).splitlines(True)):
        piece += line
        is_directive = is_directive or (depth == 0 and code.startswith("#"))
        if is_directive:
            ends = not code.rstrip().endswith("\\")
        else:
            depth += sum(map(code.count, "{(")) - sum(map(code.count, "})"))
            ends = depth == 0 and (code.rstrip().endswith((";", "}")) or not line.strip())
        if ends:
            yield piece.strip()
            piece, is_directive = "", False


def definitions(source: str) -> list[Definition]:
    return [
        Definition(piece, names, words_in(piece))
        for piece in _pieces(source)
        if (names := _defined_by(_code(piece).strip()))
    ]


def needed(offered: Sequence[Definition], used: Iterable[str]) -> set[Definition]:
    """Those that define a used word, or a word that one of them uses."""
    words = set(used)
    taken: set[Definition] = set()
    while more := {each for each in offered if each.defines & words} - taken:
        taken |= more
        words.update(*(each.uses for each in more))
    return taken
