"""Times the containers against their peers, and prints each ratio beside its target.

A missed target is in bold, and is no failure. Exit 1 means that contenders gave different results.
"""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace

from . import chart, ratios, running


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="ci/bench", description=__doc__)
    parser.add_argument("pattern", nargs="?", default=".", help="a regex of WORKLOAD/SIZE/")
    parser.add_argument("--quick", action="store_true", help="gcc, the targets' peers, 3 samples")
    parser.add_argument("--compiler", choices=running.COMPILERS, help="only this one")
    parser.add_argument("--flags", default="-O2", help="for every contender (default: -O2)")
    parser.add_argument("--samples", type=int, metavar="N", help="of each contender (default: 5)")
    parser.add_argument("--runs", type=int, default=1, metavar="N", help="whose median counts")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="chooses the data")
    return parser.parse_args(words)


def _measure(args: argparse.Namespace) -> dict[str, ratios.Results]:
    only = args.compiler or ("gcc" if args.quick else None)
    by_compiler: dict[str, ratios.Results] = {}
    for compiler in [only] if only else running.COMPILERS:
        print(f"bench: building with {compiler}", file=sys.stderr)
        program = running.build(compiler, args.flags)
        print("bench: running", file=sys.stderr)
        count = args.samples or (3 if args.quick else 5)
        peers_only = args.quick or bool(by_compiler)
        plan = running.Plan(args.pattern, count, args.seed, peers_only)
        runs = [ratios.of_samples(running.samples(program, plan))]
        # The other libraries have no target, and would take most of the time.
        again = replace(plan, peers_only=True)
        runs += [ratios.of_samples(running.samples(program, again)) for _ in range(args.runs - 1)]
        by_compiler[compiler] = ratios.median_of(runs)
    return by_compiler


def main(words: Sequence[str]) -> int:
    try:
        by_compiler = _measure(_parse(words))
    except ratios.Disagreement as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    except subprocess.CalledProcessError as error:
        print(f"{error.stderr or ''}bench: {error.cmd[0]} failed", file=sys.stderr)
        return 2
    compiler, results = next(iter(by_compiler.items()))
    if not results:
        print("bench: the pattern leaves no workload with both us and its peer", file=sys.stderr)
        return 2
    more = [ratios.others_table(results), ratios.bytes_table(results)]
    text = "\n".join([ratios.targets_table(by_compiler), *filter(None, more)])
    (running.OUT / "ratios.md").write_text(text)
    chart.draw(compiler, results, running.OUT / "speed.svg")
    print(text)
    for compiler, results in by_compiler.items():
        cells = [cell for own in results.values() for cell in own if cell.target]
        met = sum(not cell.misses(compiler) for cell in cells)
        print(f"bench: {compiler} meets {met} of {len(cells)} targets")
    return 0
