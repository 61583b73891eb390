"""The ratios as a picture."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from .ratios import Results

# Below so many elements: the label, the colour and the marker.
_SIZES = [
    (10**4, "1e3", "#0072b2", "o"),
    (5 * 10**5, "1e5", "#d55e00", "s"),
    (10**9, "1e6 or 2e6", "#009e73", "D"),
]
_TICKS = [0.1, 0.2, 0.5, 1, 2, 5]


def draw(compiler: str, results: Results, file: Path) -> None:
    figure = Figure(figsize=(8, 1.2 + 0.25 * len(results)), layout="constrained")
    axes = figure.subplots()
    axes.axvline(1, color="black", linewidth=0.8)
    for row, cells in enumerate(results.values()):
        for cell in cells:
            _, _, colour, marker = next(size for size in _SIZES if cell.n < size[0])
            axes.plot(cell.ratio(), row, color=colour, marker=marker, markersize=5)
    axes.set_xscale("log")
    axes.set_xticks(_TICKS, [f"{tick:g}" for tick in _TICKS])
    axes.minorticks_off()
    axes.set_yticks(range(len(results)), list(results))
    axes.set_ylim(len(results) - 0.5, -0.5)
    axes.set_xlabel(f"Holdfast's time over the peer's, under {compiler}. Left of 1 is faster.")
    axes.grid(color="#e0e0e0")
    keys = [Line2D([], [], color=c, marker=m, linestyle="", label=name) for _, name, c, m in _SIZES]
    axes.legend(handles=keys, loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, frameon=False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "holdfast"}):
        figure.savefig(file, metadata={"Date": None, "Creator": None})
