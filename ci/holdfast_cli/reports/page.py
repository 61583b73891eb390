"""index.html: one page that needs no network, and says how far each function can be trusted."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import wording
from . import function_evidence
from .model import Report, Run

_WIDTH, _HEIGHT = 300, 100


@dataclass(frozen=True)
class Curve:
    engine: str
    points: str
    edges: int


@dataclass(frozen=True)
class Chart:
    target: str
    seconds: float
    edges: int
    curves: list[Curve]


def _curve(run: Run, seconds: float, edges: int) -> Curve:
    """Steps, since an engine keeps what it has found until it finds more."""
    corners, level = [(0.0, 0)], 0
    for sample in run.history:
        corners += [(sample.seconds, level), (sample.seconds, sample.edges)]
        level = sample.edges
    corners.append((max(run.seconds or 0, corners[-1][0]), level))
    points = (f"{x / seconds * _WIDTH:.1f},{_HEIGHT * (1 - y / edges):.1f}" for x, y in corners)
    return Curve(run.stage, " ".join(points), level)


def _charts(runs: Sequence[Run]) -> list[Chart]:
    charts = []
    for target in dict.fromkeys(run.target for run in runs if run.history):
        own = [run for run in runs if run.target == target and run.history]
        seconds = max(0.1, *(max(run.seconds or 0, run.history[-1].seconds) for run in own))
        edges = max(1, *(sample.edges for run in own for sample in run.history))
        charts.append(Chart(target, seconds, edges, [_curve(run, seconds, edges) for run in own]))
    return charts


def _shown(value: object) -> object:
    """Markup stays as it is. Other text is escaped after this."""
    if isinstance(value, str) and not hasattr(value, "__html__"):
        return wording.printable_lines(value)
    return f"{value:,}" if isinstance(value, int) else value


@functools.cache
def _renderer() -> Callable[..., str]:
    import jinja2  # Here, so that without it the other forms can still say that a run died.

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_shown,
    )
    return environment.get_template("index.html").render


def render(report: Report) -> str:
    groups = function_evidence.by_container(report)
    return _renderer()(
        report=report,
        groups=groups,
        total=function_evidence.Totals([f for group in groups.values() for f in group.functions]),
        outdated=function_evidence.outdated(report),
        charts=_charts(report.runs),
    )
