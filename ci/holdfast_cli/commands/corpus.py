"""Merge new inputs into the committed seeds, and minimise them.

Takes the files and folders named, or else what `holdfast fuzz` left in --out. With no target, does
so for every target. An input that fails is never made a seed.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import arguments, files, paths, progress, wording
from ..errors import Exit, UsageError
from ..fuzzing import corpus, namesakes, programs, subjects
from ..fuzzing.msan import traces as msan
from ..fuzzing.programs import Engine
from ..fuzzing.subjects import Subject
from ..triage import findings, inputs, trials

TAKES_FLAGS = True
# So that ten targets stay under 2 MB.
_MOST_BYTES = 200_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subject", nargs="?", metavar="TARGET|ADAPTER.c")
    parser.add_argument("traces", nargs="*", type=Path, metavar="FILE|DIR")
    arguments.add_jobs(parser)
    parser.add_argument(
        "--out",
        type=Path,
        default=paths.OUT / "fuzz",
        metavar="DIR",
        help=f"as it was given to `holdfast fuzz` (default: {paths.OUT.name}/fuzz)",
    )


def _within_limit(chosen: set[bytes], old: set[bytes]) -> set[bytes]:
    """Only new inputs give way, the longest first."""
    kept, room = chosen & old, _MOST_BYTES - sum(map(len, chosen & old))
    for content in sorted(chosen - old, key=lambda each: (len(each), each)):
        if (room := room - len(content)) >= 0:
            kept.add(content)
    return kept


def _replace_seeds(subject: Subject, fuzzer: Path, old: Sequence[Path], new: set[bytes]) -> str:
    """A seed that is not named by its content was put there by someone, and stays."""
    contents = {path: files.read_bytes(path) for path in old}
    before = set(contents.values())
    chosen = corpus.minimised(fuzzer, new, by_counts=False) if new else set()
    kept = _within_limit(chosen, before)
    if kept != chosen:  # What was left out may have been what made an old seed needless.
        kept = _within_limit(chosen | before, before)
    for content in kept - before:
        files.write_atomically(subject.seeds / corpus.name_of(content), content)
    needless = [p for p, c in contents.items() if c not in kept and p.name == corpus.name_of(c)]
    for path in needless:
        path.unlink()
    sizes = [path.stat().st_size for path in subject.seeds.glob("*")]
    full = f"; {len(chosen - kept)} left out, at the limit of {_MOST_BYTES:,} bytes"
    return (
        f"{wording.counted(len(sizes), 'seed')} in {sum(sizes):,} bytes: "
        f"{len(kept - before)} added, {len(needless)} removed{full if chosen - kept else ''}"
    )


def _merge(subject: Subject, args: argparse.Namespace) -> list[trials.Outcome]:
    left = namesakes.corpus_in(subject, args.out)
    named = [subject.seeds] * subject.seeds.is_dir() + (args.traces or [left] * left.is_dir())
    traces = inputs.gather(named, with_queues=True)
    name = wording.printable(subject.name)
    with progress.shown() as shown:
        built = programs.build(subject, [Engine.LIBFUZZER], args.jobs, shown)
        with shown.task(f"{name}: merging {wording.counted(len(traces), 'input')}"):
            outcomes = trials.classify_all(built.triage, traces, args.jobs)
            outcomes = msan.replay(subject, built, outcomes, args.jobs, shown).outcomes
            passed = [each.path for each in outcomes if not (each.failure or each.refusal)]
            old = [Path(path) for path in passed if Path(path).parent == subject.seeds]
            new = set(corpus.binary_forms(built.triage, passed))
            line = _replace_seeds(subject, built.fuzzers[Engine.LIBFUZZER], old, new)
    for outcome in outcomes:
        if outcome.refusal:
            print(f"holdfast: {outcome.refusal}", file=sys.stderr)
        elif outcome.failure:
            file = wording.printable(paths.display(outcome.path))
            print(f"{file}: {findings.title(outcome.failure)}")
    print(f"{name}: {line}")
    return outcomes


def run(args: argparse.Namespace) -> Exit:
    chosen = subjects.resolve([args.subject] if args.subject else [], args.flags)
    subjects.require_own_corpus(chosen)
    if args.traces:
        inputs.require_any_exists(args.traces)
    outcomes = [outcome for subject in chosen for outcome in _merge(subject, args)]
    if not outcomes:
        raise UsageError("there are no seeds and no new inputs, so nothing ran")
    if any(outcome.failure for outcome in outcomes):
        return Exit.FINDING
    return Exit.ERROR if any(outcome.refusal for outcome in outcomes) else Exit.CLEAN
