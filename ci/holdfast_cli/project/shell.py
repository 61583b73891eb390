"""Tells ci/build.sh what holdfast.toml says, as assignments for bash.

With no argument it sets `subjects`. With a subject's name, it sets what that is built from.
"""

import shlex
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..errors import Exit, HoldfastError
from ..fuzzing import selection
from ..fuzzing.subjects import Ordinary, Subject


def _array(name: str, words: Iterable[str | Path]) -> str:
    return f"{name}=({shlex.join(map(str, words))})"


def _assignments(subject: Subject) -> Iterator[str]:
    target = subject.ordinary or Ordinary()
    yield f"subject={shlex.quote(str(subject.adapter))}"
    yield _array("words", [*subject.flags, *subject.sources[1:]])
    yield _array("seeds", target.seeds)
    yield f"dictionary={shlex.quote(str(target.dictionary or ''))} max_len={target.max_len}"
    yield f"timeout={target.timeout * (target.timeout != Ordinary.timeout)}"
    for source, flags in subject.source_flags:
        yield f"flags_of[{shlex.quote(str(source))}]={shlex.quote(shlex.join(flags))}"


def main(names: list[str]) -> Exit:
    try:
        if names:
            print(*_assignments(selection.with_corpora(selection.resolve(names, []))[0]), sep="\n")
        else:
            print(_array("subjects", selection.every_name()))
    except HoldfastError as error:
        print(f"build.sh: {error}", file=sys.stderr)
        return Exit.ERROR
    return Exit.CLEAN


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
