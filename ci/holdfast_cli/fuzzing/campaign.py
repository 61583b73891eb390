"""One run of `holdfast fuzz`: build, replay what is stored, fuzz with each engine, and report."""

from collections.abc import Sequence
from dataclasses import dataclass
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
from .subject_campaign import SubjectCampaign
from .programs import Engine
from .subjects import Subject


@dataclass(frozen=True)
class Request:
    subjects: Sequence[Subject]
    engines: Sequence[Engine]
    budget: Budget
    jobs: int
    out: Path
    keep: bool


def _conclude(
    request: Request,
    campaigns: Sequence[SubjectCampaign],
    runs: list[Run],
    errors: list[str],
    progress: Progress,
) -> tuple[Report, list[str]]:
    written, notes = [], []
    is_cut_short = bool(errors)
    for campaign in campaigns:
        if crashes := campaign.take_crashes():
            campaign.groups.add_crashes(crashes)
        untested = Gaps([], []) if is_cut_short else campaign.find_gaps()
        errors += [f"{campaign.name}: {each}" for each in untested.errors]
        notes += [f"{campaign.name}: {each}" for each in (*campaign.built.notes, *untested.notes)]
        own = findings.write_all(
            campaign.subject, campaign.built, campaign.groups, request.out, request.jobs, progress
        )
        written += [findings.keep(campaign.subject, each) if request.keep else each for each in own]
        errors += campaign.groups.refusals
    order = [campaign.name for campaign in campaigns]
    stages = ["corpus", *(engine.title for engine in Engine)]
    runs.sort(key=lambda run: (order.index(run.target), stages.index(run.stage)))
    written.sort(key=lambda each: harm.rank(each.finding))
    found = [each.finding for each in written]
    report = Report("fuzz", runs, found, errors, request.budget.seed, notes=notes)
    writing.write(report, request.out)
    return report, [each.summary for each in written]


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
    runs = [campaign.replay(request.jobs) for campaign in campaigns]
    pairs = [(each, engine) for each in campaigns if each.can_fuzz for engine in request.engines]
    try:
        processes.in_parallel(
            lambda pair: runs.append(pair[0].fuzz(pair[1], request.budget)), pairs, request.jobs
        )
    except (Interrupted, ToolError) as error:
        # A second Ctrl-C abandons the write-up. The next campaign then makes it.
        processes.handle_signals()
        cause = "interrupted" if isinstance(error, Interrupted) else str(error).partition("\n")[0]
        for summary in _conclude(request, campaigns, runs, [cause], progress)[1]:
            progress.note(summary)
        raise
    return _conclude(request, campaigns, runs, [], progress)
