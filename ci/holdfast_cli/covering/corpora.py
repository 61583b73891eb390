"""The inputs by which a user's subject is judged."""

from collections.abc import Sequence
from pathlib import Path

from ..fuzzing import campaign, namesakes
from ..fuzzing.budgets import Budget
from ..fuzzing.corpus import Corpus
from ..fuzzing.programs import Engine
from ..fuzzing.subjects import Subject
from ..progress import Progress
from ..triage import inputs

# For a subject that has no input yet. A trace takes far longer than most inputs of bytes.
_FOR_TRACES, _FOR_BYTES = Budget(20, 10_000, 1), Budget(20, 500_000, 1)


def stored(subject: Subject, named: Sequence[Path]) -> list[str]:
    """Its own, and those in the `named` folders. Of a campaign's --out, those that passed there."""
    plain = [each for each in named if not namesakes.is_out(each)]
    found = inputs.gather(
        [*subject.stored, *plain], with_queues=True, are_traces=not subject.ordinary
    )
    for out in filter(namesakes.is_out, named):
        left = Corpus(namesakes.corpus_in(subject, out)).stored()
        found += (str(each) for each in left if not each.name.startswith("crash-"))
    return found


def stored_or_new(
    subject: Subject, named: Sequence[Path], out: Path, jobs: int, progress: Progress
) -> list[str]:
    """With no folder named, takes the campaigns' usual ones. If there is no input, it fuzzes."""
    inputs.require_each_exists(named)
    if found := stored(subject, named or list(filter(namesakes.is_out, namesakes.usual_outs()))):
        return found
    progress.note(f"{subject.name} has no stored input, so it is fuzzed first")
    (subject,) = namesakes.settle([subject], out)
    started = campaign.start(subject, [Engine.LIBFUZZER], out, jobs, progress)
    started.replay(jobs)
    if started.can_use(Engine.LIBFUZZER):
        started.fuzz(Engine.LIBFUZZER, _FOR_BYTES if subject.ordinary else _FOR_TRACES)
    return list(map(str, started.corpus.stored()))
