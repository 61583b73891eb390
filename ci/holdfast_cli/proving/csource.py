"""Finds function definitions and lines of code in C text, preprocessed or not."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .results import Location

STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
WORD = re.compile(r"[A-Za-z_]\w*")
_COMMENT_OR_STRING = re.compile(rf"/\*.*?\*/|//[^\n]*|{STRING}", re.S)
_DIRECTIVE = re.compile(r"^[ \t]*#(?:\\\n|[^\n])*", re.M)
_LINE_MARKER = re.compile(r'# (\d+) "((?:\\.|[^"\\])*)"')
_LINKAGE = re.compile(r'extern\s*"\s*"\s*\{')
_ATTRIBUTE = re.compile(r"__attribute__\s*\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)")
_ATTRIBUTED_NAME = re.compile(rf"\((?:\s*{_ATTRIBUTE.pattern})+\s*(\w+)\)(?=\s*\()")
_NAMING = r"HF_(?:\w*FN|ORDER)"
_FUNCTION_NAME = re.compile(rf"\b{_NAMING}\((\w+)\)\s*\(|\b(?!{_NAMING}\b)(\w+)\s*\((?!\s*\*)")


@dataclass(frozen=True)
class Definition:
    name: str
    """Without the HF_FN() around it."""
    lines: range
    body: range
    """Its lines from the opening brace."""


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def code_only(text: str) -> str:
    """Blanks comments, directives and the insides of strings, keeping every position."""

    def hide(match: re.Match[str]) -> str:
        found = match[0]
        return _blank(found) if found[0] == "/" else found[0] + _blank(found[1:-1]) + found[-1]

    code = _DIRECTIVE.sub(lambda match: _blank(match[0]), _COMMENT_OR_STRING.sub(hide, text))
    return _LINKAGE.sub(lambda match: _blank(match[0]), code)


def annotations(text: str) -> str:
    """The ACSL comments of a text, joined."""
    found = _COMMENT_OR_STRING.findall(text)
    return "\n".join(comment for comment in found if comment.startswith(("/*@", "//@")))


def without_comments(text: str) -> str:
    """Blanks them, keeping every position."""
    return _COMMENT_OR_STRING.sub(lambda m: _blank(m[0]) if m[0][0] == "/" else m[0], text)


def without_remarks(text: str) -> str:
    """Drops the comments that are no ACSL."""

    def keep(match: re.Match[str]) -> str:
        return " " if re.match(r"/[*/](?!@)", match[0]) else match[0]

    return _COMMENT_OR_STRING.sub(keep, text)


def annotation_lines(text: str) -> set[int]:
    """The lines on which an ACSL comment starts before any code, or goes on."""
    lines: set[int] = set()
    first, counted = 1, 0
    for found in _COMMENT_OR_STRING.finditer(text):
        if found[0].startswith(("/*@", "//@")):
            first += text.count("\n", counted, found.start())
            counted = found.start()
            after_code = bool(text[text.rfind("\n", 0, found.start()) + 1:found.start()].strip())
            lines.update(range(first + after_code, first + found[0].count("\n") + 1))
    return lines


def without_attributes(text: str) -> str:
    """Also drops the parentheses in which Frama-C prints a name with its attribute."""
    return _ATTRIBUTE.sub("", _ATTRIBUTED_NAME.sub(r"\1", text))


def function_name(declaration: str) -> str | None:
    """The name that a declaration gives to a function, if it declares one."""
    declaration = without_attributes(declaration).strip()
    if "=" in declaration or declaration.startswith("typedef"):
        return None
    names = _FUNCTION_NAME.search(declaration)
    return (names[1] or names[2]) if names else None


def definitions(text: str) -> Iterator[Definition]:
    code = code_only(text)
    depth = start = opening = counted = 0
    line = 1
    name = None
    for token in re.finditer(r"[{};]", code):
        if token[0] == "{":
            if depth == 0:
                opening = token.start()
                header = code[start:opening]
                start += len(header) - len(header.lstrip())
                is_function = without_attributes(header).rstrip().endswith(")")
                name = function_name(header) if is_function else None
            depth += 1
            continue
        if token[0] == "}":
            depth = max(depth - 1, 0)
        if depth == 0:
            if name is not None:
                line += code.count("\n", counted, start)
                counted = start
                stop = line + code.count("\n", start, token.end()) + 1
                brace = line + code.count("\n", start, opening)
                yield Definition(name, range(line, stop), range(brace, stop))
            name, start = None, token.end()


def type_names(text: str) -> set[str]:
    """The names that its typedefs declare."""
    code = without_attributes(code_only(text))
    while (flat := re.sub(r"\{[^{}]*\}|\[[^\[\]]*\]", " ", code)) != code:
        code = flat
    names: set[str] = set()
    for declaration in re.findall(r"\btypedef\b[^;]*;", code):
        pointer_to_function = re.findall(r"\(\s*\*\s*(\w+)", declaration)[:1]
        names.update(pointer_to_function or re.findall(r"(\w+)\s*[,;]", declaration))
    return names


def code_lines(text: str) -> set[int]:
    """The lines that hold more than comments, directives and the braces of C++ linkage."""
    lines = set()
    depth = 0
    for number, line in enumerate(code_only(text).split("\n"), 1):
        depth += line.count("{") - line.count("}")
        if depth < 0:
            depth = 0
        elif line.strip():
            lines.add(number)
    return lines


def marked_file(quoted: str) -> Path:
    """The file that a line marker names, given what stands between its quotes."""
    return Path(re.sub(r"\\(.)", r"\1", quoted)).resolve()


def with_absolute_markers(preprocessed: str) -> str:
    """The same text, which names its files alike from any working folder."""

    @functools.cache
    def absolute(quoted: str) -> str:
        return re.sub(r'(["\\])', r"\\\1", str(marked_file(quoted)))

    markers = re.compile(f"^{_LINE_MARKER.pattern}", re.M)
    return markers.sub(lambda marker: f'# {marker[1]} "{absolute(marker[2])}"', preprocessed)


def origins(preprocessed: str) -> list[Location | None]:
    """Where each line of a preprocessor's output came from; None for its own markers."""
    found: list[Location | None] = []
    resolved: dict[str, Path] = {}
    file, number = Path(), 0
    for line in preprocessed.split("\n"):
        if marker := _LINE_MARKER.match(line):
            if marker[2] not in resolved:
                resolved[marker[2]] = marked_file(marker[2])
            file, number = resolved[marker[2]], int(marker[1])
            found.append(None)
        else:
            found.append(Location(file, number))
            number += 1
    return found
