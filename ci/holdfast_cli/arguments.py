"""Options that several commands share."""

import argparse

from . import processes


def positive_integer(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"expected a positive whole number, not '{text}'")
    return int(text)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=positive_integer,
        default=processes.cores(),
        metavar="N",
        help="how many tools to run at once (default: one a core)",
    )
