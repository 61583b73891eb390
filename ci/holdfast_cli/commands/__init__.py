"""One module a command, found by its file name.

A module's docstring is the command's help, and it defines:

    def configure(parser: argparse.ArgumentParser) -> None
    def run(args: argparse.Namespace) -> Exit

`args.flags` holds whatever followed `--`. Only a module that sets `TAKES_FLAGS = True` gets any.

A command that calls `arguments.add_out` has the reports in that folder withdrawn before its
arguments are checked. If they may be its input, it also defines:

    def reads_out(operands: Sequence[Path], out: Path) -> bool
"""
