"""The small faults that can be made in functions. Comments, and so ACSL, are left alone."""

import bisect
import functools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .. import c_scanner, files

# The formatter puts spaces round a binary operator, and round no other.
_BINARY = {
    **{"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="},
    **{"+": "-", "-": "+", "*": "/", "/": "*", "%": "/", "+=": "-=", "-=": "+="},
    **{"&&": "||", "||": "&&", "&": "|", "|": "&", "^": "|", "<<": ">>", ">>": "<<"},
    **{"&=": "|=", "|=": "&=", "^=": "|="},
}
_OTHERS = {"++": "--", "--": "++", "!": "", "~": "", "true": "false", "false": "true"}
_TOKEN = re.compile(
    r"(?<=\s)(?P<binary>[-+*/%<>=!&|^]{1,2})(?=\s)"
    r"|(?P<other>\+\+|--|[!~](?!=)|\b(?:true|false)\b)"
    r"|\b(?P<number>\d+)(?=[uUlL]*\b)"
)
_ANY_TOKEN = re.compile(
    r"(?<![\w.])(?P<number>0|[1-9]\d{0,18})(?=[uUlL]*(?![\w.]))|\.?\d[\w.]*(?:(?<=[eEpP])[-+]\d+)?"
    r"|\w+|->|\+\+|--|&&|\|\||<<=?|>>=?|[-+*/%<>=!&|^]=?|~"
)
_STATEMENT, _ANY_STATEMENT = (
    re.compile(rf"(?:(?<=[;{{}})])|(?<=\belse))(?={gap}(?P<text>{first}[^;{{}}]*);)")
    for gap, first in ((r"\s*\n *", r"[^\s;{}]"), (r"(?:\s+|(?<=[;{}]))", r"[\w(*]"))
)
_STAYS = re.compile(
    r"(if|else|for|while|do|switch|case|default|return)\b"
    r"|\(void\) ?\w+(, \(void\)\w+)*$"
    r"|(HF_\w+\(\w+\)|\w+) +[*\w]"  # a declaration
)

Replacement = tuple[tuple[int, int], str]


@dataclass(frozen=True)
class Edit:
    file: Path
    definition: c_scanner.Definition
    line: int
    span: tuple[int, int]
    replacement: str
    change: str
    """Its line, with {old => new}. With the function, it names the edit wherever the line moves."""

    @property
    def function(self) -> str:
        return self.definition.name

    def applied(self, text: str) -> str:
        """Every line keeps its number."""
        start, end = self.span
        return text[:start] + self.replacement + "\n" * text.count("\n", start, end) + text[end:]


def _formatted(code: str, start: int, end: int) -> Iterator[Replacement]:
    for token in _TOKEN.finditer(code, start, end):
        if token["number"]:
            yield from _neighbours(token)
        elif token[0] in (table := _BINARY if token["binary"] else _OTHERS):
            yield token.span(), table[token[0]]
    yield from _removals(_STATEMENT, code, start, end)


def _is_binary(code: str, token: re.Match[str], is_cxx: bool) -> bool:
    """A guess, which saves compiling most of those that are a pointer's star or a template's."""
    before = code[max(token.start() - 80, 0):token.start()]
    spaces = before[-1:].isspace() + code[token.end()].isspace()
    if not re.search(r"[\w)\]'\"]\s*$", before) or re.search(r"\b(return|case|else)\s*$", before):
        return False
    if is_cxx and token[0] in ("<", ">", ">>", "&&"):
        return spaces == 2
    return spaces != 1 or token[0] not in "*&"


def _unformatted(code: str, start: int, end: int, is_cxx: bool) -> Iterator[Replacement]:
    for token in _ANY_TOKEN.finditer(code, start, end):
        if token["number"]:
            yield from _neighbours(token)
        elif token[0] in _OTHERS:
            yield token.span(), _OTHERS[token[0]]
        elif token[0] in _BINARY and _is_binary(code, token, is_cxx):
            # Without spaces, a/*p would open a comment, and a--1 not compile.
            yield token.span(), _BINARY[token[0]] + " " * (code[token.end()] in "*+-&")
    yield from _removals(_ANY_STATEMENT, code, start, end)


def _neighbours(token: re.Match[str]) -> Iterator[Replacement]:
    number = int(token["number"])
    yield from ((token.span(), str(each)) for each in (number + 1, number - 1) if each >= 0)


def _removals(statement: re.Pattern[str], code: str, start: int, end: int) -> Iterator[Replacement]:
    for found in statement.finditer(code, start, end):
        is_whole = code.count("(", start, found.start()) == code.count(")", start, found.start())
        if is_whole and not _STAYS.match(found["text"]):
            yield found.span("text"), ""


def _change(code: str, span: tuple[int, int], replacement: str) -> str:
    before = code[code.rfind("\n", 0, span[0]) + 1:span[0]]
    after = code[span[1]:code.index("\n", span[1])]
    return " ".join(f"{before}{{{code[span[0]:span[1]]} => {replacement}}}{after}".split())


def _edits(
    file: Path,
    text: str,
    shown: str,
    definitions: Iterable[c_scanner.Definition],
    replacements: Callable[[str, int, int], Iterator[Replacement]],
) -> Iterator[Edit]:
    """`shown` is the text as a change quotes it."""
    code = c_scanner.code_only(text) + "\n"
    shown += "\n"
    starts = [0, 0, *(each.end() for each in re.finditer("\n", code))]
    seen: Counter[tuple[str, str]] = Counter()
    for definition in definitions:
        end = starts[min(definition.body.stop, len(starts) - 1)]
        # A function that a macro defines has no body here.
        start = code.find("{", starts[min(definition.body.start, len(starts) - 1)], end)
        for span, replacement in sorted(set(replacements(code, start, end))) if start >= 0 else []:
            change = _change(shown, span, replacement)
            seen[definition.name, change] += 1
            if (count := seen[definition.name, change]) > 1:
                change += f" #{count}"
            line = bisect.bisect_right(starts, span[0]) - 1
            yield Edit(file, definition, line, span, replacement, change)


def of_file(file: Path) -> Iterator[Edit]:
    """For Holdfast's own code."""
    text = files.read_text(file)
    return _edits(file, text, c_scanner.code_only(text), c_scanner.definitions(text), _formatted)


def in_any_style(file: Path, definitions: Iterable[c_scanner.Definition]) -> Iterator[Edit]:
    """For C or C++, however it is laid out. Some will not compile."""
    text = files.read_source(file)
    is_cxx = file.suffix != ".c" and bool(re.search(r"::|\btemplate\b", c_scanner.code_only(text)))
    replacements = functools.partial(_unformatted, is_cxx=is_cxx)
    return _edits(file, text, c_scanner.without_comments(text), definitions, replacements)
