"""Making compiler flags mean the same from any working directory."""

import os
from collections.abc import Sequence
from pathlib import Path

_TAKES_PATH = ("-I", "-L", "-B", "-isystem", "-iquote", "-idirafter", "-isysroot", "--sysroot")
# These look in the working directory, and then among the include folders.
_TAKES_HEADER = ("-include", "-imacros")
_JOINED = ("--sysroot=", "-fsanitize-ignorelist=", "-fsanitize-blacklist=", "@")
_TAKES_OTHER = ("-D", "-U", "-l", "-x", "-u", "-z", "-target", "-mllvm", "-Xclang", "--std")
TAKES_OPERAND = (*_TAKES_PATH, *_TAKES_HEADER, *_TAKES_OTHER, "-Xlinker")


def _split(previous: str, word: str) -> tuple[str, str]:
    """The option, and the operand that is joined to it or follows it."""
    if previous in TAKES_OPERAND:
        return previous, word
    options = (*_JOINED, *_TAKES_PATH, *_TAKES_HEADER)
    option = next((each for each in options if word.startswith(each)), "")
    return option, word[len(option):]


def anchored(words: Sequence[str], folder: Path) -> list[str]:
    """`folder` is the one that they were written for."""
    result = []
    for previous, word in zip(["", *words], words):
        option, operand = _split(previous, word)
        path = folder / operand
        if option in _TAKES_OTHER or not operand or operand.startswith(("-", "=")):
            is_path = False
        else:
            is_path = os.path.isfile(path) or option not in (*_TAKES_HEADER, "-Xlinker")
        result.append(word.removesuffix(operand) + str(path) if is_path else word)
    return result
