"""Ordinary fuzz targets for tests, and a folder to run the command in."""

import json
import random

HEADERS = "".join(
    f"#include <{name}.h>\n" for name in ("assert", "stdint", "stdio", "stdlib", "string", "unistd")
)

FIVE_FAULTS = """\
static void *volatile sink;
static void copy_name(const uint8_t *data, size_t size)
{
    char *volatile name = malloc(4);
    memcpy(name, data, size);
    free(name);
}
static int read_freed(void)
{
    char *volatile block = malloc(8);
    free(block);
    return block[1];
}
static int descend(const uint8_t *data, size_t size)
{
    return size == 0 ? read_freed() : descend(data + 1, size - 1) + (sink == data);
}
static void lose(size_t size)
{
    sink = malloc(size);
    sink = NULL;
}
static void add(size_t size)
{
    volatile int total = INT32_MAX;
    total += (int)size;
}
static void last(void)
{
#ifdef HANGS
    for (volatile int spins = 1; spins;)
        continue;
#else
    assert(sink);
#endif
}
"""
CALLS_OF_FIVE = """\
    const uint8_t *mark = memchr(data, '!', size);
    size_t left = mark ? size - (size_t)(mark - data) : 0;
    switch (left < 2 ? 0 : mark[1]) {
    case 'a': copy_name(mark, left); break;
    case 'b': sink = (void *)(intptr_t)descend(mark, left); break;
    case 'c': lose(left); break;
    case 'd': add(left); break;
    case 'e': last(); break;
    }
"""
SHRUNK_FIVE = {"copy_name": 5, "read_freed": 2, "last": 2, "add": 2, "lose": 2}
"""The least bytes that show each, the most harmful first."""


def target(body, above="", linkage=""):
    entry = f"{linkage}int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)"
    return f"{HEADERS}{above}\n{entry}\n{{\n{body}\n    return 0;\n}}\n"


def write_crashes(folder, count):
    """Of the five faults, in turn, each amid up to 2 KB of noise."""
    chance = random.Random(1)
    folder.mkdir()
    for number in range(count):
        before, after = (chance.randbytes(chance.randrange(3, 1000)) for _ in range(2))
        content = before.replace(b"!", b"?") + b"!" + bytes([b"abcde"[number % 5]]) + after
        (folder / f"crash-{number:040x}").write_bytes(content)


class Folder:
    def __init__(self, path, holdfast):
        self.path, self._holdfast = path, holdfast

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def replace(self, name, old, new):
        text = (self.path / name).read_text()
        assert text.count(old) == 1, f"{name} holds {old!r} {text.count(old)} times"
        self.write(name, text.replace(old, new))

    def run(self, *arguments, status, inside="."):
        result = self._holdfast(*arguments, cwd=self.path / inside)
        assert result.returncode == status, result.stdout + result.stderr
        return result

    def report(self, out="out"):
        return json.loads((self.path / out / "report.json").read_text())

    def findings(self, *arguments):
        """Runs a command that must have some."""
        self.run(arguments[0], "--out", "out", *arguments[1:], status=1)
        return self.report()["findings"]
