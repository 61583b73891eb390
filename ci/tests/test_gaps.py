"""A verdict says what it does not cover, and a trait that cannot be tested is never clean."""

import pytest
from libraries import SWITCH, deep

OOM = ".survives_oom = true,"
FIXED = """
#include <holdfast/fuzz.h>
static hf_item items[4096];
static size_t count;
static void *create(void) { count = 0; return hf_fuzz_malloc(1); }
static size_t num(void *c) { return count; }
static hf_item get(void *c, size_t index) { return items[index]; }
static bool add(void *c, hf_item item) { HOOK; items[count++] = item; return true; }
static hf_item pop(void *c) { return items[--count]; }
static bool yes(void *c, hf_item key) { return count > 0 && hf_item_equal(key, items[0]); }
static bool replace(void *c, hf_item key) { count = 0; return add(c, key); }
static void iterate(void *c) { if (count > 0) hf_fuzz_visit(items[0]); }
static bool bit(void *c, size_t index) { return items[index]; }
static bool resize(void *c, size_t size, bool fill)
{
    for (; count < size; count++)
        items[count] = fill;
    return count = size, true;
}
#define COMMON .create = create, .destroy = hf_fuzz_free, .num = num
"""
CUSTOM = """
#include <holdfast/fuzz.h>
static hf_fuzz_operations operations;
static bool never(const void *state) { return false; }
HF_FUZZ_OPERATION(operations, 0, idle, NULL, NULL) {}
HF_FUZZ_OPERATION(operations, 1, barred, never, NULL) {}
static void *create(const unsigned *settings) { return &operations; }
static void nothing(void *state) {}
static size_t size(const void *state) { return 0; }
HF_FUZZ_TARGET(list) = {&operations, create, nothing, nothing, size,
                        .fails_allocations = true, .fails_clones = true};
"""
SEQUENCE = "HF_FUZZ_SEQUENCE(list) = {COMMON, .get = get, .add = add, .pop = pop, %s};"


def define(folder, definition, hook=""):
    folder.write("list.c", FIXED.replace("HOOK", hook) + definition)


def test_survives_oom_on_plain_malloc_is_exit_2_and_the_remedy_works(folder):
    folder.adapter(OOM)
    result = folder.fuzz(folder.library())
    assert result.returncode == 2, result.said
    [error] = folder.report["errors"]
    assert ".survives_oom cannot be tested" in error and SWITCH in error and error in result.stderr
    assert folder.report["verdict"] == "incomplete"

    trace = folder.write("t.ops", "fail_alloc 1\nadd 1\n")
    assert "fail_alloc refused nothing" in folder.run("replay", trace, flags=["lib.c"]).stdout
    assert folder.fuzz("lib.c", SWITCH).returncode == 0
    assert folder.report["notes"] == []


@pytest.mark.parametrize(
    "definition, cause",
    [
        (SEQUENCE % OOM, ".survives_oom cannot be tested: no allocation could be refused"),
        (
            "HF_FUZZ_BITS(list) = {COMMON, .get = bit, .resize = resize, .owns_items = true};",
            ".owns_items cannot be tested",
        ),
        (
            "HF_FUZZ_SET(list) = {COMMON, .add = replace, .contains = yes, .iterate = iterate,"
            ".iterates_sorted = true, .max_num = 1};",
            ".iterates_sorted cannot be tested",
        ),
    ],
    ids=["allocates_only_in_create", "bits_own_nothing", "one_key_has_no_order"],
)
def test_a_trait_that_nothing_can_test_is_exit_2(folder, definition, cause):
    define(folder, definition)
    result = folder.fuzz()
    assert result.returncode == 2 and cause in result.stderr, result.said


def test_a_custom_targets_traits_and_operations_count_too(folder):
    folder.write("list.c", CUSTOM)
    assert folder.fuzz().returncode == 2
    traits = [error.split()[1] for error in folder.report["errors"]]
    assert traits == [".fails_allocations", ".fails_clones"]
    assert folder.report["notes"] == ["list: never ran: barred"]


def test_a_short_run_that_misses_the_only_allocation_is_not_refused(folder):
    hook = "if (count == 4000) { void *p = hf_fuzz_malloc(1); hf_fuzz_free(p); if (!p) return 0; }"
    define(folder, SEQUENCE % OOM, hook)
    result = folder.fuzz(runs=20)
    assert result.returncode == 0, result.said
    assert "this run refused no allocation" in result.stdout


@pytest.mark.parametrize("count", [2, deep(4000)], ids=["by_the_engine", "by_a_probe"])
def test_a_finding_is_not_hidden_by_an_untestable_trait(folder, count):
    define(folder, SEQUENCE % OOM, f"if (count == {count}) __builtin_trap()")
    result = folder.fuzz(runs=20)
    assert result.returncode == 1 and "crash (SIGILL) in add" in result.stdout, result.said


def test_every_report_names_a_function_that_never_ran(folder, holdfast):
    """The sequence never has an element, so `get` and `pop` cannot be called."""
    definition = SEQUENCE % ".max_num = 5000, .survives_oom = true"
    define(folder, definition, "hf_fuzz_malloc(HF_FUZZ_LARGEST_BLOCK + 1); return false")
    result = folder.fuzz(engine="both", runs=100)
    assert result.returncode == 0, result.said
    note = "list: never ran: pop, get"
    assert note in result.stdout and "it was never full" in result.stdout
    assert note in holdfast("report", "out", "--out", "merged", cwd=folder.path).stdout
    for name in ("report.json", "junit.xml", "findings.sarif", "summary.md", "index.html"):
        assert note in (folder.path / "merged" / name).read_text()


def test_allocations_that_pass_the_hooks_by_are_named(folder):
    hook = "void *p = hf_fuzz_malloc(1); hf_fuzz_free(p); if (!p) return false"
    folder.adapter(OOM)
    result = folder.fuzz(folder.library(hook, "#include <holdfast/fuzz.h>\n"), "-DNDEBUG")
    assert result.returncode == 0, result.said
    assert "does not cover what plain malloc" in result.stdout and "NDEBUG" in result.stdout


def test_no_flag_lets_undefined_behaviour_pass_an_engine(folder):
    library = folder.library("volatile int n = 0x7FFFFFFF; n += l->num == 2")
    result = folder.fuzz(library, "-fsanitize-recover=all", runs=100)
    assert result.returncode == 1 and "signed-integer-overflow" in result.stdout, result.said
