"""Write a holdfast.toml from what this folder has.

It lists the adapters, the libFuzzer targets, the files with contracts, and the sources. If the
build has written a compile_commands.json, the flags come from there.
"""

import argparse
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from .. import files, paths, wording
from ..errors import Exit, UsageError
from ..project import surveying
from ..project.surveying import Survey

_CMAKE = "cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON"
_KNOWN = """
# A finding that is listed here is shown, and does not fail the run.
# [[known]]
# id = "table_adapter-remove-06b91865"
# why = "fixed upstream in 2.1"
"""


def configure(parser: argparse.ArgumentParser) -> None:
    """The command has no options."""


def _string(text: str | Path) -> str:
    """TOML takes JSON's escapes."""
    return json.dumps(wording.printable(str(text)), ensure_ascii=False)


def _list(key: str, items: Iterable[str | Path]) -> str:
    strings = list(map(_string, items))
    if len(line := f"{key} = [{', '.join(strings)}]") <= 100:
        return line
    return "\n".join([f"{key} = [", *(f"    {each}," for each in strings), "]"])


def _lines(found: Survey, has_cmake: bool) -> Iterator[str]:
    yield "# What `holdfast check` runs. Paths are relative to this file.\n"
    if found.compile_commands:
        yield f"compile_commands = {_string(found.compile_commands)}"
    else:
        if has_cmake:
            yield f"# For the build's own flags, run `{_CMAKE}`, and use:"
            yield '# compile_commands = "build/compile_commands.json"'
        yield _list("flags", (f"-I{each}" for each in found.include_folders))
    yield _list("sources", found.sources)
    for file, keys in found.fuzzed.items():
        yield f"\n[[fuzz]]\nfile = {_string(file)}"
        for key, values in keys.items():
            yield f"{key} = {_string(values[0])}" if key == "dictionary" else _list(key, values)
    if not found.fuzzed:
        yield '\n# [[fuzz]]\n# file = "fuzz/table_adapter.c"'
    for file in found.proved:
        yield f"\n[[prove]]\nfile = {_string(file)}"
    yield _KNOWN


def run(args: argparse.Namespace) -> Exit:
    file = Path.cwd() / paths.MANIFEST
    if os.path.lexists(file):
        raise UsageError(f"{paths.MANIFEST} exists already, so it was left as it is")
    found, has_cmake = surveying.survey(file.parent), file.with_name("CMakeLists.txt").exists()
    files.write_atomically(file, "\n".join(_lines(found, has_cmake)))
    for verb, listed in (("fuzz", found.fuzzed), ("prove", found.proved)):
        for each in listed:
            print(wording.printable(f"{verb} {each}"))
    if has_cmake and not found.compile_commands:
        print(f"there is no compile_commands.json, so the flags are a guess: see {paths.MANIFEST}")
    if found.fuzzed or found.proved:
        print(f"wrote {paths.MANIFEST}; run it with: {wording.command([paths.COMMAND, 'check'])}")
    else:
        new = wording.command([paths.COMMAND, "new", "map", "my_map.c"])
        print(f"wrote {paths.MANIFEST}, with nothing to check yet: start an adapter with {new}")
    return Exit.CLEAN
