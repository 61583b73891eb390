"""The text that Frama-C gets for a user's file.

The library's functions are proved elsewhere, and reading them takes longer than a user's proof.
So each is left out, or cut down to its contract if the user names it. One that calls a hook of the
user's keeps its body, which is then proved with that hook.
"""

import bisect
import functools
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ... import c_scanner, files, paths
from .. import line_markers
from ...c_scanner import WORD
from ..framac import FramaC
from ..results import Location

LIBRARY = paths.CONTAINERS / "holdfast"
FLAGS = ("-DHF_USER_PROOF", "-include", str(LIBRARY / "user" / "prelude.acsl"))

_HOOKS = "LESS|EQUAL|HAS_KEY|HASH|DEFAULT|GROWTH|DROP|CLONE"
_HOOK = re.compile(rf"\bHF_(?:ORDER_LESS|{_HOOKS})\b")
_MACRO = re.compile(r"#(define|undef) (HF_\w+)(.*)")
_IS_HOOK = re.compile(rf"HF_(?:KEY_|VALUE_)?(?:COMPARABLE|{_HOOKS})")
_NAMING = r"HF_(?:FN|SLOTS|BASE|ORDER)\(\w+\)"
_LINKAGE = re.compile(r"\b(?:static|inline)\b")


@dataclass(frozen=True)
class Hook:
    macro: str
    location: Location


@dataclass(frozen=True)
class _Macro:
    location: Location
    words: list[str]


@functools.cache
def _code_lines(file: Path) -> list[str]:
    return c_scanner.code_only(files.read_text(file)).split("\n")


class Source:
    def __init__(self, file: Path, frama_c: FramaC, more: Sequence[str] = ()) -> None:
        self.file = file
        self._libc = frama_c.libc
        preprocessed = frama_c.preprocess(file, expand=True, more=(*FLAGS, *more))
        self._lines = preprocessed.split("\n")
        self._origins = line_markers.origins(preprocessed)
        included = {origin.file for origin in self._origins if origin}
        self._library = {each for each in included if each.is_relative_to(LIBRARY)}
        self.files = {each for each in included if self.is_users(each)}
        """The user's file, and the headers of theirs that it includes."""
        self._macros: dict[str, list[tuple[int, _Macro | None]]] = {}
        for index, (line, origin) in enumerate(zip(self._lines, self._origins)):
            if origin and (found := _MACRO.match(line)):
                macro = _Macro(origin, WORD.findall(found[3])) if found[1] == "define" else None
                self._macros.setdefault(found[2], []).append((index, macro))
        definitions = list(c_scanner.definitions(preprocessed))
        self._functions = {d.name: d for d in definitions if self._file_of(d) in self._library}
        self.defined = {
            d.name: origin
            for d in definitions
            if (origin := self._origins[d.lines.start - 1]) and origin.file in self.files
        }
        """The user's functions."""
        own = (line for line, at in zip(self._lines, self._origins) if at and at.file in self.files)
        self.own_text = "\n".join(own)
        hooks = ((name, self._hook_in(each)) for name, each in self._functions.items())
        self.hooks = {name: hook for name, hook in hooks if hook}
        """The library's functions that call a hook of the user's."""

    def is_users(self, file: Path) -> bool:
        return file.is_file() and not any(map(file.is_relative_to, (LIBRARY, self._libc)))

    def defines(self, macro: str) -> bool:
        return any(each for _, each in self._macros.get(macro, []))

    def only_declared(self) -> list[str]:
        """The instances that the user's code or contracts use, and that have no functions here."""
        own = (line for line, at in zip(self._lines, self._origins)
               if at and at.file in self._library and at.file.name.endswith("prototypes.h"))
        bodiless = set(re.findall(r"(\w+)\s*\(", "\n".join(own))) - self._functions.keys()
        declared = {name.removesuffix("_init") for name in bodiless if name.endswith("_init")}
        words = set(WORD.findall(c_scanner.without_remarks(self.own_text)))
        return sorted(
            name
            for name in declared
            if f"{name}_valid" in words or any(w.startswith(f"{name}_") for w in words & bodiless)
        )

    def libc_macros(self) -> list[str]:
        """The lines by which Frama-C's C library defines them."""
        return [
            line
            for line, at in zip(self._lines, self._origins)
            if at and line.startswith("#define ") and at.file.is_relative_to(self._libc)
        ]

    def _file_of(self, definition: c_scanner.Definition) -> Path | None:
        origin = self._origins[definition.lines.start - 1]
        return origin.file if origin else None

    def _users_hooks(self, names: Iterable[str], index: int) -> Iterator[Hook]:
        """The user's macros that these stand for, at that line."""
        for name in names:
            history = self._macros.get(name, [])
            position = bisect.bisect(history, index, key=lambda entry: entry[0])
            if macro := history[position - 1][1] if position else None:
                if macro.location.file in self.files:
                    yield Hook(name.removesuffix("_SPEC"), macro.location)
                else:
                    inner = (word for word in macro.words if word != name)
                    yield from self._users_hooks(inner, index)

    def _hook_in(self, definition: c_scanner.Definition) -> Hook | None:
        origins = (self._origins[number - 1] for number in definition.body)
        places = {each for each in origins if each and each.file in self._library}
        lines = (_code_lines(each.file)[each.line - 1] for each in places)
        called = _HOOK.findall("\n".join(lines))
        twins = [f"{name}_SPEC" for name in called]
        twins += ["HF_COMPARABLE_SPEC"] * ("HF_ORDER_LESS" in called)
        hooks = self._users_hooks([*called, *twins], definition.lines.start)
        return next((each for each in hooks if _IS_HOOK.fullmatch(each.macro)), None)

    def _callees(self, name: str) -> set[str]:
        body = self._functions[name].body
        code = c_scanner.code_only("\n".join(self._lines[body.start - 1:body.stop - 1]))
        return set(WORD.findall(code)) & self._functions.keys()

    def _kept(self) -> tuple[set[str], set[str]]:
        """The functions that keep their bodies, and all that are kept."""
        named = set(WORD.findall(c_scanner.without_remarks(self.own_text))) & self._functions.keys()
        reached, pending = set(named), list(named)
        while pending:
            fresh = self._callees(pending.pop()) - reached
            reached |= fresh
            pending += fresh
        whole = reached & self.hooks.keys()
        return whole, named.union(whole, *map(self._callees, whole))

    def _comment_above(self, index: int) -> range:
        """The lines of the comments that end right above that one, with the contract."""
        start = index
        while self._lines[start - 1].endswith("*/"):
            start = next(i for i in range(start - 1, -1, -1) if self._lines[i].startswith("/*"))
        return range(start, index)

    def _ghost_functions(self, whole: Iterable[str]) -> Iterator[range]:
        """The library's, unless the user's own ghost code or a hook's caller may call one."""
        if re.search(r"\bghost\b", c_scanner.annotations(self.own_text)):
            return
        bodies = (self._functions[name].body for name in whole)
        needed = "\n".join(line for body in bodies for line in self._lines[body.start:body.stop])
        called = set(re.findall(r"ghost (?:HF_\w+\()?(\w+)", needed))
        for start, (line, origin) in enumerate(zip(self._lines, self._origins)):
            if line == "/*@ ghost" and origin and origin.file in self._library:
                block = range(start, self._lines.index("*/", start) + 1)
                if called.isdisjoint(WORD.findall("\n".join(self._lines[start:block.stop]))):
                    yield block

    def _make_way_for_types(self, lines: list[str], kept: Iterable[str]) -> None:
        """Renames the library's variables that are named as a type of the user's is. In ACSL a
        variable cannot hide a type."""
        types = c_scanner.type_names(self.own_text)
        types.update(re.findall(r"#define HF_NAME (\w+)", self.own_text))
        if not types:
            return
        variable = re.compile(rf"(?<![\w.\\])(?<!->)(?<!struct )(?:{'|'.join(types)})\b|{_NAMING}")

        def rename(indices: Iterable[int], only: Container[str] = types) -> None:
            for i in indices:
                lines[i] = variable.sub(lambda m: f"hf_{m[0]}_" if m[0] in only else m[0], lines[i])

        in_annotations = {number - 1 for number in c_scanner.annotation_lines("\n".join(lines))}
        for index, origin in enumerate(self._origins):
            if origin and origin.file in self._library and origin.file.name != "untyped.acsl":
                is_macro = origin.file.suffix == ".acsl" and lines[index].startswith("#define")
                rename([index] * (is_macro or index in in_annotations))
        for definition in map(self._functions.__getitem__, kept):
            header = "\n".join(lines[definition.lines.start - 1:definition.body.start - 1])
            parameters = types.intersection(re.findall(r"[ *](\w+)[,)]", header))
            code = (n - 1 for n in definition.lines if not lines[n - 1].startswith("#"))
            rename(code, parameters)

    def for_frama_c(self) -> str:
        whole, kept = self._kept()
        lines = list(self._lines)

        def blank(indices: Iterable[int]) -> None:
            for index in indices:
                if not lines[index].startswith("#"):
                    lines[index] = ""

        for name, definition in self._functions.items():
            first, brace, stop = (definition.lines.start - 1, definition.body.start - 1,
                                  definition.lines.stop - 1)
            if name not in kept:
                blank([*self._comment_above(first), *range(first, stop)])
            elif name not in whole:
                blank(range(brace, stop))
                lines[first], lines[brace] = _LINKAGE.sub("", lines[first]), ";"
        for block in self._ghost_functions(whole):
            blank(block)
        self._make_way_for_types(lines, kept)
        return "\n".join(lines)
