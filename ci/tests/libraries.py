"""A user's folder with a small library that knows nothing of Holdfast, and an adapter for it."""

import json
import re
import subprocess

import pytest

# It is both C and C++. A test gives it more through HOOK, which runs before an item is stored.
LIBRARY = """
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
extern "C" {
#endif
typedef struct list { uint64_t *items; size_t num, max; } list;
void *list_new(void) { return calloc(1, sizeof(list)); }
void list_free(void *c) { free(((list *)c)->items); free(c); }
size_t list_num(void *c) { return ((list *)c)->num; }
uint64_t list_get(void *c, size_t index) { return ((list *)c)->items[index]; }
bool list_add(void *c, uint64_t item)
{
    list *l = (list *)c;
    HOOK;
    if (l->num == l->max) {
        uint64_t *items = (uint64_t *)realloc(l->items, (2 * l->max + 4) * sizeof item);
        if (!items)
            return false;
        l->items = items;
        l->max = 2 * l->max + 4;
    }
    l->items[l->num++] = item;
    return true;
}
#ifdef __cplusplus
}
#endif
"""
ADAPTER = """
#include <holdfast/fuzz.h>
void *list_new(void);
void list_free(void *c);
size_t list_num(void *c);
uint64_t list_get(void *c, size_t index);
bool list_add(void *c, uint64_t item);
HF_FUZZ_SEQUENCE(list) = {
    .create = list_new, .destroy = list_free, .num = list_num, .get = list_get, .add = list_add,
    TRAITS
};
"""
SWITCH = "-DHF_FUZZ_TRACK_MALLOC"


def deep(*values):
    """A case for `make verify-deep`, which takes much the same path as another."""
    return pytest.param(*values, marks=pytest.mark.deep)


class Folder:
    def __init__(self, path, holdfast):
        self.path, self._holdfast = path, holdfast
        self.adapter()

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text)
        return name

    def adapter(self, traits=""):
        self.write("list.c", ADAPTER.replace("TRAITS", traits))

    def library(self, hook="", above="", name="lib.c"):
        return self.write(name, above + LIBRARY.replace("HOOK", hook))

    def traces(self, texts):
        """Writes each under its name, and gives their folder."""
        for name, text in texts.items():
            self.write(f"traces/{name}.ops", text)
        return "traces"

    def shell(self, line):
        return subprocess.run(["bash", "-c", line], cwd=self.path, capture_output=True, text=True)

    def make(self, line):
        assert (result := self.shell(line)).returncode == 0, result.stderr

    def run(self, verb, *operands, flags, env=None):
        out = [] if verb == "replay" else ["--out", "out"]
        words = [verb, "list.c", *operands, *out, "--jobs", 1, "--", *flags]
        result = self._holdfast(*words, cwd=self.path, env=env)
        result.said = result.stdout + result.stderr
        return result

    def fuzz(self, *flags, engine="libfuzzer", runs=300, env=None):
        options = ["--engine", engine, "--runs", runs, "--seed", 1]
        return self.run("fuzz", *options, flags=flags, env=env)

    def failures(self, traces, *flags, env=None):
        """The title of each trace that fails, by its name."""
        result = self.run("replay", self.traces(traces), flags=flags, env=env)
        assert result.returncode in (0, 1), result.said
        return dict(re.findall(r"^traces/(\w+)\.ops: (.*), step", result.stdout, re.MULTILINE))

    @property
    def report(self):
        return json.loads((self.path / "out" / "report.json").read_text())

    def reproduce(self, finding):
        """Builds and runs repro.c by the command in its comment, and gives the exit status."""
        source = (self.path / "out" / finding["folder"] / "repro.c").read_text()
        [build] = re.findall(r"^ +(clang.*) && ./repro \*/$", source, re.MULTILINE)
        self.make(build)
        return self.shell("ASAN_OPTIONS=detect_leaks=0 ./repro").returncode
