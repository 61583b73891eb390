"""What a user's subjects reach in the user's sources."""

import dataclasses
import os
import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import files, paths, processes, tools, wording
from ..errors import UsageError
from ..fuzzing import harness, programs, replaying, stacks
from ..fuzzing.subjects import Subject
from ..ordinary import building
from ..ordinary.running import Runner
from ..progress import Progress
from ..reports.model import Function, Report
from ..triage import trials
from . import profiles
from .counts import Counts, FileCounts
from .summary import Summary

_AT_ONCE = 500
# A function's name stands at most so far above its opening brace.
_HEADING_LINES = 8


@dataclass(frozen=True)
class Measured:
    summary: Summary
    own: Mapping[Subject, Counts]
    """What each reaches by itself."""
    passing: Mapping[Subject, list[str]]
    notes: list[str]

    @property
    def name(self) -> str:
        return wording.printable(", ".join(each.name for each in self.own))

    def require_any(self) -> None:
        if not any(self.passing.values()):
            raise UsageError("no input passes, so nothing was measured: holdfast fuzz says why")

    def report(self) -> Report:
        return self.summary.report(self.name, [], self.notes)


def _is_users(file: Path) -> bool:
    is_holdfasts = harness.holds(file) or any(map(file.is_relative_to, paths.LIBRARY))
    return not is_holdfasts and file.is_file()


def _run_traces(program: Path, traces: Sequence[str], env: Mapping[str, str]) -> Sequence[str]:
    """A process that fails writes no counts, so the others run again without that trace."""
    while traces and (failed := replaying.run_all(program, traces, env)):
        traces = [each for each in traces if each != failed]
    return traces


def _count(
    subject: Subject, named: Sequence[str], jobs: int, progress: Progress
) -> tuple[Any, list[str]]:
    """Gives llvm-cov's JSON, and the inputs that pass. Those of bytes may leak."""
    counting = dataclasses.replace(subject, flags=(*profiles.FLAGS, *subject.flags))
    with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
        env = profiles.environment(Path(folder))
        if subject.ordinary:
            program = building.build(counting, [], jobs, progress).replay
            runner = Runner(counting, program, {**env, "LSAN_OPTIONS": "detect_leaks=0"})
            passing = [each.path for each in runner.in_batches(named, jobs) if each.has_passed]
        else:
            built = programs.build(counting, [], jobs, progress)
            tried = trials.classify_all(
                built.triage, named, jobs, {"LLVM_PROFILE_FILE": os.devnull}
            )
            usable = [each.path for each in tried if not (each.failure or each.refusal)]
            parts = processes.batches(usable, _AT_ONCE)
            program = built.replay
            passing = [each for part in parts for each in _run_traces(program, part, env)]
        return profiles.export(Path(folder), program) if passing else None, passing


def _functions(file: Path, counts: FileCounts, names: Mapping[str, str]) -> list[Function]:
    """Each starts at the line of its name. Overloads are told apart by that line."""
    lines = files.read_text(file).split("\n")
    found = []
    for _, each in sorted(counts.functions.items()):
        name = names[each.name]
        above = range(min(each.line, len(lines)), max(each.line - _HEADING_LINES, 0), -1)
        line = next((n for n in above if stacks.bare_name(name) in lines[n - 1]), each.line)
        found.append(dataclasses.replace(each, name=name, line=line))
    totals = Counter(each.name for each in found)
    return [
        e if totals[e.name] == 1 else dataclasses.replace(e, name=f"{e.name}@{e.line}")
        for e in found
    ]


def _readable(symbols: Sequence[str]) -> dict[str, str]:
    """llvm-cov puts its file's name before that of a static function."""
    plain = [each.replace(";", ":").rpartition(":")[2] for each in symbols]
    parts = processes.batches(plain, _AT_ONCE)
    whole = (line for part in parts for line in tools.DEMANGLER.run(*part).stdout.splitlines())
    return dict(zip(symbols, map(stacks.qualified_name, whole)))


def measure(inputs: Mapping[Subject, Sequence[str]], jobs: int, progress: Progress) -> Measured:
    """A subject's own file counts only if there is no other code, as when it has the container."""
    total, own, passing, notes = Counts(_is_users), {}, {}, []
    for subject, named in inputs.items():
        name = wording.printable(subject.name)
        with progress.task(f"{name}: measuring {wording.counted(len(named), 'input')}"):
            export, passing[subject] = _count(subject, named, jobs, progress)
        if unusable := len(named) - len(passing[subject]):
            notes.append(
                f"{name}: coverage leaves out {unusable:,} of {len(named):,} inputs, which fail"
            )
        own[subject] = Counts(_is_users)
        for counts in (own[subject], total) if export else ():
            counts.add(export)
    total.add_unused()
    measured: set[Path] = set()
    for subject, counts in own.items():
        with_code = {file for file, each in counts.files.items() if each.functions}
        measured |= with_code - {each.resolve() for each in subject.sources[:1]} or with_code
    names = _readable([e.name for file in measured for e in total.files[file].functions.values()])
    functions = {file: _functions(file, total.files[file], names) for file in sorted(measured)}
    return Measured(Summary(total, functions), own, passing, notes)
