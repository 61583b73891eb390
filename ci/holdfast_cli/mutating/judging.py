"""Which results are failures, and the figures."""

from collections.abc import Iterator, Sequence

from .. import paths, wording
from ..reports.model import Finding, Mutant, Run, identity

_COMPLAINTS = {
    "survived": "neither the fuzzer nor the proof notices it",
    "weak_contract": "the ledger says full, but the proof accepts what the fuzzer kills",
    "not_harmless": "it is listed as harmless, but the fuzzer kills it",
}


def _complaint(mutant: Mutant) -> str:
    if mutant.listed == "harmless":
        return "not_harmless" if mutant.is_killed else ""
    if mutant.proof == "rejected":
        return ""
    if not mutant.is_killed:
        return "survived"
    return "weak_contract" if mutant.level == "full" and not mutant.listed else ""


def finding(target: str, place: str, check: str, text: str, repeat: str) -> Finding:
    name = identity(target, place, "mutant", f"{check} {text}")
    return Finding(name, target, "mutant", check, f"mutant: {place}: {text}", [], repeat)


def findings(mutants: Sequence[Mutant], repeat: str) -> Iterator[Finding]:
    for each in mutants:
        if check := _complaint(each):
            yield Finding(
                id=identity(each.target, each.function, "mutant", f"{each.file} {each.change}"),
                target=each.target,
                kind="mutant",
                check=check,
                title=f"mutant: {each.function}: {_COMPLAINTS[check]}",
                details=[each.change],
                repeat=repeat,
                function=each.function,
                file=str(paths.ROOT / each.file),
                line=each.line,
            )


def counts(mutants: Sequence[Mutant]) -> dict[str, int]:
    """A mutant counts as changing behaviour unless it is listed as harmless."""
    harmful = [each for each in mutants if each.listed != "harmless"]
    return {
        "mutants": len(mutants),
        "harmless": len(mutants) - len(harmful),
        "killed": sum(each.is_killed for each in harmful),
        "rejected": sum(each.proof == "rejected" for each in harmful),
    }


def too_few_killed(
    target: str, mutants: Sequence[Mutant], percent: int, repeat: str
) -> Iterator[Finding]:
    of = counts(mutants)
    if 100 * of["killed"] < percent * (of["mutants"] - of["harmless"]):
        text = f"it kills less than {percent}% of those that change behaviour"
        yield finding(target, "fuzzer", "too_few_killed", text, repeat)


def run_of(target: str, mutants: Sequence[Mutant], found: Sequence[Finding]) -> Run:
    passed = all(each.target != target for each in found)
    return Run(target, "mutants", passed, counts([m for m in mutants if m.target == target]), None)


def line(title: str, of: dict[str, int], with_proof: bool = True) -> str:
    return (
        f"{title}: {wording.counted(of['mutants'], 'mutant')}, {of['harmless']} harmless; of the "
        f"other {of['mutants'] - of['harmless']}, the fuzzer kills {of['killed']}"
    ) + f" and the proof rejects {of['rejected']}" * with_proof
