"""fuzz/examples/vector.c, and faults to plant in it."""

import json
from pathlib import Path

SOURCE = (Path(__file__).resolve().parents[2] / "fuzz" / "examples" / "vector.c").read_text()
DROP = "    hf_item_drop(v->items[index]);\n"
MISSED_DROP = (DROP, "")
UNCHECKED_GROWTH = ("    if (!items)\n        return false;\n", "")
STORE = "    v->items[index] = item;\n"
WRONG_WHEN_LARGE = (STORE, "    v->items[index] = item + v->num / 20;\n")
WRONG_INSERTION = (STORE, "    v->items[index] = item + (index == 1 && v->num > 1);\n")
REMOVE_AT = 2


def in_removal(code):
    return DROP, f"{DROP}    {code}\n"


def edited(*edits):
    text = SOURCE
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


class Workplace:
    """A user's folder, which holds the vector's adapter."""

    def __init__(self, folder, holdfast):
        self.folder, self._holdfast = folder, holdfast
        self.plant()

    def plant(self, *edits):
        (self.folder / "vector.c").write_text(edited(*edits))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def run(self, verb, *arguments, **options):
        out = ["--out", "out"] if verb in ("fuzz", "triage", "corpus") else []
        return self._holdfast(verb, "vector.c", *out, *arguments, cwd=self.folder, **options)

    @property
    def report(self):
        return json.loads((self.folder / "out" / "report.json").read_text())
