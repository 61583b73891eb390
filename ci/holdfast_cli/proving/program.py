"""A unit as Frama-C prints it: macros expanded in code and contracts alike, and one layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from .. import c_scanner

_ANNOTATION = r"/\*@.*?\*/"
_TOKEN = re.compile(rf"{_ANNOTATION}|/\*.*?\*/|^#[^\n]*|{c_scanner.STRING}|[{{}};]", re.S | re.M)
_LOGIC = re.compile(
    r"(check\s+)?(axiomatic|axiom|lemma|predicate|logic|inductive|type|global|model|volatile)\b"
)
_ADMIT = re.compile(r"\badmit\s+(?:(?:requires|ensures|exits|loop|invariant)\s+)*(?:(\w+):)?")
_BINDER = re.compile(r"\\(?:forall|exists|let|lambda)\b|;")


def statement_at(text: str, start: int) -> str:
    """The ACSL text from `start` to its closing semicolon, past those that binders own."""
    binders = 0
    for token in _BINDER.finditer(text, start):
        binders += -1 if token[0] == ";" else 1
        if binders < 0:
            return text[start:token.start()].strip()
    return text[start:].strip()


@dataclass
class Function:
    name: str
    header: str
    ghost: bool
    contract: str = ""
    body: str | None = None
    libc: bool = False

    def clauses(self, keyword: str, *, always: bool = False) -> list[str]:
        """The clauses of one kind, without names; with `always`, not those of a behavior."""
        text = re.split(r"\bbehavior \w+:", self.contract)[0] if always else self.contract
        starts = re.finditer(rf"^\s*(?:admit\s+)?{keyword}\b\s*(?:\w+:\s*)*", text, re.M)
        return [statement_at(text, start.end()) for start in starts]

    @cached_property
    def words(self) -> set[str]:
        """The identifiers in the body, apart from members."""
        code = re.sub(c_scanner.STRING, "", self.body or "")
        return set(re.findall(r"(?<![.\w])(?<!->)\w+", code))

    @property
    def admits(self) -> list[str]:
        """The name of each admitted clause; empty for one that has none."""
        return _ADMIT.findall(self.contract + c_scanner.annotations(self.body or ""))


@dataclass(frozen=True)
class Axiom:
    name: str
    labels: tuple[str, ...]
    statement: str


@dataclass
class Program:
    functions: dict[str, Function] = field(default_factory=dict)
    variables: set[str] = field(default_factory=set)
    """The globals that C code can write."""
    unwritable: set[str] = field(default_factory=set)
    """The others: constants and ghosts."""
    union_members: set[str] = field(default_factory=set)
    logic: list[str] = field(default_factory=list)
    """The annotations that belong to no function."""

    def callees(self, function: Function) -> list[Function]:
        """Every function that the body names, so also those that it may call by pointer."""
        return [self.functions[name] for name in sorted(function.words & self.functions.keys())]

    @property
    def axioms(self) -> list[Axiom]:
        text = "\n".join(self.logic)
        starts = re.finditer(r"\baxiom\s+(\w+)\s*(?:\{([^}]*)\})?\s*(?:<[^>]*>)?\s*:", text)
        return [
            Axiom(at[1], tuple(re.findall(r"\w+", at[2] or "")), statement_at(text, at.end()))
            for at in starts
        ]

    @property
    def has_lemmas(self) -> bool:
        return any(re.search(r"\blemma\s", text) for text in self.logic)


def _globals(text: str) -> Iterator[tuple[str, str | None]]:
    """Splits a program into annotations, declarations, and headers with their bodies."""
    depth = start = 0
    body_start = None
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            if depth == 0 and c_scanner.function_name(text[start:token.start()]):
                body_start = token.start()
            depth += 1
        elif token[0] == "}":
            depth -= 1
            if depth == 0 and body_start is not None:
                yield text[start:body_start].strip(), text[body_start:token.end()]
                start, body_start = token.end(), None
        elif depth == 0 and token[0] == ";":
            yield text[start:token.start()].strip(), None
            start = token.end()
        elif depth == 0 and token[0][0] in "/#" and not text[start:token.start()].strip():
            if token[0].startswith("/*@"):
                yield token[0], None
            start = token.end()


def declared_name(declaration: str) -> str:
    """The name of a variable, a member or a parameter."""
    declaration = re.sub(r"\[[^\]]*\]|:\s*\d+", "", c_scanner.without_attributes(declaration))
    pointer_to_function = re.search(r"\(\s*\*[^()]*?(\w+)\s*\)", declaration)
    if pointer_to_function:
        return pointer_to_function[1]
    names: list[str] = re.findall(r"\w+", declaration)
    return names[-1] if names else ""


def _read(program: Program, text: str, ghost: bool) -> None:
    contract = ""
    for item, body in _globals(text):
        if item.startswith("/*@"):
            inside = item[3:-2].strip()
            if re.match(r"ghost\b", inside):
                code = inside.removeprefix("ghost").replace("/@", "/*@").replace("@/", "*/")
                _read(program, code, ghost=True)
            elif _LOGIC.match(inside):
                program.logic.append(inside)
            else:
                contract = inside
            continue
        head, brace, members = item.partition("{")
        if name := c_scanner.function_name(head):
            header = " ".join(c_scanner.without_attributes(item).split())
            header = header.replace(f"{name} (", f"{name}(", 1)
            function = program.functions.setdefault(name, Function(name, header, ghost))
            function.contract = contract or function.contract
            if body is not None:
                function.header, function.body = header, body
        elif brace and "=" not in head:
            if head.startswith("union"):
                program.union_members.update(map(declared_name, members.split(";")[:-1]))
        elif not re.match(r"typedef\b|(struct|union|enum)\s+\w+$|_Static_assert", item):
            declaration = item.partition("=")[0]
            is_constant = re.search(r"\bconst\b[^*()]*$", declaration)
            names = program.unwritable if ghost or is_constant else program.variables
            names.add(declared_name(declaration))
        contract = ""


def parse(printed: str, printed_with_libc: str) -> Program:
    """The unit's own globals, and libc's functions, unions, constants and ghosts."""
    program, everything = Program(), Program()
    _read(program, printed, ghost=False)
    _read(everything, printed_with_libc, ghost=False)
    for name, function in everything.functions.items():
        function.libc = name not in program.functions
    program.functions = everything.functions
    program.unwritable = everything.unwritable
    program.union_members = everything.union_members
    return program
