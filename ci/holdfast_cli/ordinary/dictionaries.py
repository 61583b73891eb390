"""Reading a fuzzer's dictionary. The two engines differ in what they take, and get a plain copy."""

import codecs
import re
from pathlib import Path

from .. import files, paths, wording
from ..errors import UsageError

_ENTRY = re.compile(rb'[^"]*"((?:[^\\]|\\[\\"]|\\x[0-9a-fA-F]{2})*)"\s*(?:#[^"]*)?')
_ESCAPE = re.compile(rb"\\x(..)|\\(.)")
# AFL++ refuses a longer one, and libFuzzer ignores it.
_LONGEST = 128


def _byte(escape: re.Match[bytes]) -> bytes:
    return bytes([int(escape[1], 16)]) if escape[1] else escape[2]


def words(file: Path) -> list[bytes]:
    found = []
    lines = files.read_bytes(file).removeprefix(codecs.BOM_UTF8).splitlines()
    for number, line in enumerate(map(bytes.strip, lines), 1):
        if not line or line.startswith(b"#"):
            continue
        if not (entry := _ENTRY.fullmatch(line)):
            raise UsageError(
                f"{wording.printable(paths.display(file))}:{number}: expected a word in double "
                'quotes, whose only escapes are \\\\, \\" and \\xNN'
            )
        found.append(_ESCAPE.sub(_byte, entry[1]))
    return [word for word in dict.fromkeys(found) if 0 < len(word) <= _LONGEST]


def text(of: list[bytes]) -> str:
    return "".join('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in of)
