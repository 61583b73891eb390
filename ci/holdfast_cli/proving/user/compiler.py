"""Finds code and constants that a compiler sees one way, and Frama-C another."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ... import c_scanner, files, paths, processes, tools
from .. import line_markers
from ...c_scanner import WORD
from ..framac import FramaC
from ..results import Kind, Location, Problem
from . import source
from .source import Source

# Besides the user's own flags: what else a file's conditionals commonly ask.
_OTHER_BUILD = ("-O2", "-D__clang__=1", "-D__clang_major__=14", "-D__clang_minor__=0")
_ONLY_IN_PROOFS = re.compile(r"\b(?:__FRAMAC__|__FC_\w+|HF_USER_PROOF)\b")
_HARMLESS_DIRECTIVE = re.compile(r"\s*#\s*(?:pragma\s+(?:GCC|clang)\s+diagnostic|include)\b")
_DEFINE = re.compile(r"\s*#\s*(?:define|undef)\s+(\w+)")
_PROTOTYPES = re.compile(r"(?:[^;={}]*\)\s*;)*\s*")
_SYSTEM_FILE = re.compile(r'^# \d+ "((?:\\.|[^"\\])*)" 1 3', re.M)


def _gcc(frama_c: FramaC, *arguments: str | Path) -> processes.Result:
    command = [tools.GCC.path(), "-std=c11", f"-I{paths.CONTAINERS}", *frama_c.flags, *arguments]
    return processes.run(command, env={"LC_ALL": "C"})


def _active(user: Source, text: str) -> Counter[Location]:
    """The lines of the user's files that the conditionals let through."""
    system = set(map(line_markers.marked_file, _SYSTEM_FILE.findall(text)))
    lines = [(at, line) for at, line in zip(line_markers.origins(text), text.split("\n")) if at]
    own = {file for file in {at.file for at, _ in lines}
           if file in user.files or (user.is_users(file) and file not in system)}
    return Counter(at for at, line in lines if at.file in own and at.line and line.strip())


class _File:
    def __init__(self, path: Path) -> None:
        text = files.read_text(path)
        # `#line` can name a line that the file lacks, which is taken for code.
        self.code = defaultdict(lambda: "?", enumerate(c_scanner.code_only(text).split("\n"), 1))
        self.lines = defaultdict(str, enumerate(c_scanner.without_comments(text).split("\n"), 1))
        self.bodies = {line for each in c_scanner.definitions(text) for line in each.body}

    def directive(self, line: int) -> str:
        """The whole of the one that starts there, if one does."""
        text = self.lines[line]
        while text.endswith("\\"):
            line += 1
            text = text[:-1] + self.lines[line]
        return text if text.lstrip().startswith("#") else ""

    def counts(self, line: int) -> bool:
        if directive := self.directive(line):
            return not _HARMLESS_DIRECTIVE.match(directive)
        return bool(self.code[line].strip())


def _first_of_each_run(places: Sequence[Location]) -> Iterator[Location]:
    for place in places:
        if Location(place.file, place.line - 1) not in places:
            yield place


class Comparison:
    def __init__(self, user: Source, frama_c: FramaC) -> None:
        self._user, self._frama_c = user, frama_c
        self._files: dict[Path, _File] = {}
        self._words: dict[str, Location] = {}
        """Where each word first stands, in code and in macros that a compiler sees."""

    def _file(self, place: Location) -> _File:
        if place.file not in self._files:
            self._files[place.file] = _File(place.file)
        return self._files[place.file]

    def _changes_nothing(self, hidden: Sequence[Location]) -> Iterator[Location]:
        """Of the lines that only Frama-C sees: prototypes, and macros for contracts."""
        outside = (place for place in hidden if place.line not in self._file(place).bodies)
        code = "\n".join(self._file(place).code[place.line] for place in outside)
        for place in hidden:
            file = self._file(place)
            if defined := _DEFINE.match(file.directive(place.line)):
                is_parameter = defined[1].startswith("HF_") and not defined[1].endswith("_SPEC")
                if not is_parameter and defined[1] not in self._words:
                    yield place
            elif not file.directive(place.line):
                if _PROTOTYPES.fullmatch(code) and place.line not in file.bodies:
                    yield place

    def _lines(self, proved: Counter[Location], flags: Sequence[str]) -> Iterator[Problem]:
        result = _gcc(self._frama_c, *flags, "-E", "-fdirectives-only", "-xc", self._user.file)
        if result.status != 0:
            cause = next((line for line in result.stderr.splitlines() if "error" in line), "")
            message = f"gcc cannot read it: {cause}"
            if not flags:
                yield Problem(Kind.IGNORED, Location(self._user.file), message)
            return
        compiled = _active(self._user, result.stdout)
        for place in compiled:
            file = self._file(place)
            for word in WORD.findall(file.directive(place.line) or file.code[place.line]):
                self._words.setdefault(word, place)
        unseen, hidden = (
            [place for place in more - fewer if self._file(place).counts(place.line)]
            for more, fewer in ((compiled, proved), (proved, compiled))
        )
        harmless = set(self._changes_nothing(hidden))
        which = "a compiler, such as clang or an optimising one," if flags else "the compiler"
        for place in _first_of_each_run(unseen):
            yield Problem(Kind.IGNORED, place, f"{which} sees this code, and Frama-C does not")
        for place in _first_of_each_run([each for each in hidden if each not in harmless]):
            yield Problem(Kind.IGNORED, place, f"Frama-C sees this code, and {which} does not")

    def lines(self) -> list[Problem]:
        text = self._frama_c.preprocess(self._user.file, expand=False, more=source.FLAGS)
        proved = _active(self._user, text)
        found = list(self._lines(proved, ())) or list(self._lines(proved, _OTHER_BUILD))
        named = ((word, at) for word, at in self._words.items() if _ONLY_IN_PROOFS.fullmatch(word))
        message = "{} has a value only for Frama-C"
        return found + [Problem(Kind.IGNORED, at, message.format(word)) for word, at in named]

    def _constants(self) -> dict[str, str]:
        """For each macro of the C library that the code names: that it has Frama-C's value."""
        macros = self._user.libc_macros()
        plain = (line.split()[1] for line in macros if len(line.split()) > 2)
        names = [name for name in dict.fromkeys(plain) if name in self._words]
        probe = self._frama_c.new_folder() / "constants.c"
        files.write_atomically(probe, "\n".join([*macros, *names]) + "\n")
        values = tools.GCC.run("-E", "-P", "-w", probe).stdout.strip().split("\n") if names else []
        return {
            name: f"({name}) == ({value}) && sizeof(({name}) + 0) == sizeof(({value}) + 0)"
            for name, value in zip(names, values)
        }

    def values(self, layouts: Mapping[str, str]) -> Iterator[Problem]:
        """Call `lines` first. A claim that is no constant expression is about no constant."""
        claims = {name: claim for name, claim in layouts.items() if name.split()[-1] in self._words}
        claims |= {name: layouts[name] for name in ("char", "long")} | self._constants()
        claims["floating point"] = "!__FINITE_MATH_ONLY__ && __FLT_EVAL_METHOD__ == 0"
        probe = self._frama_c.new_folder() / "claims.c"
        asserted = (f'_Static_assert({claim}, "hf:{name}");\n' for name, claim in claims.items())
        files.write_atomically(probe, "".join(asserted))
        result = _gcc(self._frama_c, "-fsyntax-only", "-w", "-include", self._user.file, probe)
        for name in re.findall(r'error: static assertion failed: "hf:([^"]*)"', result.stderr):
            where = self._words.get(name.split()[-1], Location(self._user.file))
            message = f"`{name}` is not to the compiler what it is to Frama-C"
            yield Problem(Kind.IGNORED, where, message)
