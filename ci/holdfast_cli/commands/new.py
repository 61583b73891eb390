"""Write a commented adapter to start from.

It runs as it is, on one of Holdfast's own containers. Without FILE it goes to stdout.
"""

import argparse
import os
import sys
from pathlib import Path

from .. import files, paths, wording
from ..errors import Exit, UsageError

_TEMPLATES = paths.FUZZ / "examples" / "templates"


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = sorted(path.stem for path in _TEMPLATES.glob("*.c"))
    parser.add_argument(
        "kind", type=str.lower, choices=kinds, metavar="KIND", help=", ".join(kinds)
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE.c")


def run(args: argparse.Namespace) -> Exit:
    text = "".join(files.read_text(_TEMPLATES / name) for name in ("heading.txt", f"{args.kind}.c"))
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
