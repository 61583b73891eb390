"""Having a program count what it runs, and reading those counts with llvm-cov."""

import json
from pathlib import Path
from typing import Any

from .. import tools

FLAGS = ("-fprofile-instr-generate", "-fcoverage-mapping")
RESULTS = ("lcov.info", "missed.txt")


def require_tools() -> None:
    for tool in (tools.PROFDATA, tools.COV):
        tool.path()


def environment(folder: Path) -> dict[str, str]:
    """Each process that ends normally then adds its counts to one file."""
    return {"LLVM_PROFILE_FILE": f"{folder}/%m.raw"}


def export(folder: Path, program: Path) -> dict[str, Any]:
    """llvm-cov's JSON."""
    merged = folder / "merged"
    tools.PROFDATA.run("merge", *folder.glob("*.raw"), "-o", merged)
    options = ("-skip-expansions", f"-instr-profile={merged}")
    return dict(json.loads(tools.COV.run("export", *options, program).stdout))
