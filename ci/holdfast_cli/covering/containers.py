"""What the committed corpus reaches in Holdfast's containers, and whether that is enough."""

import dataclasses
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .. import paths, processes, wording
from ..errors import UsageError
from ..fuzzing import programs, replaying
from ..fuzzing.subjects import Subject
from ..progress import Progress
from ..proving.units import source_definitions
from ..reports.model import Finding, Function, identity
from ..triage import inputs
from . import profiles
from .counts import Counts, FileCounts, statements
from .summary import Figure, Summary

LEAST_PERCENT = {"functions": 100, "lines": 99, "branches": 97}


def _build(subject: Subject, jobs: int, progress: Progress) -> Path:
    counting = dataclasses.replace(subject, flags=("-O0", *profiles.FLAGS, *subject.flags))
    return programs.build(counting, [], jobs, progress).replay


def _export(subject: Subject, program: Path) -> dict[str, Any]:
    traces = inputs.gather(subject.stored, with_queues=True)
    if not traces:
        raise UsageError(f"{paths.display(subject.corpus)} holds no trace, so nothing would run")
    with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
        if failed := replaying.run_all(program, traces, profiles.environment(Path(folder))):
            repeat = wording.command(subject.command("replay", Path(failed)))
            raise UsageError(f"a trace of the corpus fails, so there is no figure: run {repeat}")
        return profiles.export(Path(folder), program)


def _functions(file: Path, counts: FileCounts) -> list[Function]:
    """One that no target compiles is there too, and so is missed."""
    found: dict[str, Function] = {}
    for each in source_definitions(file):
        calls = next((counts.lines[line] for line in each.lines if counts.lines[line]), 0)
        first = found.get(each.name, Function(each.name, each.lines[0], each.lines[-1], 0))
        found[each.name] = dataclasses.replace(first, calls=first.calls + calls)
    return list(found.values())


def measure(
    targets: Sequence[Subject], measured: Sequence[Path], jobs: int, progress: Progress
) -> Summary:
    counts = Counts(lambda file: any(map(file.is_relative_to, paths.LIBRARY)))
    built = [(each, _build(each, jobs, progress)) for each in targets]
    with progress.task("replaying the corpus"):
        exports = processes.in_parallel(lambda pair: _export(*pair), built, jobs)
        for export in exports:
            counts.add(export)
    return Summary(counts, {file: _functions(file, counts.files[file]) for file in measured})


def not_compiled(summary: Summary) -> int:
    """Lines of functions' bodies that no target's build holds, such as another platform's."""
    return sum(
        line in statements(file) and line not in counts.lines
        for file, counts in summary.files.items()
        for each in source_definitions(file)
        for line in each.body
    )


def is_met(figure: Figure) -> bool:
    return figure.total > 0 and 100 * figure.covered >= LEAST_PERCENT[figure.name] * figure.total


def shortfalls(summary: Summary, repeat: str) -> list[Finding]:
    return [
        Finding(
            id=identity("containers", each.name, "coverage", each.name),
            target="containers",
            kind="coverage",
            check=each.name,
            title=f"coverage: {each}, below {LEAST_PERCENT[each.name]}%",
            details=["missed.txt lists what the corpus does not reach"],
            repeat=repeat,
        )
        for each in summary.figures
        if not is_met(each)
    ]
