"""Replaying a target's committed corpus in a build that counts."""

import dataclasses
import json
import tempfile
from pathlib import Path
from typing import Any

from .. import paths, tools, wording
from ..errors import UsageError
from ..fuzzing import programs, replaying
from ..fuzzing.subjects import Subject
from ..progress import Progress
from ..triage import inputs

_FLAGS = ("-O0", "-fprofile-instr-generate", "-fcoverage-mapping")


def build(subject: Subject, jobs: int, progress: Progress) -> Path:
    counting = dataclasses.replace(subject, flags=(*_FLAGS, *subject.flags))
    return programs.build(counting, [], jobs, progress).replay


def export(subject: Subject, program: Path) -> dict[str, Any]:
    """llvm-cov's JSON."""
    traces = inputs.gather(subject.stored, with_queues=True)
    if not traces:
        raise UsageError(f"{paths.display(subject.corpus)} holds no trace, so nothing would run")
    with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
        raw, merged = Path(folder, "raw"), Path(folder, "merged")
        if failed := replaying.run_all(program, traces, {"LLVM_PROFILE_FILE": str(raw)}):
            repeat = wording.command(subject.command("replay", Path(failed)))
            raise UsageError(f"a trace of the corpus fails, so there is no figure: run {repeat}")
        tools.PROFDATA.run("merge", raw, "-o", merged)
        options = ("-skip-expansions", f"-instr-profile={merged}")
        return dict(json.loads(tools.COV.run("export", *options, program).stdout))
