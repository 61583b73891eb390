"""One run of `holdfast mutate` on a user's subjects."""

import dataclasses
import functools
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ... import files, paths, processes, wording
from ...c_scanner import Definition
from ...covering import users
from ...covering.users import Measured
from ...errors import UsageError
from ...fuzzing.corpus import Corpus
from ...fuzzing.subjects import Subject
from ...progress import Progress
from ...project import known
from ...proving import cache
from ...reports.model import Absence, Finding, Mutant, Report, identity
from .. import edits, judging
from ..edits import Edit
from ..study import Request
from . import killing, planting
from .killing import Killer
from .planting import Planted

_SILENT = Progress(None, is_silent=True)


@dataclass(frozen=True)
class _Pick:
    planted: Planted
    reached_by: list[Subject]
    """Those whose inputs run its line."""


def _name(edit: Edit) -> tuple[str, str, str]:
    """The same in every checkout, and wherever its line moves."""
    return edit.file.name, edit.function.partition("@")[0], edit.change


def _candidates(measured: Measured, wanted: Sequence[str]) -> list[Edit]:
    found: dict[tuple[Path, tuple[int, int], str], Edit] = {}
    for file, functions in measured.summary.functions.items():
        spans = ((each.name, range(each.line, each.last_line + 1)) for each in functions)
        definitions = [Definition(name, lines, lines) for name, lines in spans]
        for edit in edits.in_any_style(file, definitions):
            name = edit.function.partition("@")[0]
            is_wanted = not wanted or name in wanted or name.rpartition("::")[2] in wanted
            if is_wanted and edit.line in measured.summary.files[file].lines:
                found.setdefault((file, edit.span, edit.replacement), edit)
    return list(found.values())


def _sample(request: Request, measured: Measured, scratch: Path) -> list[_Pick]:
    """Each is ranked by its own name, so an edit elsewhere leaves it in the sample."""
    every = _candidates(measured, request.functions)
    names = {part for e in every for part in (_name(e)[1], _name(e)[1].rpartition("::")[2])}
    for name in sorted({*request.functions} - names):
        raise UsageError(f"no function named '{name}' has a mutant in {measured.name}")
    every.sort(key=lambda edit: cache.key(str(request.budget.seed), *_name(edit)))

    def pick(edit: Edit) -> _Pick | None:
        holders = {s: c.files[edit.file] for s, c in measured.own.items() if edit.file in c.files}
        reached_by = [subject for subject, counts in holders.items() if counts.lines[edit.line]]
        planted = planting.plant(edit, scratch)
        compiles = all(map(planted.compiles_in, reached_by or list(holders)[:1]))
        return _Pick(planted, reached_by) if compiles else None

    picks: list[_Pick] = []
    while every and (room := request.count - len(picks)):
        picks += filter(None, processes.in_parallel(pick, every[:room], request.jobs))
        every = every[room:]
    return sorted(picks, key=lambda each: (each.planted.edit.file, each.planted.edit.span))


def _kill(
    request: Request, killers: Mapping[Subject, Killer], picks: Sequence[_Pick]
) -> dict[Edit, str]:
    """Builds them one after another, each on every core, and then tries them side by side."""
    verdicts = {each.planted.edit: "survived" for each in picks}
    for subject, killer in killers.items():
        waiting = [
            p for p in picks if subject in p.reached_by and verdicts[p.planted.edit] == "survived"
        ]
        builds = [killing.build(p.planted.within(subject), request.jobs, _SILENT) for p in waiting]
        found = Corpus(request.out / "killers" / subject.stem)
        attempt = functools.partial(killer.verdict, budget=request.budget, killers=found)
        tried = processes.in_parallel(attempt, builds, request.jobs)
        verdicts |= zip((each.planted.edit for each in waiting), tried)
        for program in set().union(*(each.programs for each in builds)) - killer.usual.programs:
            program.unlink(missing_ok=True)  # They would fill the cache.
    return verdicts


def _identity(edit: Edit) -> str:
    file, function, change = _name(edit)
    return identity(known.MUTANT, function, "mutant", f"{file} {change}")


def _survivors(name: str, picks: Sequence[_Pick], repeat: str) -> Iterator[Finding]:
    for each in picks:
        edit = each.planted.edit
        cause = "no check notices it" if each.reached_by else "no input runs its line"
        yield Finding(
            id=_identity(edit),
            target=name,
            kind="mutant",
            check="survived",
            title=wording.printable(f"mutant: {edit.function}: survives, since {cause}"),
            details=[wording.printable(edit.change)],
            repeat=repeat,
            function=edit.function,
            file=str(edit.file),
            line=edit.line,
        )


def run(
    request: Request, inputs: Mapping[Subject, Sequence[str]], progress: Progress
) -> tuple[Report, list[Finding]]:
    """Gives the survivors too, which are no findings if a percentage decides."""
    measured = users.measure(inputs, request.jobs, progress)
    measured.require_any()
    verdicts: dict[Edit, str] = {}
    with tempfile.TemporaryDirectory(prefix="holdfast-") as scratch:
        with progress.task("choosing mutants"):
            picks = _sample(request, measured, Path(scratch))
        if not picks:
            raise UsageError("there is no mutant, so there is no verdict")
        killers = {s: Killer(s, measured.passing[s], request.jobs, progress) for s in inputs}
        with progress.task("fuzzing mutants", len(picks)) as task:
            for some in processes.batches(picks, request.jobs):
                for edit, verdict in _kill(request, killers, some).items():
                    verdicts[edit] = verdict
                    progress.note(wording.printable(f"  {edit.function}: {edit.change}: {verdict}"))
                    task.advance()
    listed = known.listed_for(each.adapter for each in inputs)
    mutants = []
    for edit, verdict in verdicts.items():
        why = listed.get(_identity(edit), "") if verdict == "survived" else ""
        where = (paths.stored(edit.file), edit.function, edit.line, edit.change)
        listing = ("harmless", why) if why else ("", "")
        mutants.append(Mutant(measured.name, *where, "", verdict, "untried", "", *listing))
    alive = [each for each in picks if verdicts[each.planted.edit] == "survived"]
    gone = sorted(listed.keys() & {_identity(e) for e in verdicts if verdicts[e] != "survived"})
    report = Report("mutate", [], list(_survivors(measured.name, alive, request.repeat)))
    report = known.set_apart(report, listed)
    too_few = judging.too_few_killed(measured.name, mutants, request.least_killed, request.repeat)
    found = list(too_few) if request.least_killed else report.findings
    whole = dataclasses.replace(
        report,
        runs=[judging.run_of(measured.name, mutants, found)],
        findings=found,
        seed=request.budget.seed,
        mutants=mutants,
        sources=files.digests(each.file for each in mutants),
        notes=measured.notes,
        absent=[Absence(name, listed[name], True) for name in gone],
    )
    return whole, report.findings
