"""The gate's results as a report."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .. import files, paths, wording
from ..contracts import findings
from ..reports.model import Finding, Place, Report, Run, identity
from ..triage import findings as triage
from .results import Kind, Problem, Results, Verdict


def _findings(
    target: str, problems: Sequence[Problem], repeat: str, files_proved: Sequence[Path] = ()
) -> list[Finding]:
    """A goal in a library's header is the concern of the file that it was proved for."""
    found: dict[str, Finding] = {}
    for problem in problems:
        place = problem.function or Path(problem.location.file).name
        # The reason in brackets varies with the prover, and numbers with the lines.
        check = re.sub(r" \(.*|\d+", "", problem.message)
        name = first = identity(target, place, problem.kind.value, check)
        while name in found:
            name = f"{first}-{sum(each.startswith(first) for each in found) + 1}"
        where = f"{paths.display(problem.location.file)}:{problem.location.line}"
        found[name] = Finding(
            id=name,
            target=wording.printable(target),
            kind=problem.kind.value,
            check=check,
            title=wording.printable(f"{problem.kind.value}: {place}: {problem.message}"),
            details=[wording.printable(f"at {where}")],
            repeat=repeat,
            function=problem.function,
            file=str(problem.location.file),
            line=problem.location.line,
            stack=[
                Place(str(problem.location.file), problem.location.line, problem.function),
                *(Place(str(each), 1) for each in files_proved if each != problem.location.file),
            ],
        )
    return list(found.values())


def _with_runs(
    finding: Finding, problem: Problem, verdict: Verdict, out: Path, keep: bool
) -> Finding:
    """A goal keeps its id, whether or not it is refuted. The verdict learns where its files are."""
    remarks = verdict.remarks.get(problem, [])
    if not (evidence := verdict.evidence.get(problem)):
        return replace(finding, details=[*finding.details, *map(wording.printable, remarks)])
    subject, case = evidence.subject, evidence.case
    shown = findings.finding_of(subject, case, finding.id if problem.goal else case.id, out)
    if problem.goal:
        title = finding.title.replace(problem.kind.value, Kind.REFUTED.value, 1).rpartition(" (")[0]
        shown = replace(shown, kind=Kind.REFUTED.value, title=title, check=finding.check)
        shown = replace(shown, aliases=[case.id], stack=[*finding.stack[:1], *shown.stack[1:]])
    else:
        shown = replace(shown, details=[*shown.details, wording.printable(remarks[-1])])
    shown = replace(shown, target=finding.target)
    written = findings.write(subject, case, evidence.build, shown, out)
    remarks.append(f"reproducer: {paths.display(out / shown.folder / shown.reproducer)}")
    remarks += map(str.strip, triage.keep(subject, written).kept if keep else ())
    return written.finding


def report(results: Results, repeat: str, out: Path, keep: bool) -> Report:
    """Writes the folder of each problem that a run shows; with `keep`, also a regression."""
    runs, found, notes = [], _findings("ledger", results.ledger_problems, repeat), []
    for verdict in results.verdicts:
        own = [] if verdict.levels else [unit.file for unit in verdict.units]
        pairs = zip(_findings(verdict.name, verdict.problems, repeat, own), verdict.problems)
        found += [_with_runs(finding, problem, verdict, out, keep) for finding, problem in pairs]
        gaps = (each for each in verdict.running if not each.startswith("run: "))
        notes += [wording.printable(f"{verdict.name}: {each}") for each in gaps]
        for unit in verdict.units:
            tally = unit.tally
            counts = {
                "functions": len(unit.functions),
                "goals": tally.goals,
                "proved": tally.proved,
                **({"calls": unit.calls} if verdict.running else {}),
            }
            target, stage = map(wording.printable, (verdict.name, paths.display(unit.file)))
            runs.append(Run(target, stage, not unit.problems, counts, None))
    return Report(
        "prove",
        runs,
        found,
        shard=results.shard,
        notes=notes,
        proofs=results.proofs,
        assumptions=results.assumptions,
        sources=files.digests(proof.file for proof in results.proofs),
    )
