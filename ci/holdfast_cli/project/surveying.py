"""What a folder has that holdfast.toml should list."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .. import c_scanner, files, paths
from ..fuzzing.flags import SOURCE_SUFFIXES
from .database import Database

_HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")
_OTHERS_CODE = re.compile(r"(third|3rd)[-_]?party|vendor(ed)?|ext(ern(al)?)?|_?deps|subprojects")
_IS_TEST = r"(.*[-_])?((unit)?test(s|ing)?|bench(es|marks?)?)([-_].*)?"
_NOT_THE_LIBRARY = re.compile(
    rf"{_IS_TEST}|examples?|samples?|demos?|docs?|tools?|contrib|.*fuzz.*"
)
_SEEDS = re.compile(r"(seed[-_]?)?corp(us|ora)|seeds|inputs|test_?cases")
_GENERATED = ("holdfast-out", "node_modules", "CMakeFiles")
_SUBJECT = re.compile(
    r"\bLLVMFuzzerTestOneInput\s*\([^;{}]*\)[\w\s]*\{|\bDEFINE_\w*PROTO_FUZZER\s*\("
    r"|\bHF_FUZZ_[A-Z_]+\(\w+\)\s*=|\bHF_FUZZ_(?:STD\w*|TARGET)\s*\("
)
_MAIN = re.compile(r"(?<![\w:.>])main\s*\([^;{}]*\)[\w\s]*\{")
_CONTRACT = re.compile(r"\b(?:requires|ensures|assigns)\b")


@dataclass
class Survey:
    """Every path is relative to the folder."""

    compile_commands: Path | None = None
    fuzzed: dict[Path, dict[str, list[Path]]] = field(default_factory=dict)
    """With the keys that each needs."""
    proved: list[Path] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    """Patterns."""
    include_folders: list[Path] = field(default_factory=list)


def _is_generated(folder: Path) -> bool:
    signs = ("CMakeCache.txt", "meson-private", "subjects.json", "ci/holdfast_cli", "CACHEDIR.TAG")
    is_named = folder.name.startswith(".") or folder.name in _GENERATED
    return is_named or any(os.path.lexists(folder / each) for each in signs)


def _files(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = sorted(each for each in subfolders if not _is_generated(Path(folder, each)))
        wanted = (
            name for name in sorted(names) if name.endswith(SOURCE_SUFFIXES + _HEADER_SUFFIXES)
        )
        found = (Path(folder, name) for name in wanted if name.isprintable())
        yield from (each.relative_to(root) for each in found if each.is_file())


def _is_in(file: Path, folders: re.Pattern[str]) -> bool:
    return any(folders.fullmatch(part.lower()) for part in file.parent.parts)


def _database(root: Path) -> tuple[Path | None, set[Path]]:
    """The shallowest that can be used, and its sources."""
    for pattern in ("", "*/", "*/*/"):
        for file in sorted(root.glob(f"{pattern}compile_commands.json")):
            try:
                return file.relative_to(root), set(Database(file, root).sources)
            except ValueError:
                continue
    return None, set()


def _patterns(wanted: list[Path], harmless: set[Path], every: list[Path]) -> Iterator[str]:
    """A folder's pattern may also match what a subject's build leaves out by itself."""
    for folder, suffix in dict.fromkeys((each.parent, each.suffix) for each in wanted):
        alike = {each for each in every if (each.parent, each.suffix) == (folder, suffix)}
        if alike <= {*wanted, *harmless} and not re.search(r"[*?[]", str(folder)):
            yield str(folder / f"*{suffix}")
        else:
            yield from map(str, sorted(alike.intersection(wanted)))


def _seeds(file: Path, topic: str) -> Path | None:
    """A folder that is named for it, or else one that all beside it share."""
    folders = sorted(filter(Path.is_dir, file.parent.iterdir()))
    shared = [each for each in folders if _SEEDS.fullmatch(each.name.lower())]
    own = [each / name for each in shared for name in (file.stem, topic) if name]
    own += [each for each in folders if re.fullmatch(rf"\w+_{re.escape(file.stem)}", each.name)]
    with_files = (e for e in own + shared if e.is_dir() and any(map(Path.is_file, e.iterdir())))
    return next(with_files, None)


def _dictionary(file: Path, topic: str, is_alone: bool) -> Path | None:
    every = sorted(
        filter(Path.is_file, [*file.parent.glob("*.dict"), file.with_name("dictionary")])
    )
    own = (each for each in every if each.stem in (file.stem, topic))
    return next(own, every[0] if is_alone and len(every) == 1 else None)


def _beside_ordinary(root: Path, subject: Path, is_alone: bool) -> dict[str, list[Path]]:
    """Its seeds and its dictionary, unless they have the names that it finds by itself."""
    file, topic = root / subject, re.sub(r"[-_]?fuzz(er)?[-_]?", "", subject.stem)
    found = {"corpus": _seeds(file, topic), "dictionary": _dictionary(file, topic, is_alone)}
    usual = (file.parent / "corpus" / file.stem, file.with_suffix(".dict"))
    return {key: [e.relative_to(root)] for key, e in found.items() if e and e not in usual}


def survey(root: Path) -> Survey:
    every = list(_files(root))
    texts = {each: files.read_text(root / each) for each in every if each.suffix in SOURCE_SUFFIXES}
    own = {file: c_scanner.code_only(text) for file, text in texts.items()}
    fuzzed = [file for file, code in own.items() if _SUBJECT.search(code)]
    programs = {*fuzzed, *(file for file, code in own.items() if _MAIN.search(code))}
    # A library's own main is often behind an #ifdef, which only the build can settle.
    programs -= {f for f in programs - {*fuzzed} if re.search(r"#\s*if[^#]*\bmain\s*\(", texts[f])}
    found = Survey()
    found.compile_commands, compiled = _database(root)
    library = [
        file
        for file in own
        if file not in programs and not _is_in(file, _NOT_THE_LIBRARY)
        if not re.fullmatch(_IS_TEST, file.stem.lower())
        if not compiled or (root / file).resolve() in compiled
    ]
    found.sources = list(_patterns(library, programs, list(own)))
    helpers = [
        f for f in own if f not in programs and f not in library and "fuzz" in str(f).lower()
    ]
    for file in (each for each in fuzzed if not _is_in(each, _OTHERS_CODE)):
        beside = [each for each in helpers if each.parent == file.parent]
        found.fuzzed[file] = {"sources": beside} if beside else {}
        if "HF_FUZZ_" not in own[file]:
            is_alone = sum(each.parent == file.parent for each in fuzzed) == 1
            found.fuzzed[file] |= _beside_ordinary(root, file, is_alone)
    headers = [each for each in every if each.suffix in _HEADER_SUFFIXES]
    with_contracts = {
        file.with_suffix("").name
        for file in headers
        if _CONTRACT.search(c_scanner.annotations(files.read_text(root / file)))
    }
    found.proved = [
        file
        for file, text in texts.items()
        if file.suffix == ".c" and file not in fuzzed and not _is_in(file, _OTHERS_CODE)
        if file.stem in with_contracts or _CONTRACT.search(c_scanner.annotations(text))
    ]
    found.include_folders = _include_folders(
        headers, {f: texts[f] for f in (*library, *fuzzed, *found.proved)}, root
    )
    return found


def _include_folders(headers: list[Path], sources: dict[Path, str], root: Path) -> list[Path]:
    """Those in which the sources, and their headers, find what they include from elsewhere."""
    by_name: dict[str, list[Path]] = {}
    for each in sorted(headers, key=lambda h: (_is_in(h, _NOT_THE_LIBRARY), len(h.parts))):
        by_name.setdefault(each.name, []).append(each)
    folders: dict[Path, None] = {}
    waiting = list(sources)
    seen = set(waiting)
    while waiting:
        file = waiting.pop(0)
        text = sources.get(file) or files.read_text(root / file)
        for mark, name in re.findall(r"^\s*#\s*include\s*([<\"])([^>\"\n]+)", text, re.MULTILINE):
            header: Path | None = Path(os.path.normpath(file.parent / name))
            if mark == "<" or not os.path.isfile(root / str(header)):
                parts = Path(name).parts
                header = next(
                    (h for h in by_name.get(parts[-1], []) if h.parts[-len(parts):] == parts), None
                )
                if header and not os.path.exists(paths.CONTAINERS / name):
                    folders[header.parents[len(parts) - 1]] = None
            if header and header not in seen:
                seen.add(header)
                waiting.append(header)
    return list(folders)
