"""The one scanner of C text, preprocessed or not: its comments, code and declarations."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
WORD = re.compile(r"[A-Za-z_]\w*")
COMMENT_OR_STRING = re.compile(rf"/\*.*?\*/|//[^\n]*|{STRING}", re.S)
_DIRECTIVE = re.compile(r"^[ \t]*#(?:\\\n|[^\n])*", re.M)
_LINKAGE = re.compile(r'extern\s*"\s*"\s*\{')
_ATTRIBUTE = re.compile(r"__attribute__\s*\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)")
_ATTRIBUTED_NAME = re.compile(rf"\((?:\s*{_ATTRIBUTE.pattern})+\s*(\w+)\)(?=\s*\()")
_NAMING = r"HF_(?:\w*FN|ORDER)"
_FUNCTION_NAME = re.compile(rf"\b{_NAMING}\((\w+)\)\s*\(|\b(?!{_NAMING}\b)(\w+)\s*\((?!\s*\*)")
_BRACKETED_NAME = re.compile(rf"(?<!\w)(?!{_NAMING}\b)(\w*)\((\w+)\)(?=\s*\()")
_MEMBER = re.compile(r"(?:\.|->)\s*[A-Za-z_]\w*")
_INNERMOST = re.compile(r"\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\]")
_GOES_ON_AFTER_BRACES = re.compile(r"=|\b(?:struct|union|enum)\b[\w\s]*$")


@dataclass(frozen=True)
class Declaration:
    """Whatever stands at the top level: a function, a type, a variable or a directive."""

    text: str
    code: str
    """Its text without comments and the insides of strings."""
    comments: tuple[str, ...]
    """Those that stand right above it."""

    @functools.cached_property
    def names(self) -> frozenset[str]:
        """Those that it declares."""
        if self.code.startswith("#"):
            return frozenset(re.findall(r"^#\s*define (\w+)", self.code))
        code = without_attributes(self.code)
        names = re.findall(r"\b(?:struct|union|enum)\s+(\w+)\s*\{", code)
        if constants := re.match(r"(?:typedef\s+)?enum[\s\w]*\{([^}]*)\}", code):
            names += re.findall(r"(?:^|,)\s*(\w+)", constants[1])
        return self.declarators | frozenset(names)

    @property
    def declarators(self) -> frozenset[str]:
        """Its names but for tags, an enum's constants and a macro's."""
        pointer_to_function = r"\(\s*\*(?:const )?\s*(\w+)(?:\[\w*\])?\)"
        outline = re.sub(pointer_to_function, r" \1", without_attributes(self.code))
        while (flatter := _INNERMOST.sub(" @ ", outline)) != outline:
            outline = flatter
        # A word with nothing before it is a macro's call, which declares nothing that can be seen.
        names = re.findall(r"[\s*](\w+)[\s@]*(?:[,;]|@\s*$)", re.sub(r"=[^,;]*", "", outline))
        return frozenset(names) - {"struct", "union", "enum"}

    @property
    def function(self) -> str | None:
        """The name, if it defines a function or is a prototype."""
        return None if self.code.startswith("#") else function_name(self.heading)

    @property
    def heading(self) -> str:
        """Its code up to any braces, or to its semicolon."""
        return re.split(r"[{;]", self.code, maxsplit=1)[0].strip()


@dataclass(frozen=True)
class Definition:
    """Of a function."""

    name: str
    """Without the HF_FN() around it."""
    lines: range
    body: range
    """Its lines from the opening brace."""


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def _without_text(text: str) -> str:
    """Blanks comments and the insides of strings, keeping every position."""

    def hide(match: re.Match[str]) -> str:
        found = match[0]
        return _blank(found) if found[0] == "/" else found[0] + _blank(found[1:-1]) + found[-1]

    return COMMENT_OR_STRING.sub(hide, text)


def code_only(text: str) -> str:
    """Blanks comments, directives and the insides of strings, keeping every position."""
    code = _DIRECTIVE.sub(lambda match: _blank(match[0]), _without_text(text))
    return _LINKAGE.sub(lambda match: _blank(match[0]), code)


def annotations(text: str) -> str:
    """The ACSL comments of a text, joined."""
    found = COMMENT_OR_STRING.findall(text)
    return "\n".join(comment for comment in found if comment.startswith(("/*@", "//@")))


def without_comments(text: str) -> str:
    """Blanks them, keeping every position."""
    return COMMENT_OR_STRING.sub(lambda m: _blank(m[0]) if m[0][0] == "/" else m[0], text)


def without_remarks(text: str) -> str:
    """Drops the comments that are no ACSL."""

    def keep(match: re.Match[str]) -> str:
        return " " if re.match(r"/[*/](?!@)", match[0]) else match[0]

    return COMMENT_OR_STRING.sub(keep, text)


def annotation_lines(text: str) -> set[int]:
    """The lines on which an ACSL comment starts before any code, or goes on."""
    lines: set[int] = set()
    first, counted = 1, 0
    for found in COMMENT_OR_STRING.finditer(text):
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
    names = _FUNCTION_NAME.search(_BRACKETED_NAME.sub(r"\1 \2", declaration))
    return (names[1] or names[2]) if names else None


def words_in(text: str) -> frozenset[str]:
    """The names that its code uses, other than members."""
    return frozenset(WORD.findall(_MEMBER.sub("", _without_text(text))))


def _top_level(code: str) -> Iterator[tuple[int, int | None, int]]:
    """Where each declaration starts, where a function's body opens, and where it ends."""
    depth = start = 0
    body: int | None = None
    goes_on = False
    for token in re.finditer(r"[{};]", code):
        if token[0] == "{" and depth == 0 and not goes_on:
            heading = without_attributes(code[start:token.start()]).rstrip()
            goes_on = bool(_GOES_ON_AFTER_BRACES.search(heading))
            body = token.start() if heading.endswith(")") and not goes_on else None
        depth = max(depth + {"{": 1, "}": -1, ";": 0}[token[0]], 0)
        if depth == 0 and not (goes_on and token[0] == "}"):
            piece = code[start:token.end()]
            yield token.end() - len(piece.lstrip()), body, token.end()
            start, body, goes_on = token.end(), None, False


def declarations(text: str) -> list[Declaration]:
    """In their order. A directive inside a function is part of that function."""
    code, bare = code_only(text), _without_text(text)
    spans = [(start, end) for start, _, end in _top_level(code)]
    spans += [found.span() for found in _DIRECTIVE.finditer(bare)]
    comment_ending = {
        each.end(): each
        for each in COMMENT_OR_STRING.finditer(text)
        if each[0][0] == "/" and text[each.start() - 1:each.start()] in "\n"
    }
    found, covered = [], 0
    for start, end in sorted(spans):
        if start < covered:
            continue
        comments: list[str] = []
        top = start
        while above := comment_ending.get(top - 1):
            comments.insert(0, above[0])
            top = above.start()
        own = bare if bare[start:end].lstrip().startswith("#") else code
        found.append(Declaration(text[start:end], own[start:end].strip(), tuple(comments)))
        covered = end
    return found


def definitions(text: str) -> Iterator[Definition]:
    code = code_only(text)
    line, counted = 1, 0
    for name, start, body, end in function_spans(code):
        line += code.count("\n", counted, start)
        counted = start
        stop = line + code.count("\n", start, end) + 1
        brace = line + code.count("\n", start, body)
        yield Definition(name, range(line, stop), range(brace, stop))


def function_spans(code: str) -> Iterator[tuple[str, int, int, int]]:
    """Of what `code_only` gave: each definition's name, and where it starts, opens and ends."""
    for start, body, end in _top_level(code):
        if body is not None and (name := function_name(code[start:body])):
            yield name, start, body, end


def annotation_spans(text: str) -> Iterator[tuple[int, int]]:
    found = COMMENT_OR_STRING.finditer(text)
    return (each.span() for each in found if each[0].startswith(("/*@", "//@")))


def type_names(text: str) -> set[str]:
    """The names that its typedefs declare."""
    typedefs = (each for each in declarations(text) if "typedef" in WORD.findall(each.heading))
    return {name for each in typedefs for name in each.declarators}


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
