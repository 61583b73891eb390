"""A user's own container, through an adapter: fuzz/examples/vector.c, whole and damaged."""

import re

import pytest
from conftest import deep_but_for
from vector import DROP, edited


@pytest.fixture
def fuzz(holdfast, tmp_path):
    """Fuzzes the vector after some (old, new) edits."""

    def run(*edits, engine="both", name="it's mine.c", runs=6000, flags=()):
        (tmp_path / name).write_text(edited(*edits))
        options = ["--engine", engine, "--runs", runs, "--seed", 1, "--out", "out $put: a,b"]
        return holdfast("fuzz", name, *options, "--", *flags, cwd=tmp_path)

    return run


def work_of(title, result):
    counts = re.search(rf"{re.escape(title)}: clean, (\S+) executions, (\S+) op", result.stdout)
    return [int(count.replace(",", "")) for count in counts.groups()]


def test_a_correct_container_is_clean(fuzz):
    result = fuzz(runs=2000)
    assert result.returncode == 0, result.stderr
    for title in ("libFuzzer", "AFL++"):
        executions, operations = work_of(title, result)
        assert executions >= 1800
        assert operations > executions


def test_a_container_need_not_own_survive_or_offer_everything(fuzz):
    result = fuzz(
        (DROP, ""),
        ("hf_item_drop(v->items[--v->num]);", "v->num--;"),
        ("    if (!items)\n        return false;\n", ""),
        ("    .insert = insert,\n", ""),
        ("    .owns_items = true,\n    .survives_oom = true,\n", ""),
        engine="libfuzzer",
        runs=2000,
    )
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_cache_that_fills_once_is_not_a_leak(fuzz):
    cache = "    static void *volatile cache;\n    if (!cache)\n        cache = malloc(9);\n"
    result = fuzz((DROP, cache + DROP), flags=["-include", "stdlib.h"], runs=2000)
    assert result.returncode == 0, result.stdout + result.stderr


FAULTS = {
    "wrong_drop": (DROP, "    hf_item_drop(v->items[0]);\n", r"ownership \((early|double)_drop\)"),
    "unchecked_growth": (
        "    if (!items)\n        return false;\n",
        "",
        # The null replaces the old block, which leaks if nothing follows it first.
        r"(null pointer|leaked_block)[\s\S]*fail_alloc 1",
    ),
    "malloc_leak": (
        DROP,
        DROP + "    void *volatile lost = __builtin_malloc(9);\n    (void)lost;\n",
        r"leak \(leaked_malloc\)",
    ),
    "overflow": (
        DROP,
        DROP + "    volatile int n = 0x7FFFFFFF;\n    n += (int)index;\n",
        r"signed-integer-overflow",
    ),
    "needs_500_elements": (
        "    v->items[index] = item;\n",
        "    v->items[index] = item + v->num / 500;\n",
        r"mismatch \(contents\) in (add|insert)",
    ),
    "endless": (
        DROP,
        DROP + "    for (volatile size_t n = index; n > 0;)\n        ;\n",
        r"hang \(ends\) in remove_at",
    ),
}


@pytest.mark.parametrize("fault", deep_but_for(["overflow", "needs_500_elements"], FAULTS))
def test_both_engines_find(fuzz, fault):
    old, new, reason = FAULTS[fault]
    result = fuzz((old, new))
    assert result.returncode == 1, result.stdout + result.stderr
    assert "libFuzzer: FAILED" in result.stdout and "AFL++: FAILED" in result.stdout
    assert "repro.c:" not in result.stdout, "a reproducer is in doubt"
    for finding in result.stdout.split("\n\n")[:-1]:
        assert re.search(reason, finding), finding


def test_a_failing_seed_is_a_finding_before_any_engine_runs(fuzz):
    result = fuzz(("    hf_fuzz_free(v);\n", ""))
    assert result.returncode == 1
    assert "leak (leaked_block)" in result.stdout and "corpus: FAILED" in result.stdout
    assert result.stderr.index("found leak") < result.stderr.index("fuzzing with")


def test_extra_sources_flags_and_headers_are_built_afresh(fuzz, tmp_path):
    (tmp_path / "my headers").mkdir()
    header = tmp_path / "my headers" / "times.h"
    (tmp_path / "release.cpp").write_text(
        "#include <holdfast/fuzz.h>\n#include <vector>\n#include <times.h>\n"
        'extern "C" void release(hf_item item)\n'
        "{ for (hf_item each : std::vector<hf_item>(TIMES, item)) hf_item_drop(each); }\n"
    )
    edit = (DROP, "    void release(hf_item);\n    release(v->items[index]);\n")
    flags = ["-I", "my headers", "-std=c++17", "release.cpp"]
    header.write_text("#define TIMES 1\n")
    result = fuzz(edit, flags=flags, runs=500)
    assert result.returncode == 0, result.stdout + result.stderr
    header.write_text("#define TIMES 2\n")
    assert "ownership (double_drop)" in fuzz(edit, flags=flags, engine="libfuzzer").stdout


def test_an_adapter_may_be_cxx(holdfast, tmp_path):
    (tmp_path / "standard.cpp").write_text(
        """
        #include <holdfast/fuzz.h>
        #include <vector>
        using items = std::vector<hf_item>;
        static items &of(void *c) { return *static_cast<items *>(c); }
        HF_FUZZ_SEQUENCE(standard) = {
            .create = []() -> void * { return new items; },
            .destroy = [](void *c) { delete &of(c); },
            .num = [](void *c) { return of(c).size(); },
            .get = [](void *c, size_t i) { return of(c)[i]; },
            .add = [](void *c, hf_item item) { of(c).push_back(item); return true; },
        };
        """
    )
    options = ["--engine", "libfuzzer", "--runs", 500, "--seed", 1, "--out", "out"]
    result = holdfast("fuzz", "standard.cpp", *options, cwd=tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr


COUNTER = """
#include <holdfast/fuzz.h>
static hf_fuzz_operations operations;
static int64_t total;
HF_FUZZ_ARGUMENT(amount, "amount") { return hf_fuzz_between(1, 9); }
HF_FUZZ_OPERATION(operations, 3, raise, NULL, &amount) { total += arguments[0]; }
HF_FUZZ_OPERATION(operations, NUMBER, zero, NULL, NULL) { total = 0; }
static void *create(const unsigned *settings) { total = 0; return &total; }
static void destroy(void *state) {}
static void check(void *state) { HF_FUZZ_EXPECT("small", 1, total < 1000); }
static size_t size(const void *state) { return (size_t)total; }
HF_FUZZ_TARGET(counter) = {&operations, create, destroy, check, size};
"""


@pytest.mark.parametrize(
    "name, number, status, message",
    [
        ("counter.c", 4, 1, "mismatch (small) in raise"),
        ("counter.cpp", 4, 1, "mismatch (small) in raise"),
        ("counter.c", 3, 2, "share a number or a name"),
        ("counter.c", 240, 2, "the highest is 239"),
    ],
)
def test_custom_operations(holdfast, tmp_path, name, number, status, message):
    (tmp_path / name).write_text(COUNTER)
    options = ["--engine", "libfuzzer", "--runs", 3000, "--seed", 1, "--out", "out"]
    result = holdfast("fuzz", name, *options, "--", f"-DNUMBER={number}", cwd=tmp_path)
    assert result.returncode == status
    assert message in result.stdout + result.stderr


def test_both_engines_use_the_structure_aware_mutator(holdfast, tmp_path):
    """On a target with no runs, only a long trace reaches a new size."""
    (tmp_path / "counter.c").write_text(COUNTER.replace("total < 1000", "total >= 0"))
    options = ["--runs", 2000, "--seed", 1, "--out", "out", "--", "-DNUMBER=4"]
    result = holdfast("fuzz", "counter.c", *options, cwd=tmp_path)
    for title in ("libFuzzer", "AFL++"):
        executions, operations = work_of(title, result)
        assert operations > 10 * executions


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("    .get = get,\n", "", "vector does not set .get, which is required"),
        ("v->num++;", "v->count++;", "no member named 'count'"),
        ("HF_FUZZ_SEQUENCE(vector)", "hf_fuzz_sequence it", "no source uses HF_FUZZ_SEQUENCE"),
    ],
)
def test_an_unusable_adapter_is_exit_2_with_the_cause(fuzz, old, new, message):
    result = fuzz((old, new), engine="libfuzzer")
    assert result.returncode == 2
    assert message in result.stderr
