"""The gate's results as a report."""

import re
from collections.abc import Sequence
from pathlib import Path

from .. import files, paths, wording
from ..reports.model import Finding, Place, Report, Run, identity
from .results import Problem, Results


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


def report(results: Results, repeat: str) -> Report:
    runs, found = [], _findings("ledger", results.ledger_problems, repeat)
    for verdict in results.verdicts:
        own = [] if verdict.levels else [unit.file for unit in verdict.units]
        found += _findings(verdict.name, verdict.problems, repeat, own)
        for unit in verdict.units:
            tally = unit.tally
            counts = {
                "functions": len(unit.functions),
                "goals": tally.goals,
                "proved": tally.proved,
            }
            target, stage = map(wording.printable, (verdict.name, paths.display(unit.file)))
            runs.append(Run(target, stage, not unit.problems, counts, None))
    return Report(
        "prove",
        runs,
        found,
        shard=results.shard,
        proofs=results.proofs,
        assumptions=results.assumptions,
        sources=files.digests(proof.file for proof in results.proofs),
    )
