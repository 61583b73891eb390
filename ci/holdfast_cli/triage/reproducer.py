"""Making repro.c from the statements that a target wrote, and checking that it fails."""

import re
import shlex
import tempfile
import textwrap
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths, processes, wording
from ..fuzzing import heap
from ..fuzzing.heap import Heap
from ..fuzzing.subjects import Subject
from . import borrowing, building
from .borrowing import Definition
from .trials import Code, Transcript

# fuzz/engine/code.h has the same two.
_BORROW, _COPY_LINES = "\1", "\2"
_RUNTIME = ("engine/random.h", "engine/weakness.h", "repro/runtime.h")
_HEADERS = ("limits", "stdbool", "stddef", "stdint", "stdio", "stdlib", "string")
_LARGEST_TRACKED_BLOCK = 64 << 20
_PINNED_SECRET = "#ifndef HF_HASH_SECRET\n#define HF_HASH_SECRET 0\n#endif"
_SECONDS_TO_FAIL = 3
_ENDING = "_Exit(0); /* The trace ends here, so what it still holds is no leak. */"


@dataclass(frozen=True)
class Reproducer:
    source: str | None
    remark: str = ""
    """Why there is none, or why it cannot be relied on."""


def _offered(file: str) -> list[Definition]:
    return borrowing.definitions(files.read_text(paths.FUZZ / file))


def _parts(top: str, is_linked: bool) -> list[str | Definition]:
    """What may stand above main, in order. Text always stays, and a definition if it is used."""
    parts: list[str | Definition] = []
    if not is_linked:
        parts.append(Definition("typedef uint64_t hf_item;", frozenset(["hf_item"]), frozenset()))
        parts += [each for each in _offered("holdfast/fuzz/items.h") if "inline" in each.uses]
        parts += [each for file in _RUNTIME for each in _offered(file)]
    for line in top.splitlines():
        if line.startswith(_BORROW):
            parts += _offered(line[1:])
        elif line.startswith(_COPY_LINES):
            prefix, _, file = line[1:].partition("\t")
            copied = [each for each in _offered(file) if f"\n{prefix}" in f"\n{each.text}"]
            parts = [part for part in parts if part not in copied]
            parts += [each.text for each in copied]
        else:
            parts.append(line)
    return parts


def _joined(texts: list[str]) -> str:
    """Directives of one line stand together, and everything else apart."""
    source = ""
    for previous, text in zip(["", *texts], texts):
        together = all(each.startswith("#") and "\n" not in each for each in (previous, text))
        source += ("" if together or not source else "\n") + f"{text}\n"
    return source


def assemble(code: Code, is_linked: bool, comment: str) -> str:
    """`is_linked` is for an adapter, whose own source is built with the program."""
    body = textwrap.indent(re.sub(r"\n{3,}", "\n\n", code.body.strip()), "    ")
    main = f"int main(void)\n{{\n{body}\n\n    {_ENDING}\n}}"
    parts = _parts(code.top, is_linked)
    used = borrowing.words_in("\n".join([main, *(p for p in parts if isinstance(p, str))]))
    taken = borrowing.needed([part for part in parts if isinstance(part, Definition)], used)
    kept = [p if isinstance(p, str) else p.text for p in parts if isinstance(p, str) or p in taken]
    # No line of the comment may end it, splice the next one, or hold a trigraph.
    safe = re.sub(r"\*(?=/)|/(?=\*)|\?(?=\?)", r"\g<0> ", comment).replace("\n", " \n")
    safe = re.sub(r"(?<!\\) \n", "\n", safe)
    heading = f"/* {textwrap.indent(safe, '   ').lstrip()} */"
    headers = ["repro/linked"] if is_linked else _HEADERS
    includes = [f"#include <{name}.h>" for name in headers]
    return _joined([heading, *includes, *([] if is_linked else [_PINNED_SECRET]), *kept, main])


def build_command(subject: Subject, source: Path, program: Path = Path("a.out")) -> list[str]:
    """Runs the steps that the user is given."""
    steps = building.steps(subject, source, program)
    return ["/bin/sh", "-c", " && ".join(shlex.join(map(str, step)) for step in steps)]


def _doubt(subject: Subject, source: str, is_hang: bool) -> str:
    """Empty if the program builds and fails."""
    with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
        file, program = Path(folder, "repro.c"), Path(folder, "repro")
        files.write_atomically(file, source)
        built = processes.run(build_command(subject, file, program))
        if built.status != 0:
            error = re.search(r"(error: |multiple definition|undefined reference).*", built.stderr)
            return f"it does not build ({wording.printable(error[0]) if error else built.status})"
        options = "symbolize=0:allocator_may_return_null=1"
        ran = processes.run([program], env={"ASAN_OPTIONS": options}, timeout=_SECONDS_TO_FAIL)
    has_failed = is_hang if ran.timed_out else ran.status != 0
    return "" if has_failed else "it did not fail when it was tried, so rely on trace.ops"


def needs_tracked_memory(shrunk: Transcript) -> bool:
    """On the plain heap nothing would be refused, and the correct code would fail the checks."""
    return "fail_alloc " in shrunk.operations or shrunk.largest_request > _LARGEST_TRACKED_BLOCK


def _counting_malloc(code: Code) -> Code:
    """LeakSanitizer would do, but it does not work in every container."""
    count = "__sanitizer_get_current_allocated_bytes"
    body = f"size_t before = {count}();\n\n{code.body}\nCHECK({count}() == before);"
    return Code(f"{code.top}size_t {count}(void);\n", body)


def _with_support(code: Code, chosen: Heap, check: str) -> Code:
    """Gives an adapter's program what the engine had round the calls."""
    lines = [f"#define {heap.GUARDS}"] if heap.GUARDS in chosen.macros else []
    lines += [f"#include <{source}>" for source in chosen.sources]
    lines += ["#include <repro/finishing.h>"] if check == "exit" else []
    ending = "\nhf_heap_check_guards();" if check == "block_overrun" else ""
    return Code("".join(f"{line}\n" for line in lines) + code.top, code.body + ending)


def write(subject: Subject, shrunk: Transcript, comment: str, chosen: Heap = Heap()) -> Reproducer:
    """Prefers the plain heap, where the program is shorter."""
    if shrunk.why_no_code:
        return Reproducer(None, shrunk.why_no_code)
    failure = shrunk.outcome.failure
    is_hang = failure is not None and failure.symptom.kind == "hang"
    codes = [shrunk.on_heap] * (not needs_tracked_memory(shrunk)) + [shrunk.on_tracked_memory]
    if failure is not None and failure.symptom.check == "leaked_malloc":
        codes = list(map(_counting_malloc, codes))
    if subject.is_adapter:
        codes = [_with_support(c, chosen, failure.symptom.check if failure else "") for c in codes]
    for code in dict.fromkeys(codes):
        source = assemble(code, subject.is_adapter, comment)
        if not (doubt := _doubt(subject, source, is_hang)):
            break
    return Reproducer(source, doubt)
