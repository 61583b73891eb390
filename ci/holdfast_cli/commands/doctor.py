"""Check that every outside tool is there and works.

Exit 2 if one is not, with its remedy.
"""

import argparse
import importlib.util
import re
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .. import files, paths, processes, tools
from ..errors import Exit, HoldfastError, ToolError
from ..fuzzing.msan import building
from ..proving import framac, goals
from ..tools import Tool

_TOOLS = (
    tools.GCC,
    Tool("g++", "g++"),
    tools.CLANG,
    tools.SYMBOLIZER,
    tools.AFL_CC,
    tools.AFL_FUZZ,
    tools.FRAMA_C,
    tools.OCAML,
    tools.WHY3,
    tools.Z3,
    tools.CVC4,
)
_LINTERS = (
    Tool("clang-format", "clang-format"),
    Tool("clang-tidy", "clang-tidy"),
    Tool("shellcheck", "shellcheck"),
)
_MODULES = {"rich": "python3-rich"}
_TEST_MODULES = {
    "pytest": "python3-pytest",
    "xdist": "python3-pytest-xdist",
    "flake8": "flake8",
    "mypy": "mypy",
}
_FUZZ_TARGET = "int LLVMFuzzerTestOneInput(const char *data, unsigned long size) { return 0; }"
_UNIT_TEST = "void _assert_true(); int main(int n, char **v) { if (n > 1) _assert_true(); }"
_LEMMA = r"/*@ lemma order: \forall integer a, b, c; a < b && b < c ==> a + 2 <= c; */"


def _version(tool: Tool) -> str:
    number = re.search(r"\d+\.\d+[\w.]*", tool.version())
    return number[0] if number else "present"


def _module(name: str, package: str) -> str:
    if importlib.util.find_spec(name) is None:
        raise ToolError(f"{name} is missing: {Tool(name, package).remedy}")
    return "present"


def _builds_and_runs(work: Path, library: Tool, source: str, flag: str, *arguments: str) -> str:
    files.write_atomically(work / "program.c", source)
    build = [tools.CLANG.path(), "program.c", flag, "-o", "program"]
    for command in (build, [str(work / "program"), *arguments]):
        result = processes.run(command, cwd=work)
        if result.status != 0:
            cause = result.output.strip().partition("\n")[0]
            raise ToolError(f"{library.name} does not work ({cause}): {library.remedy}")
    return "builds and runs"


def _memory_sanitizer() -> str:
    """A campaign goes on without it, so it never fails."""
    obstacle = building.machine_obstacle()
    return f"will be skipped: {obstacle}" if obstacle else "builds and runs"


def _proves(work: Path) -> str:
    frama_c = framac.FramaC(work, [])
    run = frama_c.wp(frama_c.arguments_for(_LEMMA), framac.STEP_LIMIT)
    if [goal.status for goal in goals.read(run)] != ["Valid"]:
        raise ToolError(f"neither z3 nor cvc4 proves an easy lemma: {tools.CVC4.remedy}")
    if frama_c.is_known_version:
        return "proves a lemma"
    return f"proves a lemma, but the gate knows the faults of Frama-C {framac.KNOWN_VERSION} only"


def _checks(work: Path) -> dict[str, Callable[[], str]]:
    runtime = Tool("clang's sanitizer runtime", "libclang-rt-14-dev")
    sanitize = "-fsanitize=fuzzer,address,undefined"
    cmocka = Tool("cmocka", "libcmocka-dev")
    for_users: dict[str, Callable[[], str]] = {
        **{tool.name: partial(_version, tool) for tool in _TOOLS},
        **{name: partial(_module, name, package) for name, package in _MODULES.items()},
        "libFuzzer": partial(_builds_and_runs, work, runtime, _FUZZ_TARGET, sanitize, "-runs=1"),
        building.TITLE: _memory_sanitizer,
        "WP": partial(_proves, work),
    }
    for_developers: dict[str, Callable[[], str]] = {
        **{tool.name: partial(_version, tool) for tool in _LINTERS},
        **{name: partial(_module, name, package) for name, package in _TEST_MODULES.items()},
        "cmocka": partial(_builds_and_runs, work, cmocka, _UNIT_TEST, "-lcmocka"),
    }
    return for_users if paths.IS_INSTALLED else for_users | for_developers


def configure(parser: argparse.ArgumentParser) -> None:
    """The command has no options."""


def run(args: argparse.Namespace) -> Exit:
    status = Exit.CLEAN
    with tempfile.TemporaryDirectory(dir=files.make_directory(paths.BUILD)) as work:
        for name, check in _checks(Path(work)).items():
            try:
                print(f"ok      {name:16}{check()}", flush=True)
            except HoldfastError as error:
                print(f"FAILED  {name:16}{error}", flush=True)
                status = Exit.ERROR
    return status
