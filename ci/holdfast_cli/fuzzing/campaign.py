"""One run of `holdfast fuzz`: build, replay what is stored, fuzz with each engine, and report."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .. import processes
from ..errors import Interrupted, ToolError
from ..progress import Progress
from ..reports import harm, writing
from ..reports.model import Report, Run
from ..triage import findings
from . import namesakes, programs
from .engines import Budget
from .gaps import Gaps
from .msan import building, stage
from .msan.building import Skipped
from .msan.stage import Stage
from .programs import Engine
from .subject_campaign import SubjectCampaign
from .subjects import Subject
from .unchecked import repeats
from .unchecked.chain import Chain

_OWN_TARGET = Skipped("Holdfast's own targets get it only with --engine msan")


@dataclass(frozen=True)
class Request:
    subjects: Sequence[Subject]
    engines: Sequence[Engine]
    budget: Budget
    jobs: int
    out: Path
    keep: bool
    with_msan: bool = False
    """Whether a stage under MemorySanitizer follows the engines. With none, it stands alone."""


@dataclass
class _Work:
    """What a campaign has done so far."""

    chains: list[Chain]
    runs: list[Run] = field(default_factory=list)
    stages: dict[Chain, Stage] = field(default_factory=dict)
    skipped: dict[Skipped, list[str]] = field(default_factory=dict)
    """The names of the subjects that have no stage under MemorySanitizer, for each reason."""


def _conclude(
    request: Request, work: _Work, errors: list[str], progress: Progress
) -> tuple[Report, list[str]]:
    written, notes, runs = [], [], work.runs
    is_cut_short = bool(errors)
    for chain in work.chains:
        usual, msan = chain.usual, work.stages.get(chain)
        chain.collect_crashes()
        fuzzed = msan.campaign if msan and not request.engines else chain.last
        untested = Gaps([], []) if is_cut_short else fuzzed.find_gaps()
        errors += [f"{usual.name}: {each}" for each in untested.errors]
        own_notes = [*usual.built.notes, *chain.notes, *untested.notes]
        if msan:
            msan_runs, own = msan.conclude(chain.sides, request.jobs)
            runs += msan_runs
            own_notes += msan.notes
        else:
            by_side = repeats.write_all(chain.sides, request.out, request.jobs, progress)
            own = [each for some in by_side for each in some]
        notes += [f"{usual.name}: {each}" for each in own_notes]
        written += [findings.keep(usual.subject, each) if request.keep else each for each in own]
        errors += chain.refusals
    skips = [f"{', '.join(names)}: {each.note}" for each, names in work.skipped.items()]
    (notes if request.engines else errors).extend(skips)
    order = [chain.usual.name for chain in work.chains]
    runs.sort(key=lambda run: order.index(run.target))
    written.sort(key=lambda each: harm.rank(each.finding))
    found = [each.finding for each in written]
    report = Report("fuzz", runs, found, errors, request.budget.seed, notes=notes)
    writing.write(report, request.out)
    return report, [each.summary for each in written]


def _run_engines(request: Request, work: _Work, campaigns: Sequence[SubjectCampaign]) -> None:
    pairs = [(each, way) for each in campaigns if each.can_fuzz for way in request.engines]
    ended: dict[tuple[SubjectCampaign, Engine], Run] = {}

    def fuzz(pair: tuple[SubjectCampaign, Engine]) -> None:
        ended[pair] = pair[0].fuzz(pair[1], request.budget)

    try:
        processes.in_parallel(fuzz, pairs, request.jobs)
    finally:
        work.runs += [ended[pair] for pair in pairs if pair in ended]


def _run_unchecked(request: Request, work: _Work) -> None:
    """Goes on behind each check of UBSan that has blocked an operation."""
    chains = work.chains if request.engines else []
    while chains := [each for each in chains if each.extend(request.engines, request.jobs)]:
        work.runs += [each.last.replay(request.jobs) for each in chains]
        _run_engines(request, work, [each.last for each in chains])


def _run_msan(request: Request, work: _Work, progress: Progress) -> None:
    budget = stage.brief(request.budget) if request.engines else request.budget
    for chain in work.chains:
        usual = chain.usual
        build: building.Build | Skipped = _OWN_TARGET
        if usual.subject.is_adapter or not request.engines:
            engines = [Engine.LIBFUZZER]
            build = building.build(usual.subject, usual.built, engines, request.jobs, progress)
        if isinstance(build, Skipped):
            work.skipped.setdefault(build, []).append(usual.name)
        else:
            work.stages[chain] = Stage(chain.last, build, request.out, progress)
            work.stages[chain].replay(budget.seconds if request.engines else None, request.jobs)
    processes.in_parallel(lambda each: each.fuzz(budget), work.stages.values(), request.jobs)


def run(request: Request, progress: Progress) -> tuple[Report, list[str]]:
    """Gives the report, which it has written, and a few lines on each finding."""
    campaigns = [
        SubjectCampaign(
            each,
            programs.build(each, request.engines, request.jobs, progress),
            request.out,
            progress,
        )
        for each in namesakes.settle(request.subjects, request.out)
    ]
    chains = [Chain(each, request.out, progress) for each in campaigns]
    work = _Work(chains, [campaign.replay(request.jobs) for campaign in campaigns])
    try:
        _run_engines(request, work, campaigns)
        _run_unchecked(request, work)
        if request.with_msan:
            _run_msan(request, work, progress)
    except (Interrupted, ToolError) as error:
        # A second Ctrl-C abandons the write-up. The next campaign then makes it.
        processes.handle_signals()
        cause = "interrupted" if isinstance(error, Interrupted) else str(error).partition("\n")[0]
        for summary in _conclude(request, work, [cause], progress)[1]:
            progress.note(summary)
        raise
    return _conclude(request, work, [], progress)
