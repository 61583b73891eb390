"""The small faults that can be made in functions. Comments, and so ACSL, are left alone."""

import re
from collections import Counter
from collections.abc import Iterator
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
_STATEMENT = re.compile(r"(?:(?<=[;{}])|(?<=\))|(?<=\belse))\s*\n *(?P<text>[^\s;{}][^;{}]*);")
_STAYS = re.compile(
    r"(if|else|for|while|do|switch|case|default|return)\b"
    r"|\(void\)\w+(, \(void\)\w+)*$"
    r"|(HF_\w+\(\w+\)|\w+) +[*\w]"  # a declaration
)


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


def _replacements(code: str, start: int, end: int) -> Iterator[tuple[tuple[int, int], str]]:
    for token in _TOKEN.finditer(code, start, end):
        if token["number"]:
            number = int(token["number"])
            yield token.span(), str(number + 1)
            if number > 0:
                yield token.span(), str(number - 1)
        elif token[0] in (table := _BINARY if token["binary"] else _OTHERS):
            yield token.span(), table[token[0]]
    for found in re.finditer(f"(?={_STATEMENT.pattern})", code[:end]):
        text = found["text"]
        is_whole = code.count("(", start, found.start()) == code.count(")", start, found.start())
        if found.start() >= start and is_whole and not _STAYS.match(text):
            yield found.span("text"), ""


def _change(code: str, span: tuple[int, int], replacement: str) -> str:
    before = code[code.rfind("\n", 0, span[0]) + 1:span[0]]
    after = code[span[1]:code.index("\n", span[1])]
    return " ".join(f"{before}{{{code[span[0]:span[1]]} => {replacement}}}{after}".split())


def of_file(file: Path) -> Iterator[Edit]:
    text = files.read_text(file)
    code = c_scanner.code_only(text) + "\n"
    starts = [0, 0, *(each.end() for each in re.finditer("\n", code))]
    seen: Counter[tuple[str, str]] = Counter()
    for definition in c_scanner.definitions(text):
        body = (code.index("{", starts[definition.body.start]), starts[definition.body.stop])
        for span, replacement in sorted(set(_replacements(code, *body))):
            change = _change(code, span, replacement)
            seen[definition.name, change] += 1
            if (count := seen[definition.name, change]) > 1:
                change += f" #{count}"
            line = code.count("\n", 0, span[0]) + 1
            yield Edit(file, definition, line, span, replacement, change)
