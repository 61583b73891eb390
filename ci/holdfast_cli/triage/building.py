"""The shell command that builds a reproducer, with each source under the standard that it needs."""

import re
from pathlib import Path

from .. import paths, wording
from ..fuzzing import flags
from ..fuzzing.subjects import CXX_SUFFIXES, Subject

Step = list[str | Path]

_SANITIZERS = ("-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
_FITS_REPRODUCER = re.compile(r"-std=(?:(?:c|gnu)(?:1[1x78]|2\w)|iso9899:20..)")


def _without_includes(words: list[str]) -> list[str]:
    pairs = zip(["", *words], words)
    return [word for previous, word in pairs if "-include" not in (previous, word)]


def steps(subject: Subject, source: Path, program: Path) -> list[Step]:
    """One command takes one standard, so a source that needs another is compiled first."""
    given = flags.pinned(flags.without_standards(subject.flags))
    own = subject.sources if subject.is_adapter else ()
    is_cxx = any(each.suffix in CXX_SUFFIXES for each in own)
    standards = {each: flags.standard(subject.flags, each.suffix in CXX_SUFFIXES) for each in own}
    for_c, last = flags.standard(subject.flags, False), flags.standard(subject.flags, is_cxx)
    standards = {source: for_c if _FITS_REPRODUCER.fullmatch(for_c) else "-std=gnu11", **standards}
    last = last if own else standards[source]

    common: Step = [*_SANITIZERS, "-I", paths.CONTAINERS]
    common += ["-I", paths.FUZZ] if subject.is_adapter else []
    common += flags.for_tracking(subject.flags)
    # The user's warnings were not chosen with repro.c in mind, and -Werror may be among them.
    common += ["-w"] if any(flag.startswith(("-W", "-pedantic")) for flag in given) else []
    first: list[Step] = []
    inputs: Step = []
    for file, standard in standards.items():
        if standard == last:
            inputs.append(file)
            continue
        inputs.append(program.with_name(f"{program.name}-{len(first) + 1}.o"))
        # A header that is forced on a C++ adapter may not be C.
        is_foreign = file == source and subject.sources[0].suffix in CXX_SUFFIXES
        words = _without_includes(list(given)) if is_foreign else given
        quiet = [] if flags.only_compile(given) else ["-Qunused-arguments"]
        first.append(["clang", standard, *common, *quiet, *words, "-c", file, "-o", inputs[-1]])
    # Libraries come after the sources that need them.
    linker = "clang++" if is_cxx else "clang"
    return [*first, [linker, last, *common, *inputs, *flags.for_linking(given), "-o", program]]


def shell_line(subject: Subject, source: Path, program: Path) -> str:
    """For bash, in the working directory."""
    return " && ".join(map(wording.command, steps(subject, source, program)))
