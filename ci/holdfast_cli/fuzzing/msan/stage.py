"""A campaign's last stage: the corpus again, and a little more fuzzing, under MemorySanitizer."""

from dataclasses import replace
from pathlib import Path

from ... import files
from ...progress import Progress
from ...reports.model import Run
from ...triage.findings import Written
from ..engines import Budget
from ..programs import Engine
from ..subject_campaign import SubjectCampaign
from . import writing
from .building import TITLE, Build
from .writing import Side

# The engines have reached the code already, so the replay does most of the work.
_SHARE_OF_BUDGET = 3
_SUFFIX = "+msan"


def brief(budget: Budget) -> Budget:
    seconds, runs = (
        None if each is None else max(1, each // _SHARE_OF_BUDGET)
        for each in (budget.seconds, budget.runs)
    )
    return replace(budget, seconds=seconds, runs=runs)


class Stage:
    """It has a corpus and a folder of logs of its own, beside those of the usual campaign."""

    def __init__(self, usual: SubjectCampaign, build: Build, out: Path, progress: Progress) -> None:
        self._usual, self._build, self._out, self._progress = usual, build, out, progress
        self._folder = usual.subject.out_name + _SUFFIX
        name = f"{build.subject.name} ({TITLE})"
        subject = replace(build.subject, name=name, out_name=self._folder)
        self.campaign = SubjectCampaign(subject, build.programs, out, progress)
        self._runs: list[Run] = []

    def _take_corpus(self) -> None:
        """Crashes wait until they pass, since this build would only meet their faults again."""
        corpora, has_findings = self._out / "corpus", bool(self._usual.groups.symptoms())
        for path in (corpora / self._usual.subject.out_name).glob("[!.]*"):
            copy = corpora / self._folder / path.name
            is_failing = has_findings and path.name.startswith("crash-")
            if path.is_file() and not is_failing and not copy.exists():
                files.write_atomically(copy, files.read_bytes(path))

    def replay(self, jobs: int) -> None:
        self._take_corpus()
        self._runs.append(self.campaign.replay(jobs))

    def fuzz(self, budget: Budget) -> None:
        if self.campaign.can_fuzz:
            self._runs.append(self.campaign.fuzz(Engine.LIBFUZZER, budget))

    def conclude(self, jobs: int) -> tuple[list[Run], list[Written]]:
        """Writes the usual campaign's findings too, since the two builds may have met one fault."""
        if crashes := self.campaign.take_crashes():
            self.campaign.groups.add_crashes(crashes)
        usual = Side(self._usual.subject, self._usual.built, self._usual.groups)
        own = Side(self._build.subject, self._build.programs, self.campaign.groups)
        written, has_found = writing.write_all(usual, own, self._out, jobs, self._progress)
        if not self._runs:
            return [], written
        counts = dict(self._runs[-1].counts)
        for name in ("executions", "operations"):
            counts[name] = sum(run.counts[name] for run in self._runs)
        seconds = sum(run.seconds or 0 for run in self._runs)
        whole = Run(self._usual.name, TITLE, not has_found, counts, seconds, self._runs[-1].history)
        return [whole], written
