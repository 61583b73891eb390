"""Making one report of several, of which the shards of a proof must all be there."""

import dataclasses
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from . import harm
from .model import Finding, Proof, Report, Run, ids_of


def _gaps(reports: Sequence[Report]) -> Iterator[str]:
    shards = [report.shard for report in reports if report.shard]
    plans = dict.fromkeys((shard.plan, shard.count) for shard in shards)
    for plan, count in plans:
        seen = Counter(each.index for each in shards if (each.plan, each.count) == (plan, count))
        hint = f" from plan {plan}; the others proved other sources" if len(plans) > 1 else ""
        for index in range(1, count + 1):
            if seen[index] == 0:
                yield f"shard {index}/{count} is missing{hint}"
            elif seen[index] > 1:
                yield f"shard {index}/{count} is there {seen[index]} times"


def _runs(reports: Sequence[Report]) -> list[Run]:
    """The parts of a unit that shards proved become one run again."""
    runs: dict[object, Run] = {}
    for number, report in enumerate(reports):
        for place, run in enumerate(report.runs):
            key = (report.shard.plan, run.target, run.stage) if report.shard else (number, place)
            if before := runs.get(key):
                counts = {name: n + before.counts.get(name, 0) for name, n in run.counts.items()}
                run = dataclasses.replace(run, passed=run.passed and before.passed, counts=counts)
            runs[key] = run
    return list(runs.values())


def _findings(every: Iterable[Finding]) -> list[Finding]:
    """Several machines may meet one fault, and every shard checks the ledger."""
    found: dict[tuple[str, str, str], Finding] = {}
    for finding in every:
        found.setdefault((finding.id, finding.title, finding.file), finding)
    return sorted(found.values(), key=harm.rank)


def _proofs(reports: Sequence[Report]) -> list[Proof]:
    """Shards add up. Of other proofs of one function, the worst stands, and then the fullest."""
    parts: dict[tuple[object, str, str], Proof] = {}
    for number, report in enumerate(reports):
        for proof in report.proofs:
            key = (report.shard.plan if report.shard else number, proof.file, proof.function)
            if before := parts.get(key):
                goals, proved = before.goals + proof.goals, before.proved + proof.proved
                proof = dataclasses.replace(proof, goals=goals, proved=proved)
            parts[key] = proof
    ranked = sorted(parts.values(), key=lambda each: (each.goals - each.proved, each.goals))
    return list({(each.file, each.function): each for each in ranked}.values())


def _sources(reports: Sequence[Report]) -> dict[str, str]:
    """A file that the reports saw in different states gets a digest that no file has."""
    digests: dict[str, str] = {}
    for file, digest in (each for report in reports for each in report.sources.items()):
        digests[file] = digest if digests.get(file, digest) == digest else ""
    return digests


def merge(reports: Sequence[Report], errors: Sequence[str]) -> Report:
    """`errors` are about the reports that could not be read."""
    problems = [*errors, *(each for report in reports for each in report.errors), *_gaps(reports)]
    if not (problems or any(report.runs for report in reports)):
        problems.append("no report has a run, so there is no verdict")
    findings = _findings(each for report in reports for each in report.findings)
    new = {each.id for each in findings}
    known = _findings(each for report in reports for each in report.known if each.id not in new)
    met = ids_of([*findings, *known])
    return Report(
        "report",
        _runs(reports),
        findings,
        problems,
        proofs=_proofs(reports),
        assumptions=list(dict.fromkeys(each for r in reports for each in r.assumptions)),
        coverage=list({each.file: each for r in reports for each in r.coverage}.values()),
        mutants=list(dict.fromkeys(each for r in reports for each in r.mutants)),
        sources=_sources(reports),
        notes=list(dict.fromkeys(each for r in reports for each in r.notes)),
        known=known,
        absent=list({e.id: e for r in reports for e in r.absent if e.id not in met}.values()),
    )
