"""Merge new inputs into the committed seeds, and minimise them.

Takes the files and folders named, or else what a campaign left in --out. With nothing named, does
so for every subject. An input that fails is never made a seed.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .. import arguments, files, paths, progress, wording
from ..errors import Exit, UsageError
from ..fuzzing import corpus, namesakes, programs, selection, subjects
from ..fuzzing.msan import traces as msan
from ..fuzzing.programs import Engine
from ..fuzzing.subjects import Subject
from ..ordinary import building
from ..ordinary.findings import title
from ..ordinary.running import Runner
from ..progress import Progress
from ..triage import findings, inputs, trials

TAKES_FLAGS = True
# So that ten targets stay under 2 MB.
_MOST_BYTES = 200_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subject", nargs="?", metavar="TARGET|FILE.c")
    parser.add_argument("traces", nargs="*", type=Path, metavar="FILE|DIR")
    arguments.add_jobs(parser)
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="as it was given to `holdfast fuzz` or `check` (default: both defaults)",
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


class _Tried(NamedTuple):
    path: str
    failure: str
    """Its title."""
    refusal: str


def _try_traces(
    subject: Subject, traces: Sequence[str], jobs: int, shown: Progress
) -> tuple[Path, list[_Tried], list[bytes]]:
    """Gives libFuzzer's program, how each ended, and the contents of those that pass."""
    built = programs.build(subject, [Engine.LIBFUZZER], jobs, shown)
    outcomes = trials.classify_all(built.triage, traces, jobs)
    outcomes = msan.replay(subject, built, outcomes, jobs, shown).outcomes
    tried = [
        _Tried(e.path, findings.title(e.failure) if e.failure else "", e.refusal) for e in outcomes
    ]
    passed = [each.path for each in tried if not (each.failure or each.refusal)]
    return built.fuzzers[Engine.LIBFUZZER], tried, corpus.binary_forms(built.triage, passed)


def _try_bytes(
    subject: Subject, named: Sequence[str], jobs: int, shown: Progress
) -> tuple[Path, list[_Tried], list[bytes]]:
    fuzzer = building.build(subject, [], jobs, shown).replay
    outcomes = Runner(subject, fuzzer).in_batches(named, jobs)
    tried = [_Tried(e.path, ", ".join(map(title, e.failures)), e.refusal) for e in outcomes]
    return fuzzer, tried, [files.read_bytes(Path(e.path)) for e in outcomes if e.has_passed]


def _merge(subject: Subject, args: argparse.Namespace) -> list[_Tried]:
    outs = [args.out] if args.out else namesakes.usual_outs()
    left = [folder for out in outs if (folder := namesakes.corpus_in(subject, out)).is_dir()]
    named = [subject.seeds] * subject.seeds.is_dir() + (args.traces or left)
    traces = inputs.gather(named, with_queues=True, are_traces=not subject.ordinary)
    name = wording.printable(subject.name)
    with progress.shown() as shown:
        with shown.task(f"{name}: merging {wording.counted(len(traces), 'input')}"):
            attempt = _try_bytes if subject.ordinary else _try_traces
            fuzzer, tried, new = attempt(subject, traces, args.jobs, shown)
            passed = (Path(each.path) for each in tried if not (each.failure or each.refusal))
            old = [path for path in passed if path.parent == subject.seeds]
            line = _replace_seeds(subject, fuzzer, old, set(new))
    for each in tried:
        if each.refusal:
            print(f"holdfast: {each.refusal}", file=sys.stderr)
        elif each.failure:
            print(f"{wording.printable(paths.display(each.path))}: {each.failure}")
    print(f"{name}: {line}")
    return tried


def run(args: argparse.Namespace) -> Exit:
    named = [args.subject] if args.subject else []
    chosen = selection.with_corpora(selection.resolve(named, args.flags))
    subjects.require_own_corpus(chosen)
    if args.traces:
        inputs.require_any_exists(args.traces)
    tried = [each for subject in chosen for each in _merge(subject, args)]
    if not tried:
        raise UsageError("there are no seeds and no new inputs, so nothing ran")
    if any(each.failure for each in tried):
        return Exit.FINDING
    return Exit.ERROR if any(each.refusal for each in tried) else Exit.CLEAN
