"""From samples to ratios, and those as Markdown tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

OURS = "holdfast"
# How far above its target a compiler's ratio may be.
ALLOWANCE = {"gcc": 1.0, "clang": 1.25}


class Disagreement(Exception):
    """Two contenders gave different results."""


@dataclass(frozen=True)
class Cell:
    """One workload at one size."""

    n: int
    peer: str
    target: float
    """0 if it has none."""
    times: Mapping[str, float]
    """The least of each contender's samples, since other work on the machine only adds."""
    bytes: Mapping[str, float]

    def ratio(self) -> float:
        return self.times[OURS] / self.times[self.peer]

    def misses(self, compiler: str) -> bool:
        return 0 < self.target * ALLOWANCE[compiler] < round(self.ratio(), 2)


Results = dict[str, list[Cell]]


def of_samples(samples: Iterable[Mapping[str, Any]]) -> Results:
    groups: dict[tuple[str, int], dict[str, list[Mapping[str, Any]]]] = {}
    for sample in sorted(samples, key=lambda each: int(each["family_index"])):
        workload, n, contender = sample["name"].split("/")[:3]
        if sample.get("error_occurred"):
            raise Disagreement(f"{workload}, {n} elements: {contender}: {sample['error_message']}")
        groups.setdefault((workload, int(n)), defaultdict(list))[contender].append(sample)
    results: Results = defaultdict(list)
    for (workload, n), group in groups.items():
        times, sizes = (
            {name: min(each[field] for each in own) for name, own in group.items()}
            for field in ("real_time", "bytes")
        )
        if OURS in group and (first := group[OURS][0])["label"] in group:
            results[workload].append(Cell(n, first["label"], first["target"], times, sizes))
    return results


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def targets_table(by_compiler: Mapping[str, Results]) -> str:
    def figures(compiler: str, cells: Sequence[Cell]) -> str:
        forms = {True: "**{:.2f}**", False: "{:.2f}"}
        return ", ".join(forms[cell.misses(compiler)].format(cell.ratio()) for cell in cells)

    rows = []
    for workload, cells in next(iter(by_compiler.values())).items():
        targets = [f"{cell.target:g}" if cell.target else "none" for cell in cells]
        shown = ", ".join(targets if len(set(targets)) > 1 else targets[:1])
        ratios = [figures(compiler, results[workload]) for compiler, results in by_compiler.items()]
        rows.append([workload, f"`{cells[0].peer}`", shown, *ratios])
    return _table(["Workload", "Peer", "Target", *by_compiler], rows)


def others_table(results: Results) -> str:
    rows = []
    for workload, cells in results.items():
        for other in sorted(cells[0].times.keys() - {OURS, cells[0].peer}, key=str.lower):
            ratios = (f"{cell.times[OURS] / cell.times[other]:.2f}" for cell in cells)
            rows.append([workload, f"`{other}`", ", ".join(ratios)])
    return _table(["Workload", "Other", "Our time over its"], rows) if rows else ""


def bytes_table(results: Results) -> str:
    rows = [
        [workload, f"`{name}`", ", ".join(f"{cell.bytes[name]:.1f}" for cell in cells)]
        for workload in ("array add", "sparse add", "map insert")
        if (cells := results.get(workload))
        for name in sorted(cells[0].bytes, key=lambda name: (name != OURS, name.lower()))
    ]
    return _table(["After", "Contender", "Bytes an element"], rows) if rows else ""
