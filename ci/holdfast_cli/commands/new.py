"""Write a commented adapter to start from.

It runs as it is, on one of Holdfast's own containers. Without FILE it goes to stdout.
"""

import argparse
import os
import re
import sys
from pathlib import Path

from .. import files, paths, wording
from ..errors import Exit, UsageError

_TEMPLATES = paths.FUZZ / "examples" / "templates"
_HEADERS = paths.FUZZ / "holdfast" / "fuzz" / "adapters"


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = sorted(path.stem for path in _TEMPLATES.glob("*.c"))
    parser.add_argument(
        "kind", type=str.lower, choices=kinds, metavar="KIND", help=", ".join(kinds)
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE.c")


def _first_match(pattern: str, text: str) -> str:
    return str(re.findall(pattern, text)[0])


def _other_fields(adapter: str) -> str:
    """What the headers declare for its kind and it does not set, so that the list is always whole."""
    headers = "".join(files.read_text(header) for header in sorted(_HEADERS.glob("*.h")))
    macro = _first_match(r"\n(HF_FUZZ_\w+)\(\w+\) =", adapter)
    struct = _first_match(rf"#define {macro}\(name\) HF_FUZZ_DEFINE\((\w+)", headers)
    body = _first_match(rf"struct {struct} {{([^}}]*)", headers)
    for group in re.findall(r"HF_FUZZ_\w+_\b", body):
        fields = _first_match(rf"#define {group}((?:\\\n|.)*)", headers).replace("\\\n", "\n")
        body = body.replace(f"{group};", re.sub(r"( +/\*.*)?$", r";\1", fields, count=1))
    lines = [f"// {macro} also takes these. Holdfast's docs/kinds.md says what each must do.", "//"]
    for declaration, comment in re.findall(r"\s*([^;]+);(?: +/\* (.*?) \*/)?", body):
        name = _first_match(r"(\w+)(?:\)\(|$)", declaration)
        if f"    .{name} =" not in adapter:
            lines.append(f"//     {' '.join(declaration.split())};{comment and ' // '}{comment}")
    return "\n".join(["", *lines, ""])


def run(args: argparse.Namespace) -> Exit:
    adapter = files.read_text(_TEMPLATES / f"{args.kind}.c")
    text = files.read_text(_TEMPLATES / "heading.txt") + adapter + _other_fields(adapter)
    if args.file is None:
        sys.stdout.write(text)
        return Exit.CLEAN
    name = wording.printable(paths.display(args.file))
    if args.file.suffix != ".c":
        raise UsageError(f"{name} does not end in .c, as an adapter's name must")
    if os.path.lexists(args.file):
        raise UsageError(f"{name} exists already, so it was left as it is")
    files.write_atomically(args.file, text)
    print(f"wrote {name}; run it with: {wording.command([paths.COMMAND, 'fuzz', args.file])}")
    return Exit.CLEAN
