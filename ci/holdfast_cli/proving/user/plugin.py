"""Builds the programs of proofs/plugin/, once for each version of them and of Frama-C."""

import graphlib
import json
import re
import threading
from pathlib import Path
from typing import Any

from ... import files, paths, tools
from .. import cache
from ..framac import FramaC

SOURCES = paths.PROOFS / "plugin"
BUILT = paths.BUILD / "prove" / "plugin"
_MODULE = re.compile(r"(?<![\w.])[A-Z]\w*(?=\.[\w(])|(?<=open )\w+")
_PRODUCTS = ("holdfast.cmxs", "lean")
_BUILDING = threading.Lock()


def _joined(folder: Path) -> str:
    """A folder's modules as one, so that no name can clash with one of Frama-C's."""
    texts = {file.stem.capitalize(): files.read_text(file) for file in sorted(folder.glob("*.ml"))}
    named = {name: set(_MODULE.findall(text)) - {name} for name, text in texts.items()}
    uses = {name: sorted(texts.keys() & others) for name, others in named.items()}
    order = graphlib.TopologicalSorter(uses).static_order()
    return "".join(f'module {n} = struct\n# 1 "{n.lower()}.ml"\n{texts[n]}end\n' for n in order)


def compile_into(folder: Path, warnings: str) -> None:
    library = tools.FRAMA_C.run("-print-libpath").stdout.strip()
    files.write_atomically(folder / "holdfast.ml", _joined(SOURCES))
    files.write_atomically(folder / "lean.ml", _joined(SOURCES / "lean"))
    flags = ["-w", warnings, "-warn-error", "+a"]
    includes = ["-I", library, "-I", f"{library}/plugins"]
    tools.OCAML.run(*flags, *includes, "-shared", "holdfast.ml", "-o", "holdfast.cmxs", cwd=folder)
    tools.OCAML.run(*flags, "str.cmxa", "lean.ml", "-o", "lean", cwd=folder)


def built(frama_c: FramaC) -> tuple[Path, str]:
    """A folder of this run's that holds them, and a key for what they are made of."""
    key = cache.key(frama_c.version, *map(files.read_text, sorted(SOURCES.rglob("*.ml"))))
    kept, folder = BUILT / key, frama_c.new_folder()
    with _BUILDING:
        if all((kept / name).is_file() for name in _PRODUCTS):
            files.write_together(folder, {n: files.read_bytes(kept / n) for n in _PRODUCTS})
            (folder / "lean").chmod(0o700)
        else:
            compile_into(folder, "-a")
            files.write_together(kept, {n: files.read_bytes(folder / n) for n in _PRODUCTS})
    return folder, key


def load(file: Path) -> Any:
    """Frama-C's JSON has OCaml's escapes, which give a byte in decimal."""

    def byte(escape: re.Match[bytes]) -> bytes:
        return bytes([int(escape[1])]) if escape[1] else escape[0]

    data = re.sub(rb"\\(?:(\d{3})|.)", byte, files.read_bytes(file))
    return json.loads(data.decode(errors="replace"), strict=False)
