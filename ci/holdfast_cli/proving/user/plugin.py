"""Builds the Frama-C plug-in of proofs/plugin/, once for each version of it and of Frama-C."""

import graphlib
import re
import shutil
from pathlib import Path

from ... import files, paths, tools
from .. import cache
from ..framac import FramaC

SOURCES = paths.PROOFS / "plugin"
BUILT = paths.BUILD / "prove" / "plugin"


def source() -> str:
    """Its modules as one, so that no name can clash with one of Frama-C's."""
    texts = {file.stem.capitalize(): files.read_text(file) for file in sorted(SOURCES.glob("*.ml"))}
    uses = {
        name: sorted((texts.keys() - {name}) & set(re.findall(r"(?<![\w.])([A-Z]\w*)\.[\w(]", text)))
        for name, text in texts.items()
    }
    order = graphlib.TopologicalSorter(uses).static_order()
    return "".join(f'module {name} = struct\n# 1 "{name.lower()}.ml"\n{texts[name]}end\n' for name in order)


def compile_into(folder: Path, *flags: str) -> Path:
    library = tools.FRAMA_C.run("-print-libpath").stdout.strip()
    files.write_atomically(folder / "holdfast.ml", source())
    includes = ["-I", library, "-I", f"{library}/plugins"]
    tools.OCAML.run("-shared", *flags, *includes, "holdfast.ml", "-o", "holdfast.cmxs", cwd=folder)
    return folder / "holdfast.cmxs"


def built(frama_c: FramaC) -> tuple[Path, str]:
    """A copy that Frama-C can load, and a key for what it is made of."""
    key = cache.key(frama_c.version, source())
    kept, folder = BUILT / f"{key}.cmxs", frama_c.new_folder()
    if not kept.is_file():
        files.write_atomically(kept, files.read_bytes(compile_into(folder, "-w", "-a")))
    return Path(shutil.copy(kept, folder / "holdfast.cmxs")), key
