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

    campaigns: list[SubjectCampaign]
    runs: list[Run] = field(default_factory=list)
    stages: dict[SubjectCampaign, Stage] = field(default_factory=dict)
    skipped: dict[Skipped, list[str]] = field(default_factory=dict)
    """The names of the subjects that have no stage under MemorySanitizer, for each reason."""


def _conclude(
    request: Request, work: _Work, errors: list[str], progress: Progress
) -> tuple[Report, list[str]]:
    written, notes, runs = [], [], work.runs
    is_cut_short = bool(errors)
    for campaign in work.campaigns:
        if crashes := campaign.take_crashes():
            campaign.groups.add_crashes(crashes)
        last = work.stages.get(campaign)
        fuzzed = last.campaign if last and not request.engines else campaign
        untested = Gaps([], []) if is_cut_short else fuzzed.find_gaps()
        errors += [f"{campaign.name}: {each}" for each in untested.errors]
        notes += [f"{campaign.name}: {each}" for each in (*campaign.built.notes, *untested.notes)]
        if last:
            last_runs, own = last.conclude(request.jobs)
            runs += last_runs
            notes += [f"{campaign.name}: {each}" for each in last.notes]
        else:
            subject, built, groups = campaign.subject, campaign.built, campaign.groups
            own = findings.write_all(subject, built, groups, request.out, request.jobs, progress)
        written += [findings.keep(campaign.subject, each) if request.keep else each for each in own]
        errors += campaign.groups.refusals
    skips = [f"{', '.join(names)}: {each.note}" for each, names in work.skipped.items()]
    (notes if request.engines else errors).extend(skips)
    order = [campaign.name for campaign in work.campaigns]
    stages = ["corpus", *(engine.title for engine in Engine), building.TITLE]
    runs.sort(key=lambda run: (order.index(run.target), stages.index(run.stage)))
    written.sort(key=lambda each: harm.rank(each.finding))
    found = [each.finding for each in written]
    report = Report("fuzz", runs, found, errors, request.budget.seed, notes=notes)
    writing.write(report, request.out)
    return report, [each.summary for each in written]


def _run_engines(request: Request, work: _Work) -> None:
    pairs = [(each, way) for each in work.campaigns if each.can_fuzz for way in request.engines]
    processes.in_parallel(
        lambda pair: work.runs.append(pair[0].fuzz(pair[1], request.budget)), pairs, request.jobs
    )


def _run_msan(request: Request, work: _Work, progress: Progress) -> None:
    budget = stage.brief(request.budget) if request.engines else request.budget
    for each in work.campaigns:
        build: building.Build | Skipped = _OWN_TARGET
        if each.subject.is_adapter or not request.engines:
            engines = [Engine.LIBFUZZER]
            build = building.build(each.subject, each.built, engines, request.jobs, progress)
        if isinstance(build, Skipped):
            work.skipped.setdefault(build, []).append(each.name)
        else:
            work.stages[each] = Stage(each, build, request.out, progress)
            work.stages[each].replay(budget.seconds if request.engines else None, request.jobs)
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
    work = _Work(campaigns, [campaign.replay(request.jobs) for campaign in campaigns])
    try:
        _run_engines(request, work)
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
