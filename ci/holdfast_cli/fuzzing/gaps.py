"""What a run left untested. A trait that nothing can test is an error, and the rest are notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files, wording
from ..triage import trials
from ..triage.crash_groups import CrashGroups
from . import replaying
from .programs import Programs
from .tally import Tally


@dataclass(frozen=True)
class Gaps:
    errors: list[str]
    notes: list[str]


def _sentences(built: Programs, tally: Tally, label: str) -> list[tuple[str, str]]:
    """Each has a topic: see fuzz/engine/gaps.h."""
    lines = replaying.ask(built.replay, "--gaps", "gap\t", tally.environment)
    fields = (line.split("\t", 2) for line in lines)
    return [(topic, wording.printable(text)) for kind, topic, text in fields if kind == label]


def _run_probes(built: Programs, tally: Tally, folder: Path) -> list[trials.Outcome]:
    traces = []
    for number, line in enumerate(replaying.ask(built.replay, "--probes", "probe\t", {})):
        traces.append(folder / f"probe-{number}.bin")
        files.write_atomically(traces[-1], bytes.fromhex(line))
    return trials.classify(built.triage, list(map(str, traces)), tally.environment)


def of_campaign(
    built: Programs, tallies: Sequence[Path], groups: CrashGroups, folder: Path
) -> Gaps:
    """A short campaign may miss what a trait needs, so the probes get a try before it is refused.

    One that fails is added to `groups`. No trait is refused while a fault may be what hides it.
    """
    tally = Tally(folder / "tally", tallies)
    notes, errors = _sentences(built, tally, "note"), _sentences(built, tally, "untestable")
    if errors and not groups.symptoms():
        groups.add([each for each in _run_probes(built, tally, folder) if each.failure])
        errors = _sentences(built, tally, "untestable")
    refused = {} if groups.symptoms() else dict(errors)
    return Gaps(list(refused.values()), [text for topic, text in notes if topic not in refused])


def of_replay(built: Programs, tally: Tally) -> list[str]:
    """Stored traces need not call everything, but a failure that they inject should take effect."""
    return [text for _, text in _sentences(built, tally, "ignored")]
