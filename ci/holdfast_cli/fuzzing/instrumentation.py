"""What a program holds of the user's code, and which of it was built without instrumentation."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from .. import paths, processes, tools, wording
from .compiling import Linked

_TOOLCHAIN = re.compile(
    r"(?:[Sg]?crt\w*\.o|ld-linux.*|libclang_rt\..*|afl-.*\.o|"
    r"lib(?:c|c_nonshared|m|m-[\d.]+|mvec|dl|rt|util|resolv|pthread|atomic|unwind|gcc|gcc_s|gcc_eh|"
    r"stdc\+\+|stdc\+\+fs|supc\+\+|c\+\+|c\+\+abi)\.(?:a|so[.\d]*))"
)
# GNU ld traces a member as (archive)member, and gold and lld as archive(member).
_MEMBER = re.compile(r"\((.*)\)(.+)|(.+)\((.*)\)")
_SYMBOL = re.compile(r"[0-9a-f -]+ (\S) (.+)")
_ELF_OBJECT = re.compile(rb"\x7fELF.{12}\x01\x00", re.DOTALL)
_MEMBERS_SHOWN = 5


@dataclass(frozen=True)
class Part:
    """An object, a member of an archive, or a shared library."""

    file: str
    member: str
    functions: frozenset[str]
    needs: frozenset[str]
    is_shared: bool = False
    is_source: bool = False
    """Whether Holdfast compiled it."""

    @property
    def has_address_checks(self) -> bool:
        return "__asan_init" in self.needs

    @property
    def has_coverage(self) -> bool:
        return any(name.startswith(("__sanitizer_cov_", "__afl_")) for name in self.needs)


def read(path: Path, shown_as: str, is_shared: bool = False) -> Iterator[Part]:
    """Gives a part for each member that has code."""
    listing = tools.NM.run(*(["--dynamic"] if is_shared else []), path.absolute()).stdout
    for section in listing.strip("\n").split("\n\n"):
        lines = section.split("\n")
        member = lines.pop(0)[:-1] if lines[0].endswith(":") else ""
        symbols = [found.groups() for line in lines if (found := _SYMBOL.fullmatch(line))]
        functions = frozenset(
            name
            for kind, name in symbols
            if kind in "TtWi" and not name.startswith(("asan.", "sancov."))
        )
        needs = frozenset(name.partition("@")[0] for kind, name in symbols if kind in "Uw")
        if functions:
            yield Part(shown_as, member, functions, needs, is_shared)


def _is_users(file: str) -> bool:
    return os.path.isfile(file) and not _TOOLCHAIN.fullmatch(os.path.basename(file))


def _is_object(file: str) -> bool:
    with open(file, "rb") as opened:
        return bool(_ELF_OBJECT.match(opened.read(18)))


def _linked_in(linked: Linked) -> Iterator[Part]:
    members: dict[str, set[str]] = {}
    for line in dict.fromkeys(linked.trace.splitlines()):
        if not os.path.isfile(line) and (found := _MEMBER.fullmatch(line)):
            name = os.path.basename(found[2] or found[4])
            members.setdefault(found[1] or found[3], set()).add(name)
        elif _is_users(line) and Path(line) not in linked.objects and _is_object(line):
            yield from read(Path(line), paths.display(line))
    for archive in filter(_is_users, members):
        for part in read(Path(archive), paths.display(archive)):
            if os.path.basename(part.member) in members[archive]:
                yield part


def _loaded(program: Path) -> Iterator[Part]:
    """The loader lists them as it does for ldd, with those that another library needs."""
    listing = processes.run([program], env={"LD_TRACE_LOADED_OBJECTS": "1"}).stdout
    for file in re.findall(r"^\t(?:.* => )?(.*) \(0x[0-9a-f]+\)$", listing, re.MULTILINE):
        if _is_users(file):
            yield from read(Path(file), paths.display(file), is_shared=True)


def survey(sources: Mapping[Path, Path], linked: Linked | None) -> list[Part]:
    """`sources` gives the object of each. `linked` is for flags that may bring in other files."""
    parts = [
        replace(each, is_source=True)
        for name, file in sources.items()
        for each in read(file, paths.display(name))
    ]
    return [*parts, *_linked_in(linked), *_loaded(linked.program)] if linked else parts


def listed(parts: list[Part]) -> str:
    names = []
    for file in dict.fromkeys(part.file for part in parts):
        members = [part.member for part in parts if part.file == file and part.member]
        if len(members) > _MEMBERS_SHOWN:
            members = [wording.counted(len(members), "member")]
        names.append(f"{file} ({', '.join(members)})" if members else file)
    return wording.printable(", ".join(names))


def notes(parts: list[Part]) -> list[str]:
    """A sentence for each way in which some of them are uninstrumented."""
    unchecked, unguided = "no sanitizer checks its reads and writes", "the engines get no coverage"
    losses = {
        (False, False): f"{unchecked}, and {unguided}",
        (False, True): unchecked,
        (True, False): unguided,
    }
    sentences = []
    for has, loss in losses.items():
        if lacking := [p for p in parts if (p.has_address_checks, p.has_coverage) == has]:
            sentences.append(f"uninstrumented: {listed(lacking)}: {loss}")
    return sentences
