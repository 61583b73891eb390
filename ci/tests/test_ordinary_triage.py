"""Triage and replay for any LLVMFuzzerTestOneInput, from its source or its program."""

import shutil
import subprocess

import ordinary
import pytest
from conftest import deep_but_for
from holdfast_cli.fuzzing import stacks
from ordinary import target


@pytest.fixture
def five(place):
    place.write("five.c", target(ordinary.CALLS_OF_FIVE, ordinary.FIVE_FAULTS))
    return place


def build(place, *flags):
    command = ["clang", "-fsanitize=fuzzer,address,undefined", *flags, "five.c", "-o", "a fuzzer"]
    subprocess.run(command, cwd=place.path, check=True)


@pytest.mark.parametrize("count", deep_but_for(["50"], [50, 1000]))
def test_crashes_from_five_faults_are_five_findings_and_the_worst_is_first(five, count):
    ordinary.write_crashes(five.path / "crashes", count)
    five.write("crashes/index.html", "passes")
    findings = five.findings("triage", "five.c", "crashes")
    sizes = {
        each["function"]: (five.path / "out" / each["folder"] / each["reproducer"]).stat().st_size
        for each in findings
    }
    assert list(sizes.items()) == list(ordinary.SHRUNK_FIVE.items())
    assert [each["inputs"] for each in findings] == [count // 5] * 5
    assert five.report()["runs"][0]["counts"] == {"inputs": count + 1, "failed": count, "passed": 1}
    for each in findings:
        again = subprocess.run(["bash", "-c", each["repeat"]], cwd=five.path, capture_output=True)
        assert again.returncode == 1 and each["title"].encode() in again.stdout
        assert (
            f"five.c:{each['line']}"
            in (five.path / "out" / each["folder"] / "report.txt").read_text()
        )


@pytest.mark.deep
def test_a_built_program_gives_its_sources_ids_and_needs_no_debug_information(five):
    ordinary.write_crashes(five.path / "crashes", 10)
    ids = [each["id"] for each in five.findings("triage", "five.c", "crashes")]
    build(five, "-g", "-O1")
    assert [each["id"] for each in five.findings("triage", "./a fuzzer", "crashes")] == ids
    build(five)
    findings = five.findings("triage", "./a fuzzer", "crashes")
    assert [each["function"] for each in findings] == list(ordinary.SHRUNK_FIVE)


def test_what_is_no_fuzzer_or_no_input_is_named(five):
    five.write("one", "!d")
    shutil.copy("/bin/true", five.path / "true")
    assert (
        "not a libFuzzer program"
        in five.run("triage", "./true", "one", "--out", "o", status=2).stderr
    )
    assert "only triage and replay" in five.run("fuzz", "./true", "--out", "o", status=2).stderr
    assert "no text form" in five.run("convert", "five.c", "one", "one.ops", status=2).stderr
    result = five.run("replay", "five.c", "absent", "one", status=1)
    assert (
        "cannot read absent" in result.stderr and "1 failed, 1 could not be used" in result.stdout
    )


def test_an_id_outlasts_a_move_and_an_edit_above_but_tells_like_lines_apart(place):
    body = "if (size == 1)\n abort();\nif (size == 2)\n abort();"
    ids = []
    for folder, padding in [("one", ""), ("an other/deeper", "void f(void) {\n abort();\n}\n\n")]:
        place.write(f"{folder}/.git/HEAD", "")
        source = place.write(f"{folder}/fuzz/t.c", target(body, padding))
        inputs = [place.write(name, name) for name in ("a", "bb")]
        ids.append([each["id"] for each in place.findings("triage", source, *inputs)])
    assert ids[0] == ids[1] and len(set(ids[0])) == 2


SHARED = """\
static void put(volatile char *to, size_t at) { to[at] = 1; }
static void first(size_t at) { char *block = malloc(2); put(block, at); free(block); }
static void second(size_t at) { char *block = malloc(2); put(block, at); free(block); }
static void own(size_t at) { volatile char *volatile b = malloc(2); b[at] = 1; free((void *)b); }
static void left(size_t at) { own(at); }
static void right(size_t at) { own(at); }
static void die(void) { abort(); }
static void shift(volatile int by) { by = 1 << by; }
static int odd(volatile int depth);
static int even(volatile int depth) { volatile int next = odd(depth); return next; }
static int odd(volatile int depth) { volatile int next = even(depth); return next; }
"""


@pytest.mark.parametrize(
    "one, other, count",
    [
        ("first(size)", "second(size)", 2),
        ("left(size)", "right(size)", 1),
        ("die()", "die()", 2),
        ("even(0)", "odd(0)", 1),
        ("own(size)", "own((size_t)1 << 44)", 1),
        ("shift(31)", "shift(32)", 1),
    ],
    ids=["helper", "own block", "gives up", "recursion", "far and near", "arithmetic"],
)
def test_two_routes_to_one_line_are_two_findings_if_each_may_be_to_blame(place, one, other, count):
    place.write("t.c", target(f"if (size == 3)\n {one};\nif (size == 4)\n {other};", SHARED))
    inputs = [place.write(name, name) for name in ("aaa", "bbbb")]
    assert len(place.findings("triage", "t.c", *inputs)) == count


def test_two_loops_that_call_one_helper_are_two_hangs(place):
    loop = "int x = 1; while (more(&x)) for (volatile int i = 9; i--;);"
    above = "static int more(volatile int *p) { return *p; }\n"
    above += "".join(f"static void {name}(void) {{ {loop} }}\n" for name in ("skip", "seek"))
    place.write(
        "t.c", target("if (size > 0 && data[0] == 'a') skip(); else if (size) seek();", above)
    )
    place.write("holdfast.toml", '[[fuzz]]\nfile = "t.c"\ntimeout = 1')
    inputs = [place.write(name, name) for name in ("a", "ab", "abc", "b", "ba")]
    findings = place.findings("triage", "t.c", *inputs)
    assert {each["function"]: each["inputs"] for each in findings} == {"skip": 3, "seek": 2}


def test_shrinking_does_not_slide_to_another_fault_and_changes_a_length(place):
    body = "if (size == 1) abort();\nif (size > 1 && data[0] == size) *(volatile int *)8 = 1;"
    place.write("t.c", target(body))
    [finding] = place.findings("triage", "t.c", place.write("long", bytes([9] * 9)))
    shrunk = (place.path / "out" / finding["folder"] / "shrunk.bin").read_bytes()
    assert finding["check"] == "null-deref" and 1 < len(shrunk) == shrunk[0] < 9


def test_every_way_to_end_is_told_and_only_what_is_slow_passes(place):
    endings = {
        "exit(0)": ("crash", "exit"),
        "_exit(0)": ("crash", "exit"),
        "__builtin_trap()": ("crash", "SIGILL"),
        "sink = malloc((size_t)3 << 30)": ("out_of_memory", "allocation"),
        "for (;;) pause()": ("hang", "ends"),
        'throw std::runtime_error("bad header")': ("failed_check", "abort"),
        "usleep(400000)": None,
        "fclose(stderr)": None,
    }
    body = "\n".join(f"if (size == {n}) {{ {code}; }}" for n, code in enumerate(endings, 1))
    place.write("t.cpp", target(body, "#include <stdexcept>\nvoid *volatile sink;", 'extern "C" '))
    place.write("holdfast.toml", '[[fuzz]]\nfile = "t.cpp"\ntimeout = 2')
    for size in range(1, len(endings) + 1):
        place.write(f"in/{size}", "x" * size)
    found = {
        (place.path / "out" / each["folder"] / "shrunk.bin").stat().st_size: each
        for each in place.findings("triage", "t.cpp", "in")
    }
    expected = {size: kind for size, kind in enumerate(endings.values(), 1) if kind}
    assert {size: (each["kind"], each["check"]) for size, each in found.items()} == expected
    assert "bad header" in found[6]["details"][0]
    assert all(each["location"]["file"] == "t.cpp" for each in found.values())


@pytest.mark.parametrize(
    "function, name",
    [
        ("parse", "parse"),
        ("parse.llvm.123", "parse"),
        ("(anonymous namespace)::reader::next(int) const", "next"),
        ("std::vector<int> my::map<int>::keys[abi:cxx11]<char>(char const*) &", "keys"),
        ("my::text::operator[](unsigned long)", "operator[]"),
        ("my::less::operator()(int, int) const", "operator()"),
    ],
)
def test_a_function_is_named_without_its_class_and_types(function, name):
    assert stacks.bare_name(function) == name
