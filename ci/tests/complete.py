"""The adapters of fuzz/tests/complete, which set every field of every kind."""

import functools
import re

from conftest import ROOT
from holdfast_cli import progress
from holdfast_cli.fuzzing import programs, selection

FOLDER = ROOT / "fuzz" / "tests" / "complete"
SAMPLES = FOLDER.parent / "samples"
FILES = {
    **dict.fromkeys(["sequence", "queue", "heap", "bits", "pool"], "lists"),
    **dict.fromkeys(["set", "map", "multimap", "cache"], "tables"),
    "bytes": "bytes",
}
_ITEMS = [
    "",
    "HOLD=owned",
    "HOLD=copied NULLS=1 FULL=refuses",
    "HOLD=by_value INTS=1 LAZY=1",
    "HOLD=owned NO_NUM=1 VARIANT=1 NULLS=1",
    "INTS=1 VARIANT=1 FULL=cuts",
]
_PAIRS = ["HOLD=owned KEYS=borrowed", "KEYS=copied", "HOLD=copied KEYS=by_value"]
_EVICTIONS = [
    f"EVICTS={how} {rest}"
    for how in ("oldest", "renewing", "any")
    for rest in ("", "VARIANT=1", "VARIANT=1 HOLD=owned")
]
# What store.h is told, for each way in which a kind can rightly behave.
STYLES = {
    "sequence": [*_ITEMS, "HOLD=owned FULL=overwrites"],
    "queue": [*_ITEMS, "HOLD=owned FULL=overwrites"],
    "heap": _ITEMS,
    "bits": ["", "VARIANT=1", "FULL=refuses LAZY=1", "NO_NUM=1"],
    "pool": _ITEMS,
    "set": [*_ITEMS, "HOLD=copied VARIANT=1"],
    "map": [*_ITEMS, *_PAIRS],
    "multimap": [*_ITEMS, *_PAIRS],
    "cache": [*(each for each in _ITEMS if "FULL" not in each), *_PAIRS, *_EVICTIONS],
    "bytes": [
        "",
        "VARIANT=text FULL=refuses EMPTY=refused LAZY=1",
        "VARIANT=peek FULL=cuts EMPTY=ignored",
        "VARIANT=read FULL=overwrites NO_NUM=1",
    ],
}
# The faults that BREAK names besides whole functions, and the operation that finds each.
FAULTS = {
    "stopping": "iterate_until",
    "last_visit": "iterate_until",
    "unvisited": "iterate_until",
    "huge_capacity": "create_with_huge",
}
BYTE_FAULTS = {
    "empty_needle": "find_empty",
    "last_empty_needle": "find_last_empty",
    "empty_pattern": "replace_all_empty",
}


def whole_sample(kind, path):
    """Writes a trace that calls every operation. Binary traces with no header can be joined."""
    parts = [SAMPLES / f"adapter_{kind}_{name}.bin" for name in ("every_field", "edges")]
    path.write_bytes(b"".join(part.read_bytes() for part in parts))
    return path


def environment(style):
    return dict(word.split("=") for word in style.split())


def functions_of(kind):
    """As the public headers declare them."""
    folder = ROOT / "fuzz" / "holdfast" / "fuzz" / "adapters"
    text = "".join(header.read_text() for header in folder.glob("*.h"))
    name = {"bytes": "byte_buffer"}.get(kind, kind)
    fields = re.search(rf"struct hf_fuzz_{name} {{(.*?)}}", text, re.S)[1]
    for macro in re.findall(r"HF_FUZZ_\w+_\b", fields):
        fields += re.search(rf"#define {macro}(?:\\\n|.)*", text)[0]
    return set(re.findall(r"\(\*(\w+)\)", fields)) - {"create", "destroy"}


class Adapter:
    def __init__(self, kind):
        self.source = FOLDER / f"{FILES[kind]}.cpp"
        self.flags = [f"-DKIND_{kind}", "-O0"]
        [self.subject] = selection.resolve([str(self.source)], self.flags)
        engines = [programs.Engine.LIBFUZZER]
        self.built = programs.build(self.subject, engines, 2, progress.Progress(None))
        self.fuzzer = self.built.fuzzers[programs.Engine.LIBFUZZER]


adapter = functools.cache(Adapter)
