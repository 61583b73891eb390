"""Measures how many of the mutants that a proof rejects are refuted by running.

    ci/tests/benchmark_refuting.py [--sample N] [FILE.c ...] [-- FLAGS]

Each mutant goes through `holdfast prove`, as a user's edit would. The files are by default those of
proofs/examples/. Each one that is rejected counts, even if it should change no behaviour.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from conftest import ROOT

from holdfast_cli import c_scanner
from holdfast_cli.mutating import edits

LIMIT_SECONDS = 10


def mutants_of(file, flags):
    """Those that the compiler sees, and accepts."""

    def compiled(text):
        command = ["clang", "-w", "-S", "-o", "-", f"-I{ROOT / 'containers'}", *flags, "-xc", "-"]
        return subprocess.run(command, input=text, capture_output=True, text=True, cwd=file.parent)

    text = file.read_text()
    original = compiled(text).stdout
    for edit in edits.in_any_style(file, c_scanner.definitions(text)):
        result = compiled(edit.applied(text))
        if result.returncode == 0 and result.stdout != original:
            yield edit


def prove(edit, flags):
    """Gives its outcome, and the seconds from the end of the proof to the end of the command."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, edit.file.name).write_text(edit.applied(edit.file.read_text()))
        command = [ROOT / "ci" / "holdfast", "prove", edit.file.name, "--out", "out", "--"]
        command += [f"-I{edit.file.parent}", *flags]
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=folder, **pipes) as child:
            starts = [time.monotonic() for line in child.stderr if line.startswith("running ")]
        if child.returncode not in (0, 1):
            return "not read", 0
        seconds = time.monotonic() - starts[0]
        found = json.loads(Path(folder, "out", "report.json").read_text())["findings"]
    if all(each["kind"] in ("leak", "msan") for each in found):
        return "proved, and caught by running" if found else "proved", seconds
    if any(each["reproducer"] for each in found):
        return "refuted" if seconds <= LIMIT_SECONDS else "refuted late", seconds
    return "NOT REFUTED", seconds


def main():
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=lambda name: Path(name).resolve())
    parser.add_argument("--sample", type=int, help="draw so many, with a fixed seed")
    args, flags = parser.parse_args(sys.argv[1:split]), sys.argv[split + 1:]
    files = args.files or sorted((ROOT / "proofs" / "examples").glob("*.c"))
    every = [edit for file in files for edit in mutants_of(file, flags)]
    chosen = random.Random(1).sample(every, min(args.sample, len(every))) if args.sample else every
    counts, times = Counter(), []
    with ThreadPoolExecutor(2) as pool:
        for edit, (outcome, seconds) in zip(chosen, pool.map(lambda e: prove(e, flags), chosen)):
            counts[outcome] += 1
            times += [seconds] * outcome.startswith("refuted")
            print(f"{outcome}: {edit.file.stem}: {edit.function}: {edit.change}", flush=True)
    print(*(f"{count:4} {outcome}" for outcome, count in counts.most_common()), sep="\n")
    owed = counts["refuted"] + counts["refuted late"] + counts["NOT REFUTED"]
    print(
        f"{counts['refuted']} of {owed} refuted within {LIMIT_SECONDS} s of the proof's end", end=""
    )
    print(f": median {statistics.median(times):.1f} s, longest {max(times):.1f} s" if times else "")


if __name__ == "__main__":
    main()
