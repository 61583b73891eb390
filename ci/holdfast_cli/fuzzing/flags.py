"""Reading the user's compiler flags as clang does."""

import codecs
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from .. import files
from ..errors import UsageError

CXX_SUFFIXES = (".cc", ".cpp", ".cxx")
SOURCE_SUFFIXES = (".c", *CXX_SUFFIXES)
# OSS-Fuzz and afl-clang-fast define it, and code uses it to skip a checksum or fix a seed.
FOR_FUZZING = "-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION"
TRACK_MALLOC = "HF_FUZZ_TRACK_MALLOC"
# In a response file a backslash escapes any character, even between single quotes.
_QUOTED = r""""((?:\\.|[^"\\])*)"?|'((?:\\.|[^'\\])*)'?"""
_WORD = re.compile(rf"""(?:\\.|{_QUOTED}|[^ \t\r\n"'])+""", re.DOTALL)
_PART = re.compile(rf"""{_QUOTED}|((?:\\.?|[^"'\\])+)""", re.DOTALL)
_COMPILE_ONLY = re.compile(r"-(?:[DUIOgm]|f(?!use-ld)|W(?!l,)|w$|std=|include|isystem|pedantic)")
_TAKES_OPERAND = ("-D", "-U", "-I", "-include", "-isystem")
_READING_WITH_OPERAND = re.compile(r"-(?:[DUI]|include|imacros|isystem|iquote|idirafter)")
_READING = re.compile(
    rf"{_READING_WITH_OPERAND.pattern}|-Wp,|-m(?!llvm)|-pthread|-f(?:no-)?"
    r"(?:(?:un)?signed-char|short-|pack-struct|fast-math|finite-math|unsafe-math|ms-extensions)"
)
_SHARED_LIBRARY = re.compile(r"[^-].*\.so(\.\d+)*")


def _words_in(path: Path) -> Iterator[str]:
    content = files.read_bytes(path)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    else:
        text = os.fsdecode(content.removeprefix(codecs.BOM_UTF8))
    for word in _WORD.finditer(text):
        unquoted = "".join(part for parts in _PART.findall(word[0]) for part in parts)
        if unquoted:
            yield re.sub(r"\\(.)", r"\1", unquoted, flags=re.DOTALL)


def _inlined(words: Sequence[str], within: Sequence[Path]) -> Iterator[str]:
    for word in words:
        if not word.startswith("@"):
            yield word
        elif (path := Path(word[1:]).resolve()) in within:
            raise UsageError(f"the response file {word[1:]} names itself")
        else:
            yield from _inlined(list(_words_in(path)), [*within, path])


def expand(words: Sequence[str]) -> list[str]:
    """Puts each `@file`'s words in its place, and gives every standard as `-std=NAME`."""
    expanded: list[str] = []
    for word in _inlined(words, []):
        if expanded[-1:] == ["--std"]:
            expanded[-1] = f"-std={word}"
        else:
            expanded.append(word[1:] if word.startswith("--std=") else word)
    return expanded


def defines(flags: Sequence[str], macro: str) -> bool:
    """The last -D or -U of it decides."""
    is_defined = False
    for previous, word in zip(["", *flags], flags):
        joined = previous + word if previous in ("-D", "-U") else word
        if re.match(rf"-[DU]{macro}(=|$)", joined):
            is_defined = joined.startswith("-D")
    return is_defined


def pinned(flags: Sequence[str]) -> tuple[str, ...]:
    """Fixes the secret of the containers' hashes, so that a trace does the same in each process."""
    return (*([] if defines(flags, "HF_HASH_SECRET") else ["-DHF_HASH_SECRET=0"]), *flags)


def for_tracking(flags: Sequence[str]) -> list[str]:
    """An optimiser removes some allocations, which would change which of them is the k-th."""
    return ["-fno-builtin"] if defines(flags, TRACK_MALLOC) else []


def standard(flags: Sequence[str], is_cxx: bool) -> str:
    """The flags may name one for each language."""
    named = [flag for flag in flags if flag.startswith("-std=") and ("++" in flag) == is_cxx]
    return named[-1] if named else "-std=gnu++17" if is_cxx else "-std=gnu11"


def without_standards(flags: Sequence[str]) -> list[str]:
    return [flag for flag in flags if not flag.startswith("-std=")]


def only_compile(flags: Sequence[str]) -> bool:
    """Whether it is certain that none of them brings a file into a link."""
    pairs = zip(["", *flags], flags)
    return all(previous in _TAKES_OPERAND or _COMPILE_ONLY.match(word) for previous, word in pairs)


def for_preprocessing(flags: Sequence[str]) -> tuple[str, ...]:
    """Those that decide what a source means, and none that is for clang alone or for the link."""
    return tuple(
        word
        for previous, word in zip(["", *flags], flags)
        if _READING_WITH_OPERAND.fullmatch(previous)
        or (_READING.match(word) and previous not in ("-Xclang", "-mllvm", "-Xlinker"))
    )


def for_linking(flags: Sequence[str]) -> list[str]:
    """Makes a program load the shared libraries that it was linked with, wherever it runs."""
    words, folders = [], []
    for previous, word in zip(["", *flags], flags):
        if previous == "-L" or (word.startswith("-L") and word != "-L"):
            folders.append(word.removeprefix("-L"))
        elif _SHARED_LIBRARY.fullmatch(word) and os.path.isfile(word):
            word = os.path.abspath(word)
            folders.append(os.path.dirname(word))
        words.append(word)
    if any(word.startswith("-l") for word in flags):
        folders += filter(None, os.environ.get("LIBRARY_PATH", "").split(":"))
    for folder in dict.fromkeys(os.path.abspath(each) for each in folders):
        if any(Path(folder).glob("*.so*")):
            words += ["-Xlinker", f"-rpath={folder}"]
    return words
