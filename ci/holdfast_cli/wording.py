"""Putting counts, and text that users chose, into messages and commands."""

import shlex
from collections.abc import Iterable
from pathlib import Path

from . import paths


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def printable(text: str) -> str:
    """One line with nothing that a terminal or XML would act on, nor a name's undecodable bytes."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def printable_lines(text: str) -> str:
    return "\n".join(printable(line.expandtabs()) for line in text.split("\n"))


def _quoted(word: str) -> str:
    if word.isprintable():
        return shlex.quote(word)
    plain = range(ord(" "), ord("~") + 1)
    escaped = (
        chr(byte) if byte in plain and byte not in b"'\\" else f"\\x{byte:02x}"
        for byte in word.encode(errors="surrogateescape")
    )
    return f"$'{''.join(escaped)}'"


def command(words: Iterable[str | Path]) -> str:
    """For a shell in the working directory."""

    def spelled(word: str | Path) -> str:
        if isinstance(word, str):
            return word
        shown = paths.display(word)
        return f"./{shown}" if shown.startswith("-") else shown

    return " ".join(_quoted(spelled(word)) for word in words)
