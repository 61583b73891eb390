"""Code under test that prints without measure."""

import subprocess

import pytest
import vector
from conftest import ROOT
from holdfast_cli.excerpts import Excerpt, MarkedLines

HEADERS = (
    "#include <holdfast/fuzz.h>",
    "#include <assert.h>\n#include <stdio.h>\n#include <holdfast/fuzz.h>\n"
    "static void flood(FILE *out, int blocks)\n"
    "{ static char x[1 << 16]; __builtin_memset(x, 'x', sizeof x);\n"
    "  while (blocks--) fwrite(x, 1, sizeof x, out); }\n"
    "__attribute__((constructor)) static void greet(void) { flood(stdout, 1); }\n",
)
MIB = 1 << 20


def largest_file(folder):
    files = (path for path in folder.rglob("*") if not path.is_symlink())
    return max(path.stat().st_size for path in files)


@pytest.mark.parametrize("size", [0, 19, 20, 21, 41, 1000])
def test_an_excerpt_has_both_ends_and_counts_the_rest(size):
    stream, excerpt = bytes(n % 251 for n in range(size)), Excerpt(10)
    for start in range(0, size, 7):
        excerpt.add(stream[start:start + 7])
    gap = f"\n[... {size - 20} bytes of output left out ...]\n".encode()
    assert bytes(excerpt) == (stream if size <= 20 else stream[:10] + gap + stream[-10:])


def test_marked_lines_are_found_however_they_arrive():
    stream = b"noise\nmore{mark 1\n{mark 2\n{ma"
    for size in range(1, len(stream)):
        lines = MarkedLines(b"{mark")
        for start in range(0, len(stream), size):
            lines.add(stream[start:start + size])
        assert bytes(lines) == b"{mark 1\n{mark 2\n"


def test_show_keeps_little_of_what_is_printed(user):
    user.plant(HEADERS, vector.in_removal("flood(stdout, 2000); flood(stderr, 2000); assert(0);"))
    user.run("replay", user.write("t.ops", "add 1\nremove_at 0\n"))
    command = [ROOT / "ci" / "holdfast", "replay", "vector.c", "t.ops", "--show"]
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:]); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    shown = subprocess.check_output(["/usr/bin/python3", "-c", measure, *command], cwd=user.folder)
    assert b"(abort) in remove_at, step 2" in shown and len(shown) < 2 * MIB
    assert int(shown.split()[-1]) * 1024 < 200 * MIB


def test_a_failures_report_survives_what_was_printed_before_it(user):
    overflow = "char *volatile p = __builtin_malloc(4); p[4]++;"
    cases = f"if (index) assert(v->num > 99); else {{ {overflow} }}"
    user.plant(HEADERS, vector.in_removal(f"flood(stderr, 300); {cases}"))
    result = user.run("replay", user.write("assert.ops", "add 1\nadd 1\nremove_at 1\n"))
    assert "v->num > 99" in result.stdout and "xxx" not in result.stdout

    assert user.run("triage", user.write("t.ops", "add 0\nremove_at 0\n")).returncode == 1
    [report] = [path.read_text() for path in user.folder.glob("out/findings/*/report.txt")]
    assert "in remove_at at vector.c" in report and "SUMMARY: AddressSanitizer" in report
    assert largest_file(user.folder / "out") < MIB


def test_the_engines_logs_stay_small_and_their_edges_are_counted(user):
    user.plant(HEADERS, vector.in_removal("flood(stderr, 1);"))
    result = user.run("fuzz", "--runs", 300, "--seed", 1)
    assert result.returncode == 0, result.stderr[-2000:]
    assert all(run["counts"]["edges"] > 10 for run in user.report["runs"][1:])
    log = (user.folder / "out" / "work" / "vector" / "libfuzzer-1" / "log.txt").read_text()
    assert "left out" in log and "Done 300 runs" in log
    assert largest_file(user.folder / "out") < MIB
