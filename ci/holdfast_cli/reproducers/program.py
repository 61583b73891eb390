"""The text of a repro.c, in either of its forms: the calls themselves, or a replay of the trace."""

import functools
import re
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

from .. import c_scanner, files, paths
from ..c_scanner import Declaration
from ..triage.trials import Code
from . import loops, statements

# fuzz/engine/code.h has the same two.
_BORROW, _COPY_LINES = "\1", "\2"
_PUBLIC_HEADERS = ("items.h", "memory.h", "checks.h")
_RUNTIME = ("runtime.h", "random.h", "support.c", "checks.c", "failures.c", "items.c", "memory.c")
_HEADERS = ("stdbool", "stddef", "stdint", "stdio", "stdlib", "string")
_RUNTIME_HEADERS = ("errno", "inttypes", "limits", "stdarg")
_PINNED_SECRET = "#ifndef HF_HASH_SECRET\n#define HF_HASH_SECRET 0\n#endif"
_OWN_CHECK = """\
#define CHECK(...) \\
    ((__VA_ARGS__) \\
         ? (void)0 \\
         : (fprintf(stderr, "%s:%d: failed: %s\\n", __FILE__, __LINE__, #__VA_ARGS__), abort()))"""
# It needs no header of the C library's, whose names a user's file may have taken.
_USERS_CHECK = """\
#undef CHECK
#define CHECK(...) \\
    ((__VA_ARGS__) ? (void)0 : HF_FUZZ_FAIL(HF_FUZZ_MISMATCH, "failed", "%s", #__VA_ARGS__))"""
_ENDING = "_Exit(0); /* The trace ends here, so what it still holds is no leak. */"
_RUNTIME_HEADING = "/* The rest is what those calls need of Holdfast's runtime for tests. */"

_Part = str | Declaration


@functools.cache
def _declarations(file: Path) -> list[Declaration]:
    return [each for each in c_scanner.declarations(files.read_text(file)) if each.names]


def _parts(top: str, included: Path | None = None) -> list[_Part]:
    """What may stand above main, in order. Text always stays, and a declaration if it is used."""
    parts: list[_Part] = []
    for line in top.splitlines():
        prefix, _, name = line[1:].partition("\t")
        file = paths.FUZZ / (name if line[:1] == _COPY_LINES else line[1:])
        if line[:1] not in (_BORROW, _COPY_LINES):
            parts.append(line)
        elif included and file.resolve() == included.resolve():
            continue
        elif line[:1] == _BORROW:
            parts += [each for each in _declarations(file) if each not in parts]
        else:
            lines = re.findall(rf"^{re.escape(prefix)}(?:\\\n|.)*", files.read_text(file), re.M)
            parts = [each for each in parts if isinstance(each, str) or each.text not in lines]
            parts += lines
    return parts


def _used(parts: Sequence[_Part], main: str) -> list[_Part]:
    words = set(c_scanner.words_in("\n".join([main, *(p for p in parts if isinstance(p, str))])))
    waiting = {each for each in parts if isinstance(each, Declaration)}
    while taken := {each for each in waiting if each.names & words}:
        waiting -= taken
        words.update(*(c_scanner.words_in(each.text) for each in taken))
    return [each for each in parts if each not in waiting]


def _joined(parts: Iterable[_Part]) -> str:
    """Directives of one line stand together, and everything else apart."""
    texts = [p if isinstance(p, str) else "\n".join([*p.comments, p.text]) for p in parts]
    source = ""
    for previous, text in zip(["", *texts], texts):
        together = all(each.startswith("#") and "\n" not in each for each in (previous, text))
        source += ("" if together or not source else "\n") + f"{text}\n"
    return source


def _main(lines: Iterable[str]) -> str:
    return f"int main(void)\n{{\n{textwrap.indent(chr(10).join(lines), '    ')}\n}}"


def _calls(code: Code) -> str:
    return _main([*loops.rolled(statements.tidied(code.body)), _ENDING])


def for_own_container(code: Code) -> str:
    """It holds what it uses of the runtime, so that it needs only the containers' headers."""
    main, own = _calls(code), _parts(code.top)
    folder = paths.FUZZ / "holdfast" / "fuzz"
    public = [each for name in _PUBLIC_HEADERS for each in _declarations(folder / name)]
    runtime = [each for name in _RUNTIME for each in _declarations(paths.FUZZ / "runtime" / name)]
    above = _used([*public, *own], main)
    below = [each for each in _used([*public, *own, *runtime], main) if each not in above]
    headers = [*_HEADERS, *(_RUNTIME_HEADERS if any(each in runtime for each in below) else [])]
    includes = [f"#include <{name}.h>" for name in sorted(headers)]
    ending = [_RUNTIME_HEADING, *below] if below else []
    return _joined([*includes, _PINNED_SECRET, _OWN_CHECK, *above, main, *ending])


def for_users_file(code: Code, file: Path) -> str:
    """It includes that file, and so can call what is static there."""
    main = _calls(code).replace("_Exit(0)", "hf_fuzz_finish()")
    opening = ["#define HF_FUZZ_REPRODUCER", f'#include "{file.name}"', _USERS_CHECK]
    return _joined([*opening, *_used(_parts(code.top, file), main), main])


def replaying(trace: str, opening: Sequence[str]) -> str:
    """It runs the operations themselves, with their model."""
    lines = "\n               ".join(f'"{line}\\n"' for line in trace.splitlines()) or '""'
    calls = [*opening, f"hf_fuzz_replay({lines});", "hf_fuzz_finish();"]
    return _joined(["#include <holdfast/fuzz.h>", _main(calls)])


def commented(comment: str, source: str) -> str:
    # No line of the comment may end it, splice the next one, or hold a trigraph.
    safe = re.sub(r"\*(?=/)|/(?=\*)|\?(?=\?)", r"\g<0> ", comment).replace("\n", " \n")
    safe = re.sub(r"(?<!\\) \n", "\n", safe)
    return f"/* {textwrap.indent(safe, '   ').lstrip()} */\n\n{source}"
