"""Turn a binary trace into text, or a text trace into binary.

The result is text if its name ends in .ops. Text holds the arguments that the operations had,
so the trace is run, and the text ends where it fails.
"""

import argparse
import sys
from pathlib import Path

from .. import arguments, files, paths, progress, wording
from ..errors import Exit, UsageError
from ..fuzzing import programs, selection
from ..triage import findings, inputs, trials

TAKES_FLAGS = True


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subject", metavar="TARGET|ADAPTER.c")
    parser.add_argument("trace", type=Path, metavar="FILE")
    parser.add_argument("result", type=Path, metavar="NEW_FILE")
    arguments.add_jobs(parser)


def run(args: argparse.Namespace) -> Exit:
    (subject,) = selection.resolve([args.subject], args.flags)
    selection.with_corpora([subject])
    if subject.ordinary:
        raise UsageError(f"{subject.name} is an ordinary target, whose inputs have no text form")
    inputs.require_any_exists([args.trace])
    if args.result.exists() and args.result.samefile(args.trace):
        raise UsageError(f"{paths.display(args.result)} is the trace itself: name another file")
    with progress.shown() as shown:
        built = programs.build(subject, [], args.jobs, shown)
    (transcript,) = trials.transcribe(built.triage, [str(args.trace)])
    outcome = transcript.outcome
    if outcome.refusal:
        raise UsageError(outcome.refusal)
    if args.result.suffix.lower() == ".ops":
        files.write_atomically(args.result, transcript.text)
        if outcome.failure:
            ending = f"the text ends at step {outcome.steps}: {findings.title(outcome.failure)}"
            print(f"holdfast: {ending}", file=sys.stderr)
    elif transcript.binary is None:
        name = wording.printable(paths.display(args.trace))
        raise UsageError(f"{name} is binary already: for text, end the new name in .ops")
    else:
        files.write_atomically(args.result, transcript.binary)
    return Exit.CLEAN
