"""Compiling and linking, with every product cached under a hash of all that decides it."""

import functools
import hashlib
import os
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths, processes
from ..errors import ToolError, UsageError
from ..tools import Tool

_CACHE = paths.BUILD / "fuzz-cache"
_ENVIRONMENT = {"AFL_QUIET": "1", "AFL_DONT_OPTIMIZE": "1"}


@dataclass(frozen=True)
class Unit:
    compiler: Tool
    source: Path
    flags: tuple[str, ...]
    digest: str = ""
    """Of every file that it may read, if that is known. It saves preprocessing."""


@functools.cache
def _identity(compiler: Tool) -> str:
    """afl-clang-fast gives clang's version as its own, so the file's date counts too."""
    version = compiler.run(compiler.version_flag, env=_ENVIRONMENT).output
    return f"{compiler.name} {version} {os.stat(compiler.path()).st_mtime_ns}"


def _run(compiler: Tool, arguments: Sequence[str | Path], doing: str) -> str:
    result = processes.run([compiler.path(), "-Qunused-arguments", *arguments], env=_ENVIRONMENT)
    if result.status == 0:
        return result.stdout
    if "libclang_rt" in result.stderr or "'sanitizer/" in result.stderr:
        runtime = Tool("clang's sanitizer runtime", "libclang-rt-dev")
        raise ToolError(f"{runtime.name} is missing: {runtime.remedy}")
    if result.status != 1 or "error" not in result.stderr:
        raise compiler.died(result.status, result.output)
    if "hf_fuzz_program_target" in result.stderr and "undefined" in result.stderr:
        raise UsageError(
            f"cannot {doing}: no source uses HF_FUZZ_SEQUENCE, another kind of adapter, "
            "or HF_FUZZ_TARGET"
        )
    raise UsageError(f"cannot {doing}:\n{result.stderr.rstrip()}")


def _product(compiler: Tool, inputs: Sequence[str], name: str) -> Path:
    key = os.fsencode("\0".join([_identity(compiler), *inputs]))
    return _CACHE / f"{hashlib.sha256(key).hexdigest()[:24]}-{name}"


def _make(compiler: Tool, arguments: Sequence[str], product: Path, doing: str) -> None:
    temporary = files.make_directory(_CACHE) / f".{uuid.uuid4().hex}.tmp"
    try:
        _run(compiler, [*arguments, "-o", temporary], doing)
        if not temporary.exists():
            raise compiler.died(0, "it wrote no file")
        os.replace(temporary, product)
    finally:
        temporary.unlink(missing_ok=True)


def preprocess(unit: Unit) -> str:
    arguments = ["-E", *unit.flags, str(unit.source)]
    return _run(unit.compiler, arguments, f"compile {paths.display(unit.source)}")


def compile_unit(unit: Unit) -> Path:
    """The preprocessed text is the key, so a change in any header counts."""
    arguments = [*unit.flags, str(unit.source)]
    doing = f"compile {paths.display(unit.source)}"
    text = unit.digest or preprocess(unit)
    product = _product(unit.compiler, [*arguments, text], f"{unit.source.stem}.o")
    if not product.exists():
        _make(unit.compiler, ["-c", *arguments], product, doing)
    return product


def link(linker: Tool, objects: Sequence[Path], flags: Sequence[str], name: str) -> Path:
    """An object's name holds its hash. A user's library has no such name, so flags that may bring
    one in make the link run every time."""
    has_libraries = any(flag.startswith(("-l", "-Wl,")) or os.path.isfile(flag) for flag in flags)
    arguments = [*map(str, objects), *flags]
    product = _product(linker, arguments, name)
    if has_libraries or not product.exists():
        _make(linker, arguments, product, f"link {name}")
    return product
