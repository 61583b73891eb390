"""`holdfast prove` runs a file too: each unproved goal is refuted, or has its likely cause."""

import json
import os
import re
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest
from conftest import ROOT
from test_page import Page

FILES = ROOT / "ci" / "tests" / "proofs"
ASSUMED = r"terminates \true; exits \false; assigns \nothing;"
UNPROVED = r"""
/*@ requires 0 <= x < 100; assigns \nothing; ensures \result == x; */
int same(int x) { return x == 41 ? 0 : x; }
"""


def prove(place, source, *more, status):
    place.write("user.c", source)
    return place.run("prove", "user.c", "--out", "out", *more, status=status).stdout


def reproduce(place, finding):
    """Runs the command at the top of its repro.c."""
    text = (place.path / "out" / finding["folder"] / finding["reproducer"]).read_text()
    [command] = re.findall(r"^   (.*clang .*)$", text, re.M)
    return subprocess.run(["bash", "-c", command], cwd=place.path, capture_output=True, text=True)


@pytest.mark.parametrize(
    "name, kind, call, shown, fix",
    [
        ("ring_wrong_code", "refuted", "ring_push(", "index 8 out of", ("at > CAP", "at >= CAP")),
        ("ring_wrong_contract", "refuted", "{count = 7}", "is false", ("< CAP - 1", "< CAP")),
        ("leak", "leak", "f(a = &ints{", "nothing points", ("ints_init(a)", "ints_free(a)")),
        ("uninit_slot", "msan", "f(a = &ints{})", "written|uninit", ("? *p :", "? *p = 0 :")),
    ],
)
def test_a_fault_has_one_small_call_and_a_reproducer_that_follows_its_fix(
    place, name, kind, call, shown, fix
):
    output = prove(place, (FILES / f"{name}.c").read_text(), status=1)
    [found] = place.report()["findings"]
    assert found["kind"] == kind and call in found["trace"] and len(found["trace"]) < 60
    assert "refuted by 1 call" in output and "gave up" not in output
    before = reproduce(place, found)
    assert before.returncode != 0 and re.search(shown, before.stderr), before.stderr
    place.replace("user.c", *fix)
    after = reproduce(place, found)
    assert (after.returncode, after.stderr.count("\n") <= 1) == (0, True), after.stderr


def test_a_weak_invariant_is_not_refuted(place):
    output = prove(place, (FILES / "weak_invariant.c").read_text(), status=1)
    assert re.search(r"not refuted in [\d,]+ runs; likely cause: the invariant .* too weak", output)
    [found] = place.report()["findings"]
    assert (found["kind"], found["reproducer"]) == ("unproved", "")
    assert any("too weak" in line for line in found["details"])


def test_each_unproved_goal_has_its_own_ending(place):
    output = prove(
        place,
        r"""/*@ assigns \nothing; */
static int hides(void) { return 1; }
/*@ assigns \nothing; ensures \result == 1; */
int trusts(void) { return hides(); }
/*@ assigns \nothing; ensures \result == x; ensures \result > x; ensures \result <= x - 1; */
int one_line(int x) { return x; }
/*@ requires a >= -5 && b >= -5 || a > 0; assigns \nothing; */
int upwards(int a, int b) { return a + b; }
/*@ axiomatic A { predicate lucky(integer x); } */
/*@ assigns \nothing; ensures lucky(x); */
void opaque(int x) {}
/*@ requires 0 <= n <= 9; assigns \nothing; ensures \result == n; */
int bare(int n)
{
    int i = 0;
    /*@ loop assigns i; loop variant n - i; */
    while (i < n)
        i++;
    return i;
}
""",
        status=1,
    )
    goals = re.findall(r"^user.c:(\d+): unproved: .*\n  (.*)\n  (.*)\n(?:    (.*))?", output, re.M)
    endings = {(int(line), text): " ".join(rest) for line, text, *rest in goals}
    assert len(goals) == output.count(": unproved: ")
    assert "the contract of hides says too little" in endings[3, r"ensures \result == 1;"]
    assert "refuted by 1 call: one_line(x = 0)" == endings[5, r"ensures \result > x;"]
    assert "upwards(a = " in endings[8, "int upwards(int a, int b) { return a + b; }"]
    assert "cannot be run, since lucky has no definition" in endings[10, "ensures lucky(x);"]
    assert "the loop at line 17 has no invariant" in endings[12, r"ensures \result == n;"]


def test_a_false_lemma_is_refuted(place):
    output = prove(place, r"/*@ lemma small: \forall integer x; x < 1000; */", status=1)
    assert "is false, where x is 1000" in output
    assert "x is 1000" in reproduce(place, place.report()["findings"][0]).stderr


def test_a_proved_clause_that_is_refuted_blames_what_the_file_assumes(place):
    place.write("holdfast.toml", 'sources = ["other.c"]\n[[prove]]\nfile = "user.c"\n')
    place.write("other.c", "int size(int x) { return x; }")
    source = rf"""/*@ {ASSUMED} ensures \result >= 0; */ int size(int x);
/*@ assigns \nothing; ensures positive: \result >= 0; */ int f(int x) {{ return size(x); }}"""
    output = prove(place, source, status=1)
    assert "user.c:2: refuted: f: ensures positive" in output and "f(x = -1)" in output
    assert (
        "fault is in what the file assumes (bodiless function size), or else in the gate" in output
    )
    assert "is false" in reproduce(place, place.report()["findings"][0]).stderr
    place.write("other.c", "int size(int x) { return x < 0 ? 0 : x; }")
    prove(place, source, status=0)


def test_a_proved_function_that_cannot_be_run_is_listed_and_passes(place):
    source = (
        rf"/*@ {ASSUMED} */ int g(void); /*@ assigns \nothing; */ int f(void) {{ return g(); }}"
    )
    output = prove(place, source, status=0)
    assert "not run: f: it calls g, which has no body here" in output
    assert re.search("not checked: leaks, and reads .* never written, in f", output)
    assert any("not run: f" in note for note in place.report()["notes"])


def test_without_clang_it_still_proves_and_says_what_it_left(holdfast, place, toolbox):
    toolbox.remove("clang")
    place.write("user.c", UNPROVED.replace("41", "100"))
    result = holdfast("prove", "user.c", "--out", "out", cwd=place.path, env=toolbox.env)
    assert result.returncode == 0 and "not run: clang is missing" in result.stdout
    assert "not checked: leaks" in result.stdout


def test_an_unchanged_file_is_not_run_again_and_the_seed_is_fixed(holdfast, place, toolbox):
    log = place.path / "clang.log"
    toolbox.fake("clang", f'[ "$1" = --version ] || echo >> "{log}"; exec "$real" "$@"')

    def run(source):
        place.write("user.c", source)
        log.write_text("")
        result = holdfast("prove", "user.c", "--out", "out", cwd=place.path, env=toolbox.env)
        assert result.returncode == 1 and (place.path / "out" / "findings").exists(), result.stderr
        return re.findall(r"same\(x.*|run: .*", result.stdout), bool(log.read_text())

    first, has_built = run(UNPROVED)
    assert has_built and first[0] == "same(x = 41)"
    os.rename(place.path / "out", place.path / "earlier")
    assert run(UNPROVED) == (first, False)
    assert run(UNPROVED + "\n") == (first, True)


def test_a_refutation_is_a_finding_in_every_report_and_in_check(place):
    place.write("src/user.c", UNPROVED.replace("ensures", "ensures x<x+1 ==>"))
    place.write("holdfast.toml", '[[prove]]\nfile = "src/user.c"\n')
    [found] = place.findings("check", "--keep")
    out = place.path / "out"
    assert (found["kind"], found["harm"], found["trace"]) == (
        "refuted",
        "wrong_result",
        "same(x = 41)",
    )
    [result] = json.loads((out / "findings.sarif").read_text())["runs"][0]["results"]
    assert "refuted" in result["ruleId"] and json.dumps(result).count("same(x = 41)") == 1
    [failure] = ElementTree.parse(out / "junit.xml").iter("failure")
    assert "same(x = 41)" in failure.text
    page = Page(out / "index.html")
    assert "x<x+1" in page.text and page.links == [
        f"{found['folder']}/{name}"
        for name in ("repro.c", "checked.c", "shrunk.calls", "report.txt")
    ]
    assert all((out / each).is_file() for each in page.links)
    assert subprocess.run(["bash", "-c", found["repeat"]], cwd=place.path).returncode == 1

    [kept] = (place.path / "src" / "corpus" / "user" / "regressions").iterdir()
    assert kept.read_text() == "holdfast-calls 1\nsame(x = 41)\n"
    ids = (found["id"], *found["aliases"])  # The second is that of fuzzing the same file.
    known = "".join(f'[[known]]\nid = "{each}"\nwhy = "later"\n' for each in ids)
    place.write(
        "holdfast.toml", f'[[fuzz]]\nfile = "src/user.c"\n[[prove]]\nfile = "src/user.c"\n{known}'
    )
    assert "no new findings" in place.run("check", "--out", "out", "--runs", 100, status=0).stdout
    place.replace("src/user.c", "41", "100")
    assert "no longer occurs" in place.run("check", "--out", "out", "--runs", 100, status=0).stdout


def test_a_regression_refutes_what_the_search_would_miss(place):
    source = UNPROVED.replace("x < 100", "x").replace("x == 41", "(x ^ 0x1234567) == 0x7654321")
    assert "not refuted" in prove(place, source, status=1)
    place.write(
        "corpus/user/regressions/rare.calls", f"holdfast-calls 1\nsame({0x1234567 ^ 0x7654321})"
    )
    assert "refuted by 1 call" in prove(place, source, status=1)


def test_a_reproducer_sets_a_constant_member(place):
    source = r"""typedef struct { const int id; } record;
/*@ requires \valid_read(r); assigns \nothing; ensures \result == 0; */
int f(const record *r) { return r->id == 3; }"""
    prove(place, source, status=1)
    assert "is false" in reproduce(place, place.report()["findings"][0]).stderr


def test_an_abort_that_the_proof_allows_is_told_and_passes(place):
    source = r"""#include <stdlib.h>
/*@ assigns \nothing; ensures \result > 0; */
int f(int x) { if (x <= 0) abort(); return x; }"""
    assert "f may call abort, as in f(x = 0)" in prove(place, source, status=0)


@pytest.mark.deep
def test_undefined_behaviour_refutes_its_own_goal_and_not_the_other_of_the_pair(place):
    output = prove(
        place,
        r"""/*@ assigns \nothing; */ static int zero(void) { return 0; }
/*@ assigns \nothing; */ int negated(int x) { return -x; }
/*@ requires y != 0; assigns \nothing; */ int left_over(int x, int y) { return x % y; }
/*@ requires -9 < i < 3; assigns \nothing; */ int at(int i) { int a[3] = {0}; return a[i^zero()]; }
/*@ requires \is_finite(x) && x > 0; assigns \nothing; */ int cut(double x) { return x + zero(); }
/*@ requires -9 < x < 9; assigns \nothing; */ int doubled(int x) { return (x ^ zero()) << 1; }
""",
        status=1,
    )
    refuted = re.findall(r": unproved: (.*) \(the run below refutes it\)", output)
    starts = ["negated", "left_over", "at: index_bound 0 <=", "cut: float_to_int x", "doubled: sh"]
    assert len(refuted) == len(starts) and all(map(str.startswith, refuted, starts)), output
    assert ": refuted: " not in output and output.count("not refuted") >= 3


def test_copies_of_a_deep_stack_count_against_the_steps(place):
    source = r"""/*@ requires 0 <= n < 400; decreases n; assigns \nothing; */
int deep(int n) { return n ? deep(n - 1) : 0; }
/*@ assigns \nothing; */ int f(int x) { return deep(390); }"""
    output = prove(place, source, "--function", "f", status=0)
    assert int(re.search(r"in ([\d,]+) calls", output)[1].replace(",", "")) < 2000
