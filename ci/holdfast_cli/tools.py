"""The outside tools: finding one, and saying what to do when it is missing or dies."""

import shutil
import signal
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from . import paths, processes
from .errors import ToolError

_LINES_SHOWN = 15


@dataclass(frozen=True)
class Tool:
    name: str
    package: str
    """The Debian package that has it."""
    version_flag: str = "--version"
    version_status: int = 0

    @property
    def remedy(self) -> str:
        setup = "" if paths.IS_INSTALLED else f"run {paths.display(paths.SETUP)}, or "
        return f"{setup}install the Debian package {self.package}"

    def path(self) -> str:
        found = shutil.which(self.name)
        if found is None:
            raise ToolError(f"{self.name} is missing: {self.remedy}")
        return str(Path(found).absolute())

    def died(self, status: int, output: str) -> ToolError:
        """The error to raise when the tool ended in a way that gives no verdict."""
        how = f"exit code {status}" if status >= 0 else str(signal.strsignal(-status))
        last = "".join(f"\n    {line}" for line in output.strip().splitlines()[-_LINES_SHOWN:])
        return ToolError(
            f"{self.name} died ({how}): check it with `holdfast doctor`, "
            f"or reinstall the Debian package {self.package}{last}"
        )

    def run(
        self,
        *arguments: str | Path,
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
    ) -> processes.Result:
        """Runs the tool, which must exit 0."""
        result = processes.run([self.path(), *arguments], cwd=cwd, env=env)
        if result.status != 0:
            raise self.died(result.status, result.output)
        return result

    def version(self) -> str:
        """The first line that the tool prints about itself."""
        result = processes.run([self.path(), self.version_flag])
        if result.status not in (0, self.version_status):
            raise self.died(result.status, result.output)
        return result.output.strip().partition("\n")[0]


CLANG = Tool("clang", "clang")
GCC = Tool("gcc", "gcc")
SYMBOLIZER = Tool("llvm-symbolizer", "llvm")
NM = Tool("llvm-nm", "llvm")
OBJCOPY = Tool("llvm-objcopy", "llvm")
DEMANGLER = Tool("llvm-cxxfilt", "llvm")
PROFDATA = Tool("llvm-profdata", "llvm")
COV = Tool("llvm-cov", "llvm")
AFL_CC = Tool("afl-clang-fast", "afl++")
AFL_FUZZ = Tool("afl-fuzz", "afl++", "-h", version_status=1)
FRAMA_C = Tool("frama-c", "frama-c-base", "-version")
OCAML = Tool("ocamlopt", "ocaml", "-version")
WHY3 = Tool("why3", "why3")
Z3 = Tool("z3", "z3")
CVC4 = Tool("cvc4", "cvc4")
