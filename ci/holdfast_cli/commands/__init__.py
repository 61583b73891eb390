"""One module a command, found by its file name.

A module's docstring is the command's help, and it defines:

    def configure(parser: argparse.ArgumentParser) -> None
    def run(args: argparse.Namespace) -> Exit

`args.flags` holds whatever followed `--`. Only a module that sets `TAKES_FLAGS = True` gets any.
"""
