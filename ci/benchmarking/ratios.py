"""From samples to ratios, and those as Markdown tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import geometric_mean, median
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
    ratios: Mapping[str, float]
    """Our time over each other contender's."""
    bytes: Mapping[str, float]

    def ratio(self) -> float:
        return self.ratios[self.peer]

    def misses(self, compiler: str) -> bool:
        return 0 < self.target * ALLOWANCE[compiler] < round(self.ratio(), 2)


Results = dict[str, list[Cell]]
Sample = Mapping[str, Any]
# Each contender's samples, by the size at which they were taken.
Group = dict[str, dict[int, list[Sample]]]


def _least(samples: Iterable[Sample], field: str) -> float:
    """Other work on the machine only adds."""
    return float(min(each[field] for each in samples))


def _cell(n: int, group: Group) -> Cell:
    ours = group[OURS]
    ratios = {
        name: geometric_mean(
            _least(ours[size], "real_time") / _least(samples, "real_time")
            for size, samples in own.items()
        )
        for name, own in group.items()
        if name != OURS
    }
    sizes = {name: _least(own[n], "bytes") for name, own in group.items()}
    return Cell(n, ours[n][0]["label"], ours[n][0]["target"], ratios, sizes)


def of_samples(samples: Iterable[Sample]) -> Results:
    groups: dict[tuple[str, int], Group] = defaultdict(dict)
    for sample in sorted(samples, key=lambda each: int(each["family_index"])):
        workload, n, contender, size = sample["name"].split("/")[:4]
        if sample.get("error_occurred"):
            cause = sample["error_message"]
            raise Disagreement(f"{workload}, {size} elements: {contender}: {cause}")
        groups[workload, int(n)].setdefault(contender, {}).setdefault(int(size), []).append(sample)
    results: Results = defaultdict(list)
    for (workload, n), group in groups.items():
        if OURS in group and group[OURS][n][0]["label"] in group:
            results[workload].append(_cell(n, group))
    return results


def median_of(runs: Sequence[Results]) -> Results:
    def middle(cells: Sequence[Cell]) -> Cell:
        ratios = {
            name: median(cell.ratios[name] for cell in cells if name in cell.ratios)
            for name in cells[0].ratios
        }
        return replace(cells[0], ratios=ratios)

    return {name: [middle(same) for same in zip(*(run[name] for run in runs))] for name in runs[0]}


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
        for other in sorted(cells[0].ratios.keys() - {cells[0].peer}, key=str.lower):
            ratios = (f"{cell.ratios[other]:.2f}" for cell in cells)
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
