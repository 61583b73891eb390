"""Prove contracts with Frama-C WP.

Proves the main unit of each target, or any C file. With nothing named, proves the files of
holdfast.toml, or else every target. A file's functions are also run against their contracts, so a
goal that is false comes with the arguments that break it.
"""

import argparse
import re

from .. import arguments, outputs, paths, progress, wording
from ..errors import Exit
from ..project import known
from ..proving import gate, reporting, scope, verdict
from ..proving.request import Request
from ..reports import writing
from ..reports.model import Shard

TAKES_FLAGS = True


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text)
    if not (found and 1 <= int(found[1]) <= int(found[2]) <= Shard.MOST):
        raise argparse.ArgumentTypeError(
            f"expected I/N with 1 <= I <= N <= {Shard.MOST}, such as 2/4, not '{text}'"
        )
    return int(found[1]), int(found[2])


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subjects", nargs="*", metavar="TARGET|FILE.c")
    parser.add_argument(
        "--all-options",
        action="store_true",
        help="also prove each template option, and check that no code is left out",
    )
    parser.add_argument(
        "--function",
        action="append",
        default=[],
        metavar="NAME",
        help="prove only this function and the lemmas; may be repeated",
    )
    parser.add_argument(
        "--smoke",
        action="store_true",
        help="also look for contradictory contracts and dead code; implies --all-options",
    )
    parser.add_argument(
        "--shard",
        type=_shard,
        metavar="I/N",
        help="prove part I of N, counted from 1; `holdfast report` merges the parts",
    )
    arguments.add_jobs(parser)
    arguments.add_out(parser, "prove", "the reports, the reproducers and Frama-C's logs")
    arguments.add_keep(parser)


def _repeat(args: argparse.Namespace) -> str:
    options = ["--all-options"] * args.all_options + ["--smoke"] * args.smoke
    options += [f"--function={name}" for name in args.function or []]
    flags = ["--", *args.flags] if args.flags else []
    return wording.command([paths.COMMAND, "prove", *args.subjects, *options, *flags])


def run(args: argparse.Namespace) -> Exit:
    request = Request(
        subjects=scope.subjects(args.subjects),
        all_options=args.all_options or args.smoke,
        functions=args.function,
        flags=args.flags,
        jobs=args.jobs,
        out=args.out,
        shard=args.shard,
        smoke=args.smoke,
    )
    with outputs.claimed(args.out, "prove"), progress.shown() as shown:
        results = gate.run(request, shown)
        listed = known.listed_for(each.main for each in request.subjects if not each.is_target)
        report = reporting.report(results, _repeat(args), args.out.absolute(), args.keep)
        report = known.set_apart(report, listed)
        writing.write(report, args.out)
    print("\n".join([*verdict.lines(results), *map(known.line, report.known)]))
    return writing.exit_code(report)
