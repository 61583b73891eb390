"""The markers by which a preprocessor's output says where each line came from."""

import functools
import os
import re
from pathlib import Path

from .. import c_scanner, files
from .results import Location

_LINE_MARKER = re.compile(r'# (\d+) "((?:\\.|[^"\\])*)"')


def marked_file(quoted: str) -> Path:
    """The file that a line marker names, given what stands between its quotes."""

    def byte(escape: re.Match[bytes]) -> bytes:
        """clang writes one that is not printable ASCII in octal."""
        return bytes([int(escape[1], 8)]) if escape[1] else escape[2]

    return Path(
        os.fsdecode(re.sub(rb"\\(?:([0-3][0-7]{2})|(.))", byte, os.fsencode(quoted)))
    ).resolve()


def with_absolute_markers(preprocessed: str) -> str:
    """The same text, which names its files alike from any working folder."""

    @functools.cache
    def absolute(quoted: str) -> str:
        return re.sub(r'(["\\])', r"\\\1", str(marked_file(quoted)))

    markers = re.compile(f"^{_LINE_MARKER.pattern}", re.M)
    return markers.sub(lambda marker: f'# {marker[1]} "{absolute(marker[2])}"', preprocessed)


def with_true_comment_lines(preprocessed: str) -> str:
    """Within a comment, gcc makes two line breaks of each CR LF, and then marks the next line."""

    @functools.cache
    def has_crlf(quoted: str) -> bool:
        file = marked_file(quoted)
        return file.is_file() and b"\r\n" in files.read_bytes(file)

    def mended(part: str) -> str:
        if not ((marker := _LINE_MARKER.match(part)) and has_crlf(marker[2])):
            return part
        return c_scanner.COMMENT_OR_STRING.sub(lambda each: each[0].replace("\n\n", "\n"), part)

    return "".join(map(mended, re.split(r'(?m)(?=^# \d+ ")', preprocessed)))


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
